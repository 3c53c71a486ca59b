import axe from "axe-core";
import { expect, test, ULTIMATE_GAME, X_WINS } from "./fixtures.js";

const reached = (lines, message) => async (player) => {
  await player.type(...lines);
  await player.hears(message);
};

const inSheet = (open) => async (player) => {
  await player.close();
  await open(player);
  await player.sheet.waitFor();
};

const STATES = {
  "the first screen": reached([], "Welcome"),
  "an illegal move": reached(["B2", "B2"], "Illegal"),
  "a win": reached([`classic ${X_WINS}`], "Wins"),
  "a stalemate": reached(["classic A1 B2 A2 A3 C1 B1 B3 C2 C3"], "Stalemate"),
  help: reached(["help"], "How to play"),
  "a large board": reached(["gomoku H8 I9"], "Opened"),
  "a long answer": reached([ULTIMATE_GAME.slice(0, 90), "board"], "9 rows"),
  Cube: reached(["cube A1 F2 K3"], "O to play"),
  "a hint": reached(["ultimate E4 E2 E6 E8 E5", "hint"], "Try "),
  "setting up": reached(["set up", "x B2"], "X is on B2"),
  "a study with words": reached(["(;GM[4]RU[0]PB[Ann];B[hh]C[Good])"], "Comment: Good"),
  "a study": reached(["gomoku H8 I9", "study", "back", "G7", "lines"], "Best moves"),
  "a lesson": reached(["play classic", "lesson 3"], "Make a fork"),
  "today's puzzle": reached(["daily"], /win|defence/),
  "a review under way": reached([ULTIMATE_GAME, "review"], "Reviewing"),
  "a review": reached([], "Move 47"),
  "a trial": reached(["again"], "Back before"),
  practice: reached(["play classic", "practice"], /win in|only defence/),
  "a game by link": reached(["#classic/C3", "B2"], "send it back"),
  "a loss to the computer": reached(["classic A1 B2 A2 A3 C2", "vs best"], "The computer won"),
  "the settings, with values": async (player) => {
    await player.button("Undo").click();
    await player.menu("Settings", "Show the cells’ values");
    await player.page.locator(".value").first().waitFor();
  },
  "the menu": inSheet((player) => player.menu()),
  "the moves": (player) => player.choose("Moves"),
  sharing: inSheet((player) => player.menu("Share")),
  "for a class": inSheet((player) => player.menu("For a class")),
  "your games": inSheet((player) => player.menu("Your games")),
  "the players, with a refusal": inSheet(async (player) => {
    await player.score.getByRole("button").first().click();
    await player.sheet.getByRole("textbox").fill("x".repeat(25));
    await player.choose("Save");
  }),
  "the progress": inSheet((player) => player.menu("Learn", "Progress")),
  learn: inSheet((player) => player.menu("Learn")),
  "opening a record": inSheet((player) => player.menu("Open or set up a position")),
  "the games": inSheet((player) => player.page.getByRole("button", { name: /^Game:/ }).click()),
  "a custom size, with a refusal": async (player) => {
    await player.choose("Custom size");
    await player.page.getByLabel("In a row").fill("6");
  },
  "a storage problem": async (player) => {
    await player.page.evaluate(() => localStorage.setItem("tictactoe.2.item.a", "{"));
    await player.reload();
    await player.close();
  },
  "the computer thinking": async (player) => {
    await player.page.route("**/worker.js", () => {});
    await reached(["play classic", "vs best", "B2"], "thinking")(player);
  },
  "a failure to load": async (player) => {
    player.site.missing = "tictactoe_bg.wasm";
    await player.page.reload();
    await player.hears("could not load");
  },
};

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 360],
  ["light", 1280],
  ["dark", 1280],
]) {
  test(`axe finds nothing in any state: ${colorScheme}, ${width} px`, async ({ player, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(player);
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
      // Describing what passed would take most of the time.
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      // A large board's cells are small by design: a touch only aims, and the box does the same job.
      const sizes = await page.evaluate(() =>
        axe.run({ exclude: "[role=grid]" }, { runOnly: "target-size", resultTypes: ["violations"] }),
      );
      violations.push(...sizes.violations);
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html)}`),
          state,
        )
        .toEqual([]);
    }
  });
}
