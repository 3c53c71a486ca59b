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

test("a tab that has gone no longer says that its game is open", async ({ player, page }) => {
  await player.click("B2");
  await player.reload();
  await player.reload();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".tab.")))).toHaveLength(1);
});

const BROKEN = {
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    Storage.prototype.setItem = () => {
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
    await expect(page.locator("#problem")).toContainText("not being saved");
  });
}

for (const [key, notice] of Object.entries({
  "tictactoe.2.item.a": "set aside",
  "tictactoe.3.item.a": "newer version",
})) {
  test(`beside ${key}, which cannot be read, the page says so and saves`, async ({ visitor, page }) => {
    await visitor.openAsNew({ [key]: "{" });
    await visitor.click("B2");
    await expect(page.locator("#problem")).toContainText(notice);
    await (await visitor.inNewTab()).hasMarks("B2:X");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain("{");
  });
}
