// The boards that are not a plain grid, under a finger and a keyboard; and what each game fetches.

import { centreOf, expect, test } from "./fixtures.js";

// The offline copy would fetch every file.
test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, serviceWorkers: "block" });

test("the picker fits a phone, and its fair start begins a game", async ({ player, page }) => {
  await page.locator("#game").tap();
  await expect(player.sheet.locator(".thumbnail")).toHaveCount(9);
  expect(await page.locator(".panel-body").evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
  await player.button("Cube: Fair start").tap();
  await player.hears("A fair start");
  expect((await player.marks()).split(" ")).toHaveLength(4);
});

test("only Drop four fetches its book, and a saved game comes back with its own board", async ({ player, page }) => {
  await player.type("play cube", "vs hard", "A1");
  await player.hears("O played");
  await player.reload();
  await expect(page.locator("#board .label").first()).toHaveText("A");
  expect(player.site.sent.map(({ name }) => name).filter((path) => path.endsWith(".net"))).toEqual([]);
  await player.type("play drop", "vs best", "1");
  await player.hears("O played");
  expect(player.site.sent.map(({ name }) => name).filter((path) => path.endsWith(".net"))).toEqual([
    expect.stringContaining("drop.net"),
  ]);
});

test("a press anywhere in a column drops one mark, and a full column is refused", async ({ player, page }) => {
  await player.type("play drop");
  const top = await centreOf(player.cell("A4"));
  await page.touchscreen.tap(...top);
  await page.touchscreen.tap(...(await centreOf(player.cell("C4"))));
  await player.hasMarks("F4:X");
  await player.cell("A1").focus();
  for (const key of ["4", "4", "4", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Space", "Enter"])
    await page.keyboard.press(key);
  await player.hears("Column 4 is full");
  await player.hasMarks("A4:O B4:X C4:O D4:X E4:O F4:X");
});

test("a fading mark is drawn apart, is named so, and takes no move", async ({ player, page }) => {
  await player.type("vanishing A2 B1 C1 B2 B3");
  await expect(player.cell("A2")).toHaveAccessibleName("A2, X, fading");
  await expect(page.locator("#board .fading")).toHaveAttribute("data-cell", "A2");
  await player.type("A2");
  await player.hears("A2 is taken by X");
  await player.type("C3", "A1");
  await player.hasMarks("A1:X B1:O B2:O B3:X C1:X C3:O");
});

test("in Cube each button lies on its cell, a tap shows the lines through it, and a second plays", async ({
  player,
  page,
}) => {
  await player.type("play cube");
  for (const [cell, lines] of [
    ["A1", 7],
    ["G1", 4],
    ["K3", 7],
    ["P2", 4],
  ]) {
    const centre = await centreOf(player.cell(cell));
    await page.touchscreen.tap(...centre);
    await player.hears(`${cell} selected`);
    await expect(page.locator("#board .through")).toHaveCount(lines);
    const drawn = await centreOf(page.locator("#board .preview .tile"));
    expect(Math.hypot(drawn[0] - centre[0], drawn[1] - centre[1])).toBeLessThan(1);
  }
  await player.cell("P2").tap();
  await player.hasMarks("P2:X");
  await expect(player.cell("P2")).toHaveAccessibleName("P2, X, last move, layer 4");
});

test("in Cube the arrows follow the screen, and the page keys change the layer", async ({ player, page }) => {
  await player.type("play cube");
  await player.cell("D4").focus();
  for (const [key, cell] of [
    ["ArrowRight", "H1"],
    ["ArrowDown", "M1"],
    ["PageUp", "I1"],
    ["ArrowLeft", "I1"],
    ["ArrowUp", "D1"],
  ]) {
    await page.keyboard.press(key);
    await expect(player.cell(cell)).toBeFocused();
  }
});
