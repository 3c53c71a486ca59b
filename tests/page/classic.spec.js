import { expect, test, X_WINS } from "./fixtures.js";

const WAYS = {
  clicked: (player, cells) => player.click(cells),
  typed: (player, cells) => player.type(...cells.split(" ")),
};

for (const [way, play] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test("a legal move", async ({ player, page }) => {
      await play(player, "A2");
      await player.hasMarks("A2:X");
      await player.hears("O to play");
      await expect(page.locator("#prompt")).toHaveText("O:");
    });

    test("an illegal move", async ({ player }) => {
      await play(player, "A2 A2");
      await player.hears("Illegal move. Enter your move. A2 is taken by X.");
      await play(player, "B2");
      await player.hasMarks("A2:X B2:O");
    });

    test("X wins", async ({ player, page }) => {
      await play(player, X_WINS);
      await player.hears("Player X Wins!!!!");
      await expect(page.locator(".winning")).toHaveCount(3);
      await play(player, "B3");
      await player.hears("The game is over.");
      await player.hasMarks("A1:X A2:X A3:X B1:O B2:O");
      await player.button("Rematch").click();
      await player.hasMarks("");
    });

    test("X loses", async ({ player }) => {
      await play(player, "A1 B1 A2 B2 C3 B3");
      await player.hears("Player O Wins!!!!");
    });

    test("stalemate", async ({ player }) => {
      await play(player, "A1 B2 A2 A3 C1 B1 B3 C2 C3");
      await player.hears("Stalemate");
    });
  });
}

test("a new visitor is greeted by an empty classic board", async ({ player, page }) => {
  await player.hears("Welcome to Tic-tac-toe");
  await expect(page.getByRole("grid").getByRole("button", { name: /^[A-C][1-3], empty/ })).toHaveCount(9);
});

test("a win on the last cell is a win, and lines do not wrap", async ({ player }) => {
  await player.click("A1 A2 B1 A3 B3 B2 C2 C3 C1");
  await player.hears("Player X Wins!!!!");
  await player.type("new");
  await player.click("A2 C1 A3 C2 B1");
  await player.hears("O to play");
});

test("a whole game by keyboard alone, with the board as one tab stop", async ({ player, page }) => {
  const keys =
    "Tab Tab Tab Tab Tab Tab Enter ArrowDown Space ArrowUp ArrowRight Enter ArrowDown Enter PageUp End Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await player.hears("Player X Wins!!!!");
  await expect(player.cell("A3")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.box).toBeFocused();
});

test("a typo is an illegal move, and never replaces the game", async ({ player }) => {
  await player.type("Ａ２");
  for (const typo of [
    "neww",
    "A1 B1",
    "h10h11",
    "clasic A1",
    "play chess",
    "vs me",
    "Z9",
    "classic A1 A1",
    "x".repeat(70_000),
  ]) {
    await player.type("last", typo);
    await player.hears("Illegal move. Enter your move.");
    await player.hasMarks("A2:X");
  }
});

test("a player's text stays text", async ({ player, page }) => {
  await player.type("classic <u>x</u>");
  await player.hears("<u>x</u>");
  await expect(page.locator("u")).toHaveCount(0);
});

test("the box reads out the board, the last move and its help", async ({ player }) => {
  await player.type("B2", "A1", "board");
  await player.hears("A1 O, A2 empty, A3 empty.");
  await player.type("last");
  await player.hears("O played A1.");
  await player.type("help");
  await player.hears("undo, redo");
});
