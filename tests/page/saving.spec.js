import { expect, Player, test, X_WINS } from "./fixtures.js";

const stored = (page, key = "tictactoe") => page.evaluate((name) => localStorage.getItem(name), key);

async function openWith(player, text) {
  await player.page.evaluate((save) => localStorage.setItem("tictactoe", save), text);
  await player.reload();
}

test("the game, the settings and the score survive a closed tab", async ({ player, page, context, site }) => {
  await player.click(X_WINS);
  await player.type("new", "C3");
  await player.switchOn("Shrink large boards");
  await page.close();
  const next = await new Player(await context.newPage(), site).open();
  await next.hasMarks("C3:X");
  await expect(next.score).toContainText("X 1 Ties 0 O 0");
  await expect(next.page.locator("#whole-board")).toBeChecked();
});

test("one win is scored once", async ({ player }) => {
  await player.click("A2 B2 A3 B3 B1 C2 C1 C3 A1");
  await player.type("undo", "redo", "undo", "A1");
  await player.reload();
  await player.type("undo", "A1", "new", "back", "undo", "A1");
  await player.hears("Player X Wins!!!!");
  await expect(player.score).toContainText("X 1 Ties 0 O 0");
});

test("games finished in two tabs are both counted, and each tab keeps its own", async ({ player, context, site }) => {
  await player.click("A1");
  const other = await new Player(await context.newPage(), site).open();
  await player.click("B1 A2 B2");
  await other.click("C1 A2 C2 B1");
  await player.click("A3");
  await expect(other.score).toContainText("X 1");
  await other.click("C3");
  for (const tab of [player, other]) await expect(tab.score).toContainText("X 1 Ties 0 O 1");
  await player.reload();
  await player.hasMarks("A1:X A2:X A3:X B1:O B2:O");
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
    await expect(visitor.score).toContainText("X 1");
    await expect(page.getByText("not being saved")).toBeVisible();
  });
}

test("damaged data is set aside and play goes on", async ({ player, page }) => {
  for (const damaged of ["{", "null", '{"version":1,"games":[{"id":1}],"scores":{"classic/friend":"x"}}']) {
    await openWith(player, damaged);
    await player.click("B2");
    await player.hasMarks("B2:X");
    expect(await stored(page, "tictactoe.damaged")).toBe(damaged);
  }
  await openWith(player, (await stored(page)).replace("classic B2", "classic B2 B2"));
  await expect(page.getByText("has been set aside")).toBeVisible();
  expect(await stored(page, "tictactoe.damaged")).toContain("classic B2 B2");
  await player.click("A1");
  await player.hasMarks("A1:X");
});

test("newer data is not overwritten", async ({ player, page }) => {
  const newer = '{"version":99,"games":"anything"}';
  await openWith(player, newer);
  await player.click(X_WINS);
  await player.hears("Player X Wins!!!!");
  await expect(page.getByText("newer version")).toBeVisible();
  expect(await stored(page)).toBe(newer);
});
