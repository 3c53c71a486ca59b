import axe from "axe-core";
import { expect, test, ULTIMATE_GAME, X_WINS } from "./fixtures.js";

const reached = (lines, message) => async (player) => {
  await player.type(...lines);
  await player.hears(message);
};

const STATES = {
  "the first screen": reached([], "Welcome"),
  "an illegal move": reached(["B2", "B2"], "Illegal"),
  "a win": reached([`classic ${X_WINS}`], "Wins"),
  "a stalemate": reached(["classic A1 B2 A2 A3 C1 B1 B3 C2 C3"], "Stalemate"),
  help: reached(["help"], "Paste a link"),
  "a large board": reached(["gomoku H8 I9"], "Opened"),
  "a hint": reached(["ultimate E4 E2 E6 E8 E5", "hint"], "Try "),
  "a review": reached([ULTIMATE_GAME, "review"], "changed the result"),
  practice: reached(["play classic", "practice"], /win in|only defence/),
  "a loss to the computer": reached(["classic A1 B2 A2 A3 C2", "vs best"], "The computer won"),
  "every panel open, with values": async ({ page }) => {
    await page.getByRole("button", { name: "Undo" }).click();
    for (const summary of await page.locator("main summary").all()) await summary.click();
    await page.getByLabel("every cell’s value").check();
    await page.locator(".value").first().waitFor();
  },
  "the picker, with a refusal": async ({ page }) => {
    await page.getByRole("button", { name: /^Game:/ }).click();
    await page.getByText("Custom size").click();
    await page.getByLabel("Rows").fill("2");
    await page.getByRole("button", { name: "Start", exact: true }).last().click();
  },
  "a storage problem": async (player) => {
    await player.page.evaluate(() => localStorage.setItem("tictactoe.2.item.a", "{"));
    await player.reload();
  },
  "the computer thinking": async (player) => {
    await player.page.route("**/extras.js", () => {});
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
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html)}`),
          state,
        )
        .toEqual([]);
    }
  });
}
