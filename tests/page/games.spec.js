import { expect, test, ULTIMATE_GAME } from "./fixtures.js";

const PRESETS = [
  ["Classic", 9, "A1 B1 A2 B2 A3", "X"],
  ["Four in a row", 25, "B2 A1 C3 A2 D4 A3 E5", "X"],
  ["Five in a row", 225, "O11 A1 O12 A2 O13 A3 O14 A4 O15", "X"],
  ["Ultimate", 81, ULTIMATE_GAME.replace("ultimate ", ""), "O"],
  ["Reverse", 9, "A1 B1 A2 B2 A3", "O"],
];

for (const [name, cells, moves, winner] of PRESETS) {
  test(`${name} is picked and played to the end`, async ({ player, page }) => {
    await page.getByRole("button", { name: /^Game:/ }).click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${name}(?!:)`) })
      .click();
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await player.click(moves);
    await player.hears(`Player ${winner} Wins!!!!`);
  });
}

test("a custom size is checked, and follows the exact rule", async ({ player, page }) => {
  await page.getByRole("button", { name: /^Game:/ }).click();
  await player.choose("Custom size");
  await page.getByLabel("In a row").fill("4");
  await expect(page.getByRole("alert")).toContainText("no longer than the board's longer side");
  await expect(player.button("Start")).toBeDisabled();
  await page.getByLabel("Columns").fill("6");
  await player.choose("A longer line");
  await expect(player.sheet.getByRole("figure")).toContainText("exactly 4");
  await expect(player.sheet.locator(".picture")).toHaveAttribute("viewBox", "0 0 6 3");
  await player.choose("Start");
  await player.click("A1 C1 A2 C3 A4 C5 A5 B6 A3");
  await player.hears("O to play");
  await expect(page.getByRole("gridcell")).toHaveCount(18);
});

test("Ultimate says where to play, where a move sends and who holds a board", async ({ player }) => {
  await player.type("ultimate E4 E2 E6 E8");
  await player.hears("Play in the centre board, D4 to F6.");
  await expect(player.cell("D4")).toHaveAccessibleName("D4, empty, sends O to the top left board");
  await player.click("A1");
  await player.hears("You must play in the centre board");
  await player.click("E5");
  await player.hears("Play in any open board.");
  await expect(player.cell("D4")).toHaveAccessibleName("D4, empty, the centre board is won by X");
});

test("undo, redo and the move list step through a game", async ({ player, page }) => {
  await player.click("B2 A1 C3");
  await player.button("Undo").click();
  await player.hasMarks("A1:O B2:X");
  await player.button("1. B2").click();
  await player.hasMarks("B2:X");
  await page.keyboard.press("ArrowRight");
  await player.reload();
  await player.type("redo");
  await player.hasMarks("A1:O B2:X C3:X");
});

test("a copied link opens the same game, from the address or the box", async ({ player, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.click("B2 A1 C3");
  await player.menu("Share", "Copy link");
  await player.hears("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site.url}#classic/B2-A1-C3`);
  await player.type("play gomoku", link);
  await player.hasMarks("A1:O B2:X C3:X");
  await player.type("vs easy", "new");
  await page.goto(link);
  await player.hasMarks("A1:O B2:X C3:X");
  expect(await player.setUp()).toMatchObject({ opponent: "friend" });
});

test("a bad link says what is wrong and costs nothing", async ({ player }) => {
  await player.click("B2");
  await player.open("#classic/A1-A1");
  await player.hears("Move 2 (A1): A1 is taken by X.");
  await player.reload();
  await player.hasMarks("B2:X");
});

test("a new game or a link by accident is recoverable", async ({ player }) => {
  await player.click("B2 A1");
  await player.button("New game").click();
  await player.type("undo");
  await player.hasMarks("A1:O B2:X");
  await expect(player.button("Last game")).toBeHidden();
  await player.open("#gomoku/H8");
  await player.hasMarks("H8:X");
  await player.type("back");
  await player.hasMarks("A1:O B2:X");
});

test("a game played by link stays one game, and the friend's win is scored", async ({ player }) => {
  await player.type(
    "A1",
    "by link",
    "#classic/A1-B1",
    "A2",
    "#classic/A1-B1-A2-B2",
    "C3",
    "#classic/A1-B1-A2-B2-C3-B3",
  );
  await player.hasScore([0, 0, 1]);
  await player.hasGames(1);
});
