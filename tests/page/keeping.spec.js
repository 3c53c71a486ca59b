// No game is lost or miscounted, whatever the tabs, the links and the engine do.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Player, test, X_WINS } from "./fixtures.js";

const X_HAS_WON = "A1:X A2:X A3:X B1:O B2:O";
const LINK = "#classic/B2-A2-A1-A3";

for (const where of ["this tab", "a second tab"]) {
  test(`a move while looking back in ${where} keeps both lines`, async ({ player }) => {
    await player.click(X_WINS);
    const mover = where === "this tab" ? player : await player.inNewTab();
    await mover.button("1. A1").click();
    await mover.click("C3");
    await player.hasMarks("A1:X C3:O");
    await player.reload();
    await player.button("From move 2: B1, A2, B2, A3").click();
    await player.hasMarks(X_HAS_WON);
    await player.type("back");
    await player.hasMarks("A1:X C3:O");
  });
}

test("an open game outlasts hundreds in another tab", async ({ player }) => {
  await player.click("B2 A1");
  const other = await player.inNewTab();
  await other.box.evaluate((box, moves) => {
    for (const value of Array(270)
      .fill(["new", ...moves])
      .flat())
      Object.assign(box, { value }).form.requestSubmit();
  }, X_WINS.split(" "));
  await player.hasScore([270, 0, 0]);
  await player.reload();
  await player.hasMarks("A1:O B2:X");
});

test("a link opened again finds its game, which has moved on", async ({ visitor }) => {
  await visitor.open(LINK);
  await visitor.click("C3");
  await visitor.open(LINK);
  await visitor.hears(/You won!.*has moved on/);
  await visitor.hasScore([1, 0, 0]);
  await visitor.type("back");
  await visitor.hears("no game to go back to");
  await visitor.hasGames(1);
});

test("a tab follows a reply that was opened in another", async ({ player, context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.type("#classic/B2-A2", "A1");
  await player.inNewTab(LINK);
  await player.hasMarks("A1:X A2:O A3:O B2:X");
  await page.bringToFront();
  await player.type("link");
  await player.hears("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + LINK);
});

test("two tabs that save in the same millisecond both keep their win", async ({ player }) => {
  await player.click("A1 B1 A2 B2");
  const other = await player.inNewTab();
  await other.type("new", "C1", "A1", "C2", "A2");
  const moment = Date.now() + 1000;
  const clickAt = (cell, at) => {
    while (Date.now() < at);
    cell.click();
  };
  await Promise.all([player.cell("A3"), other.cell("C3")].map((cell) => cell.evaluate(clickAt, moment)));
  for (const tab of [player, other, await player.inNewTab()]) await tab.hasScore([2, 0, 0]);
});

test("a game that was only chosen survives a reload beside another tab's", async ({ player, page }) => {
  await player.type("play ultimate");
  await (await player.inNewTab()).type("play classic", "B2");
  await player.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a win is not credited to a level that made no move", async ({ player }) => {
  await player.type("classic A1 B1 A2 B2", "vs best", "A3");
  await player.hears(/You won!.*counted for those who played it/);
  await player.hasScore([0, 0, 0]);
});

test("a second result after an undo is said not to count", async ({ player }) => {
  await player.click(X_WINS);
  await player.type("undo", "C3", "B3");
  await player.hears(/Player O Wins!!!!.*not counted/);
  await player.hasScore([1, 0, 0]);
});

test("friends by link each know their mark and next step, and score by person", async ({ player, browser, site }) => {
  const elsewhere = await browser.newContext({ serviceWorkers: "block" });
  const friend = await new Player(await elsewhere.newPage(), site).open();
  for (const context of [player.page.context(), elsewhere])
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const send = async (from, to) => {
    await from.hears("Link copied");
    await to.open(new URL(await from.page.evaluate(() => navigator.clipboard.readText())).hash);
  };
  await friend.button("Invite a friend").click();
  await send(friend, player);
  for (const [x, o] of [
    [player, friend],
    [friend, player],
  ]) {
    for (const [index, cell] of X_WINS.split(" ").entries()) {
      const [mover, other] = index % 2 ? [o, x] : [x, o];
      await mover.click(cell);
      await mover.hears(index < 4 ? "Now send it back" : /You won.*Send the link/);
      await mover.button("Send link").click();
      await send(mover, other);
      await other.hears(index < 4 ? `You are ${"OX"[index % 2]}. Move, then send` : "Your friend won");
    }
    await o.button("Rematch").click();
  }
  for (const each of [player, friend]) await each.hasScore([1, 0, 1]);
  await elsewhere.close();
});

test("the page says what a link holds", async ({ player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.type("A1", "link");
  await player.hears("holds the game’s 1 move");
  await player.type("B1", "A2", "B2", "A3", "undo", "link");
  await player.hears("only 4 of the game’s 5 moves");
  await player.type("redo", "review");
  await player.hears("Move 2");
  await player.type("link");
  await player.hears("only 1 of the game’s 5 moves");
});

test("a link opened in the same tab leaves no dead step in the history", async ({ player, page, site }) => {
  await page.goto(`${site.url}icons/icon.svg`);
  await player.open();
  await player.open("#classic/B2");
  await player.hasMarks("B2:X");
  await expect(page).toHaveURL(/seed=1$/);
  await page.goBack();
  await expect(page).toHaveURL(/icon.svg$/);
});

for (const [what, ending] of Object.entries({ "a saved game": "", "a link": "#classic/C1" })) {
  test(`a click while the rules load is not played into ${what}`, async ({ player, page, site }) => {
    if (!ending) await player.click("C1");
    await page.goto("about:blank");
    const asked = new Promise((resolve) => page.route("**/tictactoe_bg.wasm", resolve));
    await page.goto(site.url + ending, { waitUntil: "commit" });
    await player.cell("B2").click();
    await player.type("A1");
    await (await asked).continue();
    await player.hears("X played C1");
    await player.hasMarks("C1:X");
    await expect(player.box).toHaveValue("A1");
  });
}

test("a link opens with whatever follows it, and a tracker's fragment is ignored", async ({ visitor, site }) => {
  const opens = async (open) => {
    await visitor.openAsNew();
    await open();
    await visitor.hasMarks("A1:O B2:X");
  };
  for (const ending of ["?", '"', "]", "。", "…", "&utm_source=x"])
    await opens(() => visitor.open(`#classic/B2-A1${ending}`));
  for (const text of [`play this: ${site.url}#classic/B2-A1 your move`, `${site.url}%23classic/B2-A1`]) {
    await opens(() => visitor.type(text));
  }
  await visitor.page.goto("about:blank");
  await visitor.open("#utm_source=x");
  await visitor.hears(/^Your turn O played A1/);
});

test("another app's value under our old key is left alone", async ({ visitor, page }) => {
  const theirs = '{"version":3,"board":"X--"}';
  await visitor.openAsNew({ tictactoe: theirs });
  await visitor.click("B2");
  await (await visitor.inNewTab()).hasMarks("B2:X");
  await expect(page.locator("#problem")).toBeHidden();
  expect(await page.evaluate(() => localStorage.tictactoe)).toBe(theirs);
});

test("Try again starts a computer that could not start", async ({ player, site }) => {
  site.missing = "engine_bg.wasm";
  await player.type("vs easy", "B2");
  await player.hears("could not start");
  site.missing = undefined;
  await player.button("Try again").click();
  await player.hears("O played");
});

test("a fault in a command or an engine task reaches the error trap, under its own name", async ({ player, page }) => {
  await page.evaluate(() => {
    const { getRandomValues } = Crypto.prototype;
    Crypto.prototype.getRandomValues = () => {
      Crypto.prototype.getRandomValues = getRandomValues;
      throw new Error("planted in a command");
    };
  });
  await player.type("play gomoku");
  await player.hears("Something went wrong");
  await player.type("vs easy", "B2");
  await player.hears("O played");
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new Error("planted in the engine");
    };
  });
  await player.type("hint");
  await player.hears("Something went wrong");
  await expect.poll(() => player.faults.join()).toMatch(/planted in a command.*planted in the engine/s);
  player.faults.length = 0;
});

test("a backup carries games and scores to another browser, once", async ({ player, page }, { outputDir }) => {
  await player.click("A1 B1 A2 B2 A3");
  await player.type("gomoku H8 I9");
  const [download] = await Promise.all([page.waitForEvent("download"), player.menu("Settings", "Save a backup")]);
  const backup = join(outputDir, download.suggestedFilename());
  await download.saveAs(backup);

  await player.openAsNew();
  await player.click("C1 B1 C2 B2 C3");
  const open = async (file) => {
    await player.menu("Open or set up a position");
    await player.sheet.locator("[type=file]").setInputFiles(file);
  };
  await open({ name: "cut.json", mimeType: "application/json", buffer: readFileSync(backup).subarray(0, 99) });
  await expect(player.sheet).toContainText("The file is damaged or incomplete");
  await player.close();
  for (const answer of ["Your games, scores and progress are here", "was here already"]) {
    await open(backup);
    await player.hears(answer);
    await player.hasScore([2, 0, 0]);
    await player.hasGames(3);
  }
});
