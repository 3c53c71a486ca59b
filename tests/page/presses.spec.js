// One wish is one press, and Back leaves what is on top.

import { centreOf, expect, holdGuards, releaseGuards, test, X_WINS } from "./fixtures.js";

test("Undo keeps its place when the computer ends the game, and Redo when there is no more", async ({
  player,
  page,
}) => {
  await player.type("vs best", "A1");
  for (const cell of ["A2", "C3"]) {
    await player.hears("O played");
    await player.type(cell);
  }
  const undo = await centreOf(player.button("Undo"));
  await player.hears("The computer won");
  await page.mouse.click(...undo);
  await player.hears("Took back C3");
  await player.button("Redo").click();
  await player.hears("The computer won");
  await player.button("Redo").click({ force: true });
  await player.hears("Nothing to redo");
});

test("a button that has just changed under a finger takes no press", async ({ player, page }) => {
  await player.click("A1 B1 A2 B2");
  const hint = await centreOf(player.button("Hint"));
  await holdGuards(page);
  await (await player.inNewTab()).click("A3");
  await player.hears("Player X Wins");
  await page.mouse.click(...hint);
  await player.hasMarks("A1:X A2:X A3:X B1:O B2:O");
  await releaseGuards(page);
  await page.mouse.click(...hint);
  await player.hasMarks("");
});

test("Enter twice on Rematch, or held on New game, is one action", async ({ player, page }) => {
  await player.click(X_WINS);
  await player.button("Rematch").press("Enter");
  await page.keyboard.press("Enter");
  await player.hears("You swap marks");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await player.hasMarks("A3:X");
  await player.button("New game").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.hasMarks("");
  await player.hasGames(2);
});

test("Enter held on Redo stops at the end of the line", async ({ player, page }) => {
  await player.type("B2", "C3", "undo", "undo");
  await player.button("Redo").focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  await player.hears("Nothing to redo");
  await player.hasMarks("B2:X C3:O");
});

test("the browser's Back closes the menu, then leaves Practice, and only then the site", async ({
  visitor,
  page,
  site,
}) => {
  await page.goto(`${site.url}icons/icon.svg`);
  await visitor.open();
  await visitor.click("B2");
  await visitor.menu("Learn", "Practice");
  await visitor.hears("Classic practice");
  const puzzle = await visitor.marks();
  await visitor.menu();
  await expect(visitor.sheet).toBeVisible();
  await visitor.reload();
  await expect(visitor.sheet).toBeVisible();
  await page.goBack();
  await expect(visitor.sheet).toBeHidden();
  await visitor.hasMarks(puzzle);
  await page.goBack();
  await visitor.hasMarks("B2:X");
  await page.goBack();
  await expect(page).toHaveURL(/icon.svg$/);
});
