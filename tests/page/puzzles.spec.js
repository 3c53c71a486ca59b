import { expect, test } from "./fixtures.js";

const TASK = /play and win|only defence/;
const open = (page) => page.locator("[role=grid] button:not([aria-disabled])");

async function solveWithHelp({ page, ...player }) {
  do {
    await player.button("Show answer").click();
    await open(page).and(page.locator("[aria-label$=correct]")).last().click();
    await player.hears(/play and win|olved/);
  } while (!/olved/.test(await player.status.textContent()));
}

/** Goes past the win in one and the block that practice begins with. */
async function practise(player) {
  for (const word of ["practice", "next", "next"]) {
    await player.type(word);
    await player.hears(TASK);
  }
}

for (const start of ["classic B2", "5x5k4 B2", "gomoku B2", "ultimate B2"]) {
  test(`practice from ${start} judges answers, and leaves the game alone`, async ({ player, page }) => {
    await player.type(start);
    const cells = await page.getByRole("gridcell").count();
    await practise(player);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await player.button("Show answer").click();
    await open(page).and(page.locator(":not([aria-label$=correct])")).first().click();
    await player.hears(/[Tt]ry again|quicker way/);
    await solveWithHelp(player);
    await player.button("Next puzzle").click();
    await player.hears(TASK);
    await player.type("done");
    await player.hasMarks("B2:X");
  });
}

test("a win is solved only when it is won", async ({ player, page, site }) => {
  let wins = 0;
  for (const seed of [11, 12, 13]) {
    await page.goto(`${site.url}?seed=${seed}#ultimate`);
    await player.ready();
    await practise(player);
    if ((await player.status.textContent()).includes("defence")) continue;
    await solveWithHelp(player);
    await expect(open(page)).toHaveCount(0);
    wins++;
  }
  expect(wins).toBeGreaterThan(0);
});

test("what was missed in a game comes back as a puzzle", async ({ player }) => {
  await player.click("A1 B1 A2 C3 A3");
  await player.type("practice");
  await player.hears("stage 1");
  await player.type("next");
  await player.hears("From one of your games");
  await player.hasMarks("A1:X");
  await player.click("B2");
  await player.hears("Solved! 1 puzzle");
  await player.button("1 solved").click();
  await expect(player.sheet.locator("dd")).toHaveText(["1", "1", "1"]);
});

test("today's puzzle is the same for everyone, and its result spoils nothing", async ({
  player,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const other = await browser.newPage();
  for (const each of [page, other]) await each.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await player.type("gomoku H8", "hint");
  await player.hears("Try ");
  await player.type("daily");
  await player.hears(TASK);
  await other.goto(`${player.site.url}#daily/gomoku`);
  await expect(other.getByRole("status")).toHaveText(await player.status.textContent());
  await other.close();

  await solveWithHelp(player);
  await player.reload();
  await player.hears("Today’s puzzle is solved");
  await player.button("Share result").click();
  await player.hears("Result copied");
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(/^Tic-tac-toe puzzle, 2027-01-04: [\w ]+ (💡✅)+ http\S+#daily\/gomoku$/);
});

test("practice starts while the computer thinks, and its buttons can be typed", async ({ player }) => {
  await player.type("play gomoku", "vs best", "H8", "practice");
  await player.hears("Five in a row practice");
  await player.type("answer");
  await player.hears(/^Play [A-O]\d/);
  await player.type("done");
  await player.hears("O played");
});

test("in practice the one picker, in the header, chooses the puzzles' game", async ({ player, page }) => {
  await player.type("B2", "practice");
  await player.hears(TASK);
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await page.getByRole("button", { name: /^Game:/ }).click();
  await player.choose("Four in a row");
  await player.hears("Four in a row practice");
  await player.type("done");
  await player.hasMarks("B2:X");
});

test("a double click on Done keeps the game", async ({ player }) => {
  await player.click("A1 B2");
  await player.menu("Learn", "Practice");
  await player.hears("practice");
  await player.button("Done").dblclick();
  await player.hasMarks("A1:X B2:O");
});
