import { test as base, expect } from "@playwright/test";
import { serve } from "../support/server.js";

/** The page as a player meets it: by roles and accessible names. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.box = page.locator("#entry").getByRole("textbox");
    this.sheet = page.getByRole("dialog");
    this.score = page.locator("#seats");
  }

  async open(ending = "") {
    await this.settled();
    await this.page.goto(`${this.site.url}?seed=1${ending}`);
    await this.ready();
    return this;
  }

  /** As in a browser that has only this in its storage. */
  async openAsNew(stored = {}) {
    await this.settled();
    await this.page.goto(`${this.site.url}icons/icon.svg`);
    await this.page.evaluate(async (entries) => {
      await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("tictactoe.saves"), { onsuccess }));
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      Object.assign(localStorage, entries);
    }, stored);
    await this.open();
  }

  inNewTab = async (ending) => new Player(await this.page.context().newPage(), this.site).open(ending);

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.ready();
  }

  /** The board is drawn anew once the rules have loaded. */
  async ready() {
    await this.page.locator("#board .marks").first().waitFor({ state: "attached" });
    await this.loaded();
  }

  /** Waits for any part of the page that a command is fetching. */
  loaded = () => this.page.locator("main:not([data-loading])").waitFor();

  /** Leaving a place or a sheet goes back in the history, which takes a moment and would cut a navigation short. */
  settled = () =>
    this.page.waitForFunction(
      () => {
        if (!history.state) return true;
        // Without storage there is nothing to compare with.
        const { places, sheet } = JSON.parse(sessionStorage.getItem("tictactoe.3.tab")) ?? {};
        return !places || history.state.depth === places.length - 1 + Number(sheet !== undefined);
      },
      undefined,
      { polling: 20 },
    );

  cell = (name) => this.page.locator(`[role=grid] button[aria-label^="${name},"]`);

  button = (name) => this.page.getByRole("button", { name, exact: true });

  /** Forced, because taken cells are aria-disabled and a player can click them all the same. */
  async click(cells) {
    for (const name of cells.split(" ")) await this.cell(name).click({ force: true });
  }

  async type(...lines) {
    for (const line of lines) {
      await this.box.fill(line);
      await this.box.press("Enter");
      await this.loaded();
    }
  }

  /** The marks in reading order, as in "A1:X B2:O". */
  marks = () =>
    this.page.locator("[role=grid] button").evaluateAll((cells) =>
      cells
        .map((cell) => /^(\w+), ([XO])/.exec(cell.ariaLabel)?.slice(1).join(":"))
        .filter(Boolean)
        .join(" "),
    );

  hasMarks = (marks) => expect.poll(this.marks).toEqual(marks);

  /** The status as it is shown, and on a second line as it is spoken. */
  words = async () =>
    (await this.page.locator("#status, #spoken").allTextContents())
      .map((text) => text.replace(/\s+/g, " ").trim())
      .join("\n");

  hears = (text) => expect.poll(this.words, { intervals: [20, 50, 100, 200] }).toMatch(text);

  seat = (index) => this.score.getByRole("button").nth(index);

  /** Gives a seat to the person of this name. */
  async name(index, name) {
    await this.seat(index).click();
    await this.sheet.getByRole("textbox").fill(name);
    await this.page.keyboard.press("Enter");
    await this.sheet.waitFor({ state: "hidden" });
  }

  /** The three figures of the score, from the left. */
  hasScore = (score) => expect(this.score.locator("b")).toHaveText(score.map(String));

  /** Presses the menu's items in turn. */
  async menu(...names) {
    await this.button("Menu").click();
    for (const name of names) await this.choose(name);
  }

  /** Presses the open sheet's button or switch that starts with these words. */
  choose = (words) => this.sheet.locator("button", { hasText: new RegExp(`^${words}`) }).click();

  async close() {
    await this.loaded();
    await this.page.keyboard.press("Escape");
    await this.settled();
  }

  async switchOn(label) {
    await this.menu("Settings", label);
    await this.close();
  }

  /** The opponent, the player's mark against the computer, and the settings. */
  async setUp() {
    await this.menu("Settings");
    const isOn = (name) => this.sheet.getByRole("switch", { name }).isChecked();
    const settings = { showValues: await isOn("value"), wholeBoard: !(await isOn("Zoom")) };
    await this.close();
    const seats = this.score.getByRole("button");
    const level = await seats.last().locator("small").textContent();
    return {
      opponent: level.toLowerCase() || "friend",
      side: await seats.first().getAttribute("data-player"),
      ...settings,
    };
  }

  async hasGames(count) {
    await this.menu("Your games");
    await expect(this.sheet).toHaveAccessibleName("Your games");
    await expect(this.sheet.locator(".thumbnail")).toHaveCount(count);
    await this.close();
  }

  async openGame(index) {
    await this.menu("Your games");
    await this.sheet.locator(".thumbnail").nth(index).click();
  }
}

export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  /** Has not opened the page yet. Any uncaught error, policy violation or outside request fails the test. */
  visitor: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) => /Content.Security.Policy|panicked/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().startsWith("http") && !request.url().startsWith(site.url) && faults.push(request.url()),
    );
    await use(Object.assign(new Player(page, site), { faults }));
    expect(faults).toEqual([]);
  },
  player: async ({ visitor }, use) => use(await visitor.open()),
});

export { expect };

export const X_WINS = "A1 B1 A2 B2 A3";
export const ULTIMATE_GAME =
  "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2 H4 E3 D7 H7 E1 F2 H9 F7 G3 B7 E2 F6 G8 I3 E9 E8 D6 C7 G2";

/** A button that has just changed ignores presses for the length of an animation. This stops those, so that no test races one. */
export const holdGuards = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      return animation;
    };
  });

export const releaseGuards = (page) => page.evaluate(() => document.getAnimations().map((each) => each.finish()));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
