// Setting up by touch, a file's words, and the clubs' board.

import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });

test("a position is set up by pressing, and played", async ({ player, page }) => {
  await player.menu("Open or set up a position");
  await player.choose("Set up a position");
  const choose = (group, mark) => page.getByRole("group", { name: group }).getByRole("button", { name: mark }).click();
  await choose("Moves first", "O");
  await player.click("A1 B2 A2 B2");
  await choose("Place", "O");
  await player.click("C3");
  await player.hasMarks("A1:X A2:X C3:O");
  await player.button("Play on").click();
  await player.choose("Two players");
  await player.click("A3");
  await player.hasMarks("A1:X A2:X A3:O C3:O");
});

test("in Drop four a press on a mark removes it, and one above drops another", async ({ player }) => {
  await player.type("play drop", "set up", "o 4");
  await player.click("A1 F4");
  await player.hasMarks("F1:O");
});

test("a file's words are shown as text", async ({ player, page }) => {
  await player.type("(;GM[4]RU[0]PB[<i>Ann];B[hh]C[<img src=x> & more])");
  await expect(page.locator(".comment > *")).toHaveText(["<i>Ann (X) against ? (O)", "<img src=x> & more"]);
});

test("a club's list offers its view, which has numbered stones and outlasts a reload", async ({ player, page }) => {
  await player.type("h8 h9 j10");
  await page.getByRole("switch", { name: /^Club view/ }).click();
  await player.choose("Show the board");
  await expect(player.cell("j10")).toHaveAccessibleName("j10, X, last move");
  await player.switchOn("Number the stones");
  await player.reload();
  await player.cell("a1").click();
  await player.hears("O played a1");
  await expect(page.locator("#board [data-cell=O1] text")).toHaveText("4");
  await expect(page.locator(".row-labels > *").first()).toHaveText("15");
});
