// The board as a part of its own: its grid, its picture, its zoom and its sounds.

import { expect, test } from "./fixtures.js";

test("a screen reader counts the same rows and columns as the cells' names do", async ({ visitor, page, site }) => {
  /** What the browser tells a screen reader: the roles in each row of the grid. */
  const told = async () => {
    const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
    const inside = ({ childIds }) => childIds.map((id) => nodes.find(({ nodeId }) => nodeId === id));
    const grid = nodes.find(({ role }) => role?.value === "grid");
    return inside(grid).map((row) => inside(row).map(({ role, name }) => `${role.value} ${name.value.split(",")[0]}`));
  };
  const named = (letters, numbers) =>
    [...letters].map((row) => [...numbers].map((column) => `gridcell ${row}${column}`));

  // First the board that is painted before the rules arrive.
  site.stalled = "tictactoe_bg.wasm";
  await page.goto(site.url);
  expect(await told()).toEqual(named("ABC", "123"));
  site.stalled = undefined;
  await visitor.open();
  await visitor.type("play 4x6k4");
  expect(await told()).toEqual(named("ABCD", "123456"));
});

test("each label stands by its row or column, and lights up when a cell there is aimed at", async ({
  player,
  page,
}) => {
  await player.type("play 9x12k5");
  await player.cell("H11").hover();
  const aimed = page.locator("#board .aimed");
  await expect(aimed).toHaveText(["11", "H"]);
  const [number, letter, cell] = await Promise.all(
    [aimed.first(), aimed.last(), player.cell("H11")].map((part) => part.boundingBox()),
  );
  expect(number.x + number.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);
  expect(letter.y + letter.height / 2).toBeCloseTo(cell.y + cell.height / 2, 0);
});
