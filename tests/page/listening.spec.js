// The page as a screen reader meets it: one status region, and keys.

import { expect, test } from "./fixtures.js";

test("with the board in focus, single keys read it and jump to the last move", async ({ player, page }) => {
  await player.type("gomoku H7 A1 H8 C1 H9 G8");
  await player.cell("H8").focus();
  const answers = {
    r: "Row H H1 to H6 empty, H7 X, H8 X, H9 X, H10 to H15 empty.",
    c: "Column 8 A8 to F8 empty, G8 O, H8 X, I8 to O8 empty.",
    a: "Around H8 G7 empty, G8 O, G9 empty. H7 X, H8 X, H9 X. I7 to I9 empty.",
    b: "X has H7, H8, H9. O has A1, C1, G8.",
    m: "Any of the 219 empty cells.",
    s: "Player X 0, Player O 0, ties 0.",
    T: "X has an open line, H7, H8 and H9: H6 or H10 would make two threats. O has no threats.",
    l: "O played G8.",
  };
  for (const [key, answer] of Object.entries(answers)) {
    await page.keyboard.press(key);
    await player.hears(answer);
  }
  await expect(player.cell("G8")).toBeFocused();
});

test("Up recalls the last line", async ({ player }) => {
  await player.type("2 2", "row b");
  await player.hears("B2 X");
  await player.box.press("ArrowUp");
  await expect(player.box).toHaveValue("row b");
});

test("each event is one announcement, of what happened and then whose turn, even behind a sheet", async ({
  player,
  page,
}) => {
  // Once the sheets and the engine have loaded, a slow machine has no reason to say that it is busy.
  await player.type("vs best", "hint");
  await player.hears("Try ");
  await page.locator("[aria-live=polite]").evaluate((region) => {
    window.said = [];
    const hear = ({ addedNodes }) =>
      region.closest("[inert]") || window.said.push(...[...addedNodes].map((node) => node.textContent));
    new MutationObserver((changes) => changes.forEach(hear)).observe(region, { childList: true, subtree: true });
  });
  await expect(player.status).toHaveAttribute("aria-live", "off");
  await player.cell("A1").evaluate((cell) => {
    cell.click();
    document.getElementById("game").click();
  });
  await player.hears("O played B2");
  await expect(player.sheet).toBeVisible();
  await player.close();
  await player.type("row b", "row b");
  const row = "Row B. B1 empty, B2 O, B3 empty.";
  const said = await page.evaluate(() => window.said.filter((words) => !/thinking|Loading/.test(words)));
  expect(said).toEqual(["X played A1. O played B2. Your turn.", row, row]);
});

test("help is spoken with a pause after each topic", async ({ player }) => {
  await player.type("help");
  await player.hears(/How to play\. Get three .*\. Type: B2 .*\. Game: .*\. Read: .*\. Keys: .*threats\.$/);
});

test("Up, Escape and a confirming Enter belong to an input method while it composes", async ({ player }) => {
  await player.type("B2", "help");
  await player.box.fill("にほ");
  for (const how of [{ isComposing: true }, { keyCode: 229 }])
    for (const key of ["ArrowUp", "Escape"]) await player.box.dispatchEvent("keydown", { key, ...how });
  await expect(player.box).toHaveValue("にほ");
  await expect(player.sheet).toBeVisible();
});

test("a sheet keeps the focus from what it covers, and gives it back", async ({ player, page }) => {
  await player.button("Menu").press("Enter");
  await expect(player.sheet.getByRole("button", { name: "Today’s puzzle" })).toBeFocused();
  for (let press = 0; press < 20; press++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("main > :not(dialog) :focus")).toHaveCount(0);
  }
  await player.sheet.getByRole("button", { name: "Your games" }).press("Enter");
  await player.close();
  await expect(player.button("Menu")).toBeFocused();
});
