import { expect, test, ULTIMATE_GAME } from "./fixtures.js";

test("a hint marks a fork and shows both threats", async ({ player, page }) => {
  await player.type("classic A1 A2 B2 C3");
  await player.button("Hint").click();
  await player.hears("two threats at once");
  await expect(page.getByRole("button", { name: /^(B1|C1), empty, suggested/ })).toHaveCount(1);
  await expect(page.locator(".threat")).toHaveCount(2);
  await player.click("B1");
  await expect(page.locator(".threat")).toHaveCount(0);
});

test("values are symbols and words, and an estimate is not a proof", async ({ player, page }) => {
  await player.type("classic A1 A2");
  await player.switchOn("Show every cell’s value");
  await expect(player.cell("B2")).toHaveAccessibleName("B2, empty, wins in 3 moves");
  await expect(page.locator(".value")).toHaveText(["=", "▲3", "▲3", "=", "▲3", "=", "="]);
  await player.type("ultimate E5");
  await expect(player.cell("D4")).toHaveAccessibleName(/estimated \d+ out of 100/);
  await expect(page.locator(".value")).toHaveText(Array(8).fill(/^~\d+$/));
});

test("review goes to the move that lost, and lets the player try again", async ({ player }) => {
  await player.click("A1 A2 B2 C3 B1 C1 B3");
  await player.button("Review").click();
  await player.hears(/Move 2: O’s A2 changed the result.*Better was B2/);
  await player.hasMarks("A1:X");
  await player.button("Done").click();
  await player.hears("Player X Wins!!!!");
  await player.type("review");
  await player.button("Try again").click();
  await player.click("B2");
  await player.hasMarks("A1:X B2:O");
  await player.hasScore([1, 0, 0]);
});

test("a long review shows progress and a chart", async ({ player, page }) => {
  await player.type(ULTIMATE_GAME, "review");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("figure")).toContainText("of the 48 moves", { timeout: 60_000 });
  await player.hears("Move 47: X’s C7 changed the result");
});

test("a review words an estimate as one", async ({ player }) => {
  await player.type("gomoku H8 A1", "review");
  await player.hears(/looks like|No move clearly/);
});

for (const variant of ["classic", "5x5k4", "ultimate"]) {
  test(`practice on ${variant} judges answers, and leaves the game alone`, async ({ player, page }) => {
    await player.type(`${variant} B2`, "practice");
    await player.hears(/win in|only defence/);
    await player.button("Show answer").click();
    const open = page.locator("[role=grid] button:not([aria-disabled])");
    await open.and(page.locator(":not([aria-label$=correct])")).first().click();
    await player.hears("Try again");
    do {
      await player.button("Show answer").click();
      await open.and(page.locator("[aria-label$=correct]")).last().click();
      await player.hears(/win in|Solved/);
    } while (!(await player.status.textContent()).includes("Solved"));
    await player.button("Next puzzle").click();
    await player.hears(/win in|only defence/);
    await player.type("done");
    await player.hasMarks("B2:X");
  });
}

test("practice starts while the computer thinks, and its buttons can be typed", async ({ player }) => {
  await player.type("play gomoku", "vs best", "H8", "practice");
  await player.hears("Classic practice.");
  await player.type("answer");
  await player.hears(/^Play [A-C][1-3]/);
  await player.type("done");
  await player.hears("O played");
});

test("a double click on Done keeps the game", async ({ player }) => {
  await player.click("A1 B2");
  await player.menu("Practice");
  await player.hears("practice.");
  await player.button("Done").dblclick();
  await player.hasMarks("A1:X B2:O");
});

test("trying again at the computer's mistake lets the player punish it", async ({ player }) => {
  await player.type("classic A1 A2 B2 C3 B1 C1", "vs easy", "B3", "review");
  await player.button("Try again").click();
  await player.hears("Your turn Back after move 2.");
  await player.hasMarks("A1:X A2:O");
});
