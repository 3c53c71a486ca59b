import { expect, test, ULTIMATE_GAME } from "./fixtures.js";

test("a hint marks a fork and shows both threats", async ({ player, page }) => {
  await player.type("classic A1 A2 B2 C3");
  await player.button("Hint").click();
  await player.hears(/^Try (row|column) \w A fork makes two threats/);
  await expect(page.locator(".part").nth(1)).toBeVisible();
  await expect(page.locator(".threat, .suggested")).toHaveCount(0);
  await expect(player.button("Show move")).toBeVisible();
  await player.type("hint");
  await player.hears(/^Try [BC]1.*two threats at once/);
  await expect(page.getByRole("button", { name: /^(B1|C1), empty, suggested/ })).toHaveCount(1);
  await expect(page.locator(".threat")).toHaveCount(2);
  await player.click("B1");
  await expect(page.locator(".threat")).toHaveCount(0);
});

test("values are symbols and words, and an estimate is not a proof", async ({ player, page }) => {
  await player.type("classic A1 A2");
  await player.switchOn("Show the cells’ values");
  await expect(player.cell("B2")).toHaveAccessibleName("B2, empty, wins in 3 moves, best");
  await expect(page.locator(".value")).toHaveText(["=", "▲3", "▲3", "=", "▲3", "=", "="]);
  await player.type("ultimate E5");
  await expect(page.getByRole("button", { name: /estimated \d+ out of 100/ })).toHaveCount(5);
  await expect(page.locator(".value")).toHaveText(Array(5).fill(/^~\d+$/));
});

test("a large board shows the few values that matter, beside a hint", async ({ player, page }) => {
  await player.type("gomoku H7 A1 H8 A3 H9", "hint");
  await player.hears("Try between");
  await player.type("hint");
  await player.hears("open three");
  await player.switchOn("Show the cells’ values");
  await expect(page.locator(".value")).toHaveCount(5);
  await expect(page.locator(".suggested")).toHaveCount(1);
});

test("review goes to the move that lost, and lets the player try again", async ({ player }) => {
  await player.click("A1 A2 B2 C3 B1 C1 B3");
  await player.button("Review").click();
  await player.hears("Move 2: O played A2 Now X can force a win.");
  await player.button("Why?").click();
  await player.hears("X can answer at");
  await expect(player.button("Better?")).toBeFocused();
  await player.type("better");
  await player.hears("B2 would hold the tie");
  await player.hasMarks("A1:X");
  await player.button("Done").click();
  await player.hears("Player X Wins!!!!");
  await player.type("review");
  await player.hears("Move 2");
  await player.type("better");
  await player.button("Try again").click();
  await player.click("B2");
  await player.hasMarks("A1:X B2:O");
  await player.hasScore([1, 0, 0]);
});

test("a long review shows a chart", async ({ player, page }) => {
  await player.type(ULTIMATE_GAME, "review");
  await expect(page.getByRole("figure")).toContainText("of the 48 moves", { timeout: 60_000 });
  await player.hears("Move 47: X played C7");
});

test("a review words an estimate as one", async ({ player }) => {
  await player.type("gomoku H8 A1", "review");
  await player.hears(/probably/);
});

test("trying again at the computer's mistake lets the player punish it", async ({ player }) => {
  await player.type("classic A1 A2 B2 C3 B1 C1", "vs easy", "B3", "review");
  await player.hears("Move 2");
  await player.type("again");
  await player.hears("Your turn Back after move 2.");
  await player.hasMarks("A1:X A2:O");
});

test("Done leads back from Try again to the review, and from there to the game", async ({ player }) => {
  await player.type("classic A1 A2 B2 C3 B1 C1 B3", "review");
  await player.hears("Move 2");
  await player.type("better");
  await player.button("Try again").click();
  await player.click("B2");
  await player.button("Done").click();
  await player.hears("B2 would hold the tie");
  await player.type("done");
  await player.hears("Player X Wins!!!!");
});

test("a review can be stopped, and the list of moves walks it", async ({ player, page }) => {
  await player.type("gomoku H8 I9 G9 I7 I8 G8 J8 H9 K8 L8 J9 J7 K10 H7 K7 G7 F7 L11 G6 J10 F6 F9 E10 G10", "review");
  await expect(page.getByRole("figure")).toBeVisible();
  await player.type("stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await player.button("1. H8").click();
  await player.hasMarks("H8:X");
  await expect(page.getByRole("figure")).toBeVisible();
});

test("a run of fours is numbered, and can be stepped through", async ({ player, page }) => {
  await player.type("gomoku H7 H6 H8 A1 H9 A3 I10 A8 J10 A15", "hint");
  await player.hears("one after another");
  await player.type("hint");
  await player.hears("run of fours");
  const steps = await page.locator(".step").count();
  await player.button("Step through").click();
  for (let step = 0; step < steps; step++) await player.button("Forward").click();
  await player.hears("Player X Wins!!!!");
  await player.type("done");
  await player.hears("X to play");
  await player.type("steps", "forward");
  await player.hears("X played H10");
});
