import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { largeBackup } from "../support/backups.js";
import { launchOptions } from "../support/chromium.js";
import { expect, Player, test, X_WINS } from "./fixtures.js";

test("the game, the settings and the score survive a closed tab", async ({ player, page, context, site }) => {
  await player.click(X_WINS);
  await player.type("new", "C3");
  await player.switchOn("Zoom");
  await page.close();
  const next = await new Player(await context.newPage(), site).open();
  await next.hasMarks("C3:X");
  await next.hasScore([1, 0, 0]);
  expect(await next.setUp()).toMatchObject({ wholeBoard: false });
});

test("one win is scored once", async ({ player }) => {
  await player.click("A2 B2 A3 B3 B1 C2 C1 C3 A1");
  await player.type("undo", "redo", "undo", "A1");
  await player.reload();
  await player.type("undo", "A1", "new", "back", "undo", "A1");
  await player.hears("Player X Wins!!!!");
  await player.hasScore([1, 0, 0]);
});

test("games finished in two tabs are both counted, and each tab keeps its own", async ({ player }) => {
  await player.click("A1");
  const other = await player.inNewTab();
  await other.type("new");
  await player.click("B1 A2 B2");
  await other.click("A1 C1 A2 C2 B1");
  await player.click("A3");
  await other.hasScore([1, 0, 0]);
  await other.click("C3");
  for (const tab of [player, other]) await tab.hasScore([1, 0, 1]);
  await player.reload();
  await player.hasMarks("A1:X A2:X A3:X B1:O B2:O");
});

test("a move is saved before the tab can be closed on it", async ({ player, page }) => {
  const saved = await player.cell("B2").evaluate((cell) => {
    cell.click();
    return { ...localStorage };
  });
  await page.close();
  const next = await player.inNewTab();
  await next.openAsNew(saved);
  await next.hasMarks("B2:X");
});

test("two moves outlive a browser that is killed, though localStorage has not reached the disk", async ({ site }, {
  outputDir,
}) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(outputDir, { ...launchOptions, serviceWorkers: "block" });
    return new Player(context.pages()[0], site).open();
  };
  const player = await launch();
  await player.click("B2 A1");
  // A change leaves the journal once the database has it on the disk.
  await player.page.waitForFunction(() => localStorage.length === 0);
  const browser = await player.page.context().browser().newBrowserCDPSession();
  for (const { id } of (await browser.send("SystemInfo.getProcessInfo")).processInfo) process.kill(id, "SIGKILL");
  const next = await launch();
  await next.hasMarks("A1:O B2:X");
  await next.page.context().close();
});

test("where storage is not kept and there is something to lose, the page offers a backup once", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await player.menu("Open or set up a position");
  const buffer = Buffer.from(largeBackup({ games: 10 }));
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await player.hears("are here");
  await player.reload();
  await expect(page.locator("#problem")).toContainText("may clear your games");
  await Promise.all([page.waitForEvent("download"), player.button("Save a backup").click()]);
  await player.reload();
  await player.hasGames(10);
  await expect(page.locator("#problem")).toBeHidden();
});

test("a new Home Screen app offers to open a backup", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("standalone", "browser"));
  });
  await visitor.open();
  await visitor.button("Open a backup").click();
  await expect(visitor.sheet).toHaveAccessibleName("Open or set up a position");
});

test("10,000 games and 1,000 studies come in, are listed, and are backed up", async ({ player, page }) => {
  test.slow();
  await player.menu("Open or set up a position");
  const buffer = Buffer.from(largeBackup({ games: 10_000, studies: 1000, lines: 5 }));
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await expect(player.status).toContainText("11,000", { timeout: 200_000 });
  await player.reload();
  await player.click(X_WINS);
  await player.hasScore([10_001, 0, 0]);
  await player.menu("Your games");
  await player.choose("Show 9,989 more");
  await expect(player.sheet.locator(".thumbnail")).toHaveCount(12 + 48 + 6);
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Save a backup")]);
  const { entries } = JSON.parse(readFileSync(await download.path()));
  expect(entries.filter(({ text }) => text)).toHaveLength(11_001);
});

const BROKEN = {
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [name, breakStorage] of Object.entries(BROKEN)) {
  test(`with storage ${name} the game plays, unsaved`, async ({ visitor, page }) => {
    await page.addInitScript(breakStorage);
    await visitor.open();
    await visitor.click(X_WINS);
    await visitor.hasScore([1, 0, 0]);
    await expect(page.locator("#problem")).toContainText("only while this tab is open");
    await Promise.all([page.waitForEvent("download"), visitor.button("Save a backup").click()]);
  });
}

test("beside a game that cannot be read, the page says so and saves", async ({ visitor, page }) => {
  await visitor.openAsNew({ "tictactoe.2.item.a": "{" });
  await visitor.click("B2");
  await expect(page.locator("#problem")).toContainText("set aside");
  await (await visitor.inNewTab()).hasMarks("B2:X");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{");
});

test("beside a later version's database, the page says so and saves", async ({ visitor, page, site }) => {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(
    () => new Promise((done) => Object.assign(indexedDB.open("tictactoe.saves", 99), { onsuccess: () => done() })),
  );
  await visitor.open();
  await visitor.click("B2");
  await expect(page.locator("#problem")).toContainText("newer version");
  await (await visitor.inNewTab()).hasMarks("B2:X");
});
