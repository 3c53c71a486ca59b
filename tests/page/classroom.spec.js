import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import axe from "axe-core";
import { expect, test } from "./fixtures.js";

async function isAccessible(page) {
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
}

test("For a class, in the menu, leads to the smallest page and to the search of the board's position", async ({
  player,
  page,
}) => {
  await player.click("B2 A1");
  await player.menu("For a class");
  await expect(player.sheet).toContainText('tictactoe check "java TicTacToe"');
  await page.getByRole("link", { name: /^The smallest page/ }).click();
  await expect(page.getByRole("heading")).toHaveText("Welcome to Tic-tac-toe");
  await page.goBack();
  await page.getByRole("link", { name: /^How the computer thinks/ }).click();
  await expect(page.getByRole("textbox")).toHaveValue("B2 A1");
});

test("the smallest page is at most 100 lines, and plays the five cases by keyboard and by pointer", async ({
  visitor,
  page,
}) => {
  const lines = ["html", "js"].flatMap((type) => readFileSync(`www/exercise.${type}`, "utf8").trimEnd().split("\n"));
  expect(lines.length).toBeLessThanOrEqual(100);
  const cases = {
    A2: ["O to play", ".X......."],
    "B2 B2 D1 hello": ["Illegal move. Enter your move.", "....X...."],
    "A1 A2 B1 A3 B3 B2 C2 C3 C1": ["Player X Wins!!!!", "XOOXOXXXO"],
    "A1 B1 A2 B2 C3 B3 A3": ["Player O Wins!!!!", "XX.OOO..X"],
    "A1 B2 A2 A3 C1 B1 B3 C2 C3": ["Stalemate", "XXOOOXXOX"],
  };
  const cell = (name) => page.getByRole("button", { name: `${name},` });
  const ways = [
    (name) =>
      page
        .getByRole("textbox")
        .fill(name)
        .then(() => page.keyboard.press("Enter")),
    (name) => /^[A-C]/.test(name) && cell(name).click(),
    (name) => /^[A-C]/.test(name) && cell(name).press("Enter"),
  ];
  for (const [moves, [status, marks]] of Object.entries(cases)) {
    for (const play of ways) {
      await page.goto(`${visitor.site.url}exercise.html`);
      await expect(visitor.status).toHaveText("X to play");
      for (const name of moves.split(" ")) await play(name);
      await expect(visitor.status).toHaveText(status);
      expect((await page.locator("#board button").allTextContents()).map((mark) => mark || ".").join("")).toBe(marks);
    }
  }
  await isAccessible(page);
});

test("from the empty board each search runs to the end, and gives its known count", async ({ visitor, page }) => {
  await page.goto(`${visitor.site.url}search.html`);
  for (const [method, count] of Object.entries({ minimax: "549,946", "alpha-beta": "18,297", window: "16,811" })) {
    await page.getByRole("combobox").selectOption(method);
    await expect(visitor.status).toContainText(/Positions visited: 1$/);
    await visitor.button("To the end").click();
    await expect(visitor.status).toHaveText(
      `The position is worth 0. X gets that with A1. Positions visited: ${count}`,
    );
  }
});

test("a search steps forwards and back, says why it skips, and has an address for each step", async ({
  visitor,
  page,
}) => {
  await page.goto(`${visitor.site.url}search.html#classic/A3-C1-C2-A1-C3-A2`);
  await expect(visitor.status).toContainText("X is to move");
  const said = [];
  while (!said.at(-1)?.startsWith("Skipped")) {
    await visitor.button("Step").click();
    said.push(await visitor.status.textContent());
  }
  expect(said[0]).toBe("X tries B1. O is to move, and wants the lowest value. Positions visited: 2");
  expect(said.at(-1)).toMatch(/^Skipped: B3\. X can already get 0 another way/);
  await expect(page.locator(".node.skipped")).toHaveCount(1);
  await expect(page).toHaveURL(new RegExp(`step=${said.length}#classic/A3-C1-C2-A1-C3-A2$`));
  await page.reload();
  await expect(visitor.status).toHaveText(said.at(-1));
  await page.getByText("The tree as text").click();
  await expect(page.getByRole("listitem").first()).toHaveText(/^X at B1 is worth 0\. Positions: \d+\.$/);
  await isAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(visitor.status).toHaveText(said.at(-2));
  await expect(page).toHaveURL(new RegExp(`step=${said.length - 1}#`));
  await page.locator(".node").last().click();
  await expect(visitor.status).toContainText(/visited: 1$/);
  await page.goBack();
  await expect(visitor.status).toHaveText(said.at(-2));
  await visitor.button("Run").click();
  await expect(visitor.status).toContainText("The position is worth +1. X gets that with B3.");
});

test("a position that cannot be searched is refused with its cause", async ({ visitor, page }) => {
  await page.goto(`${visitor.site.url}search.html?step=nonsense#gomoku/H8`);
  await expect(visitor.status).toContainText("Only Classic");
  await page.getByRole("textbox").fill("B2 B2");
  await page.keyboard.press("Enter");
  await expect(visitor.status).toContainText("B2 is taken");
});

test("a link's purpose is used once, and leaves the address", async ({ visitor, page }) => {
  await visitor.open("&vs=best#classic/B2-A2");
  await visitor.hears("against Best");
  await expect(page).toHaveURL(`${visitor.site.url}?seed=1`);
  await visitor.click("A1");
  await visitor.hears("O played C3");
  await visitor.reload();
  await visitor.hasMarks("A1:X A2:O B2:X C3:O");
});

test.describe("in another site's page", () => {
  /** Opens a page of another origin, with this address of ours in a frame. */
  async function framing({ page, site }, address) {
    const host = createServer((_, response) =>
      response
        .setHeader("Content-Type", "text/html")
        .end(`<iframe src="${site.url}${address}" width="360" height="460"></iframe>`),
    );
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    host.close();
    const frame = page.frameLocator("iframe");
    return {
      frame,
      status: frame.getByRole("status"),
      cell: (name) => frame.getByRole("button", { name: `${name},` }),
    };
  }

  test("embed.html is the board and its status, plays each kind of address, and stores nothing", async ({
    page,
    site,
  }) => {
    const { frame, status, cell } = await framing({ page, site }, "embed.html?vs=best#classic/B2-A2");
    await expect(status).toContainText("Your turn");
    await expect(frame.getByRole("button")).toHaveCount(10);
    await cell("A1").click();
    await expect(status).toContainText("O played C3");
    const traces = async () => [
      localStorage.length,
      sessionStorage.length,
      await indexedDB.databases(),
      await caches.keys(),
      location.hash,
    ];
    expect(await page.frames()[1].evaluate(traces)).toEqual([0, 0, [], [], "#classic/B2-A2"]);
    await frame.getByRole("button", { name: "Start afresh" }).click();
    await expect(cell("A1")).toHaveAccessibleName("A1, empty");

    const addresses = {
      "#classic/B2": "O to play",
      "?open=study#classic/B2": "Study: O",
      "?open=puzzle#classic/A1-B2-C3": "not lose",
      "#live/a/room": "only positions",
    };
    for (const [address, words] of Object.entries(addresses))
      await expect((await framing({ page, site }, `embed.html${address}`)).status).toContainText(words);
  });

  test("on a static host, which cannot forbid it, the game's own page turns into embed.html", async ({
    page,
    site,
  }) => {
    await expect((await framing({ page, site }, "#classic/B2")).status).toContainText("O to play");
    expect(page.frames()[1].url()).toBe(`${site.url}embed.html#classic/B2`);
  });
});
