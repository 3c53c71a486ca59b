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
    await this.page.goto(`${this.site.url}?seed=1${ending}`);
    await this.ready();
    return this;
  }

  /** As in a browser that has only this in its storage. */
  async openAsNew(stored = {}) {
    await this.page.goto(`${this.site.url}icons/icon.svg`);
    await this.page.evaluate((entries) => {
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      Object.assign(localStorage, entries);
    }, stored);
    await this.open();
  }

  inNewTab = async (ending) => new Player(await this.page.context().newPage(), this.site).open(ending);

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The board is drawn anew once the rules have loaded. */
  ready = () => this.page.locator("#board .marks").first().waitFor({ state: "attached" });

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

  hears = (text) => expect(this.status).toContainText(text);

  /** The three figures of the score, from the left. */
  hasScore = (score) => expect(this.score.locator("b")).toHaveText(score.map(String));

  /** Presses the menu's items in turn. */
  async menu(...names) {
    await this.button("Menu").click();
    for (const name of names) await this.choose(name);
  }

  /** Presses the open sheet's button or switch that starts with these words. */
  choose = (words) => this.sheet.locator("button", { hasText: new RegExp(`^${words}`) }).click();

  close = () => this.page.keyboard.press("Escape");

  async switchOn(label) {
    await this.menu(label);
    await this.close();
  }

  /** The opponent, the player's mark against the computer, and the settings. */
  async setUp() {
    await this.menu();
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

  /** How many games there are besides the one on the board. */
  async hasEarlier(count) {
    await this.menu("Earlier games");
    await expect(this.sheet).toHaveAccessibleName("Earlier games");
    await expect(this.sheet.locator(".thumbnail")).toHaveCount(count);
    await this.close();
  }

  async openEarlier(index) {
    await this.menu("Earlier games");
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
