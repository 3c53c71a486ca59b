// Seats, endings, sounds and double clicks.

import { expect, test, X_WINS } from "./fixtures.js";

const seats = (player) => player.score.getByRole("button");

/** With this seed, Easy lets X have a line. */
async function beatEasy(player) {
  await player.type("vs easy");
  for (const cell of ["A1", "C3", "C1"]) {
    await player.type(cell);
    await player.hears("O played");
  }
  await player.type((await player.marks()).includes("B1:O") ? "C2" : "B1");
}

test("one press seats Matched, and its seat changes the level", async ({ player }) => {
  await player.button("Computer").click();
  await expect(seats(player).last()).toHaveAccessibleName("Computer Matched playing O, wins: 0");
  await seats(player).last().click();
  await player.choose("Hard");
  await player.button("Two players").click();
  await player.button("Computer").click();
  await expect(seats(player).last()).toContainText("Hard");
});

test("names are text of at most 24 characters, and a rematch swaps marks but not scores", async ({ player, page }) => {
  await player.name(0, "<u>Ann</u>");
  await player.seat(1).click();
  await page.getByLabel("O’s name").fill("🙂".repeat(25));
  await page.keyboard.press("Enter");
  await expect(player.sheet).toContainText("A name has at most 24 characters.");
  await page.getByLabel("O’s name").fill("🙂".repeat(24));
  await player.choose("Save");
  await player.click(X_WINS);
  await player.hears("<u>Ann</u> won!");
  await player.button("Rematch").click();
  await player.reload();
  await expect(seats(player).first()).toHaveAccessibleName("<u>Ann</u> playing O, wins: 1");
  await expect(seats(player).last()).toHaveAttribute("aria-current", "true");
  await player.click(X_WINS);
  await expect(seats(player).last()).toHaveAccessibleName(`${"🙂".repeat(24)} playing X, wins: 1`);
  await player.menu("Your games");
  await expect(player.sheet).toContainText("<u>Ann</u> beat 🙂");
  await expect(page.locator("u")).toHaveCount(0);
});

test("a seat's sheet offers who has played, renames, forgets and resets, each with a way back", async ({ player }) => {
  await player.name(0, "Ann");
  await player.name(1, "Bo");
  await player.click(X_WINS);
  await player.name(1, "Cy");
  await player.hasScore([0, 0, 0]);
  await player.seat(1).click();
  await player.choose("Bo");
  await player.hasScore([1, 0, 0]);
  await player.seat(1).click();
  await player.choose("Rename");
  await player.page.keyboard.type("Bob\n");
  await expect(player.seat(1)).toContainText("Bob");
  for (const action of ["Reset the score", "Forget"]) {
    await player.choose(action);
    await player.hasScore([0, 0, 0]);
    await expect(player.sheet.getByRole("button", { name: "Undo" })).toBeFocused();
    await player.choose("Undo");
    await player.hasScore([1, 0, 0]);
  }
});

test("the result stays, and a win offers a rematch", async ({ player, page }) => {
  await beatEasy(player);
  await player.hears("You beat Easy!");
  await player.click("A3");
  await player.hears(/^You beat Easy!/);
  await expect(page.locator("#prompt")).toBeEmpty();
  await expect(page.locator("#actions .primary")).toHaveText("Rematch");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with motion at ${reducedMotion}, marks and endings move or keep still`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion });
    await player.type("help");
    await player.hears("How to play");
    await page.evaluate(() => {
      window.started = new Set();
      addEventListener("animationstart", ({ animationName }) => window.started.add(animationName));
    });
    const moves = async (play, animation) => {
      await page.evaluate(() => window.started.clear());
      await play();
      const started = () => page.evaluate(() => new Promise(requestAnimationFrame).then(() => [...window.started]));
      if (reducedMotion === "reduce") expect([await started(), await started()]).toEqual([[], []]);
      else await expect.poll(started).toContain(animation);
    };
    await moves(() => player.type("play gomoku", "H8"), "draw");
    await moves(() => player.type("play classic", ...X_WINS.split(" ")), "cheer");
    await moves(() => player.type("classic B2 A1 A2 C2 A3 C1 B1 B3", "C3"), "shrug");
    await moves(
      () => player.type("classic C3 B2 C2 C1 A2", "vs best").then(() => player.hears("The computer won")),
      "sink",
    );
  });
}

test("nothing sounds before a press or once switched off, and each ending has its own tune", async ({
  visitor,
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
  });
  const settled = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(window.notes.splice(0)))));
  const heard = () => page.evaluate(settled);
  // The computer opens, with no press in this page.
  await visitor.openAsNew({ "tictactoe.2.item.a": "match a classic 1\nseats here easy O 1\nline 0\nboard 1 0 live 1" });
  await visitor.hears("X played");
  expect(await heard()).toEqual([]);

  const tunes = new Set();
  for (const lines of [
    ["classic A1 B1 A2 B2", "A3"],
    ["classic B2 A1 A2 C2 A3 C1 B1 B3", "C3"],
    ["classic C3", "B2"],
  ]) {
    await visitor.type(...lines);
    tunes.add((await heard()).join());
  }
  await visitor.type("classic C1 B2 C2 C3 A2", "vs best");
  await visitor.hears("The computer won");
  tunes.add((await heard()).join());
  expect([tunes.size, tunes.has("")]).toEqual([4, false]);

  await visitor.button("Sound").click();
  await visitor.reload();
  await expect(visitor.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await visitor.type("vs friend", "B2");
  expect(await heard()).toEqual([]);
});

test("a double click does one thing", async ({ player, page }) => {
  await player.cell("B2").dblclick();
  await player.hears(/^O to play/);
  await player.button("New game").dblclick();
  await player.button("Last game").dblclick();
  await player.hasMarks("B2:X");
  await player.button("Sound").dblclick();
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");

  await page.getByRole("button", { name: /^Game:/ }).dblclick();
  await player.sheet.getByRole("button", { name: /^Four in a row/ }).dblclick();
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await player.hasMarks("");

  await player.type("play classic", "practice");
  await player.hears(/win in|only defence/);
  await player.type("answer");
  await page
    .getByRole("button", { name: /correct$/ })
    .first()
    .dblclick();
  await player.hears(/Correct|Solved/);
});

test("the last move, the focus and a hint look different", async ({ player, page }) => {
  await player.type("gomoku H8 I9", "hint");
  await player.hears("Try between");
  await player.type("hint");
  await player.hears(/^Try [A-O]\d/);
  await page.keyboard.press("Shift+Tab");
  const look = (selector, ...properties) =>
    page.locator(selector).evaluate((part, names) => names.map((name) => getComputedStyle(part)[name]), properties);
  const [[ring], [hint], [focus, style]] = [
    await look("#board .last circle.ring", "stroke"),
    await look("#board rect.suggested", "stroke"),
    await look("[role=grid] :focus", "outlineColor", "outlineStyle"),
  ];
  expect([new Set([ring, hint, focus, "none"]).size, style]).toEqual([4, "solid"]);
  await expect(player.cell("I9")).toHaveCSS("outline-style", "none");
});

test("Ultimate starts calm, lights the open board, and shows where a cell sends", async ({ player, page }) => {
  await player.type("play ultimate");
  await expect(page.locator("#board .block.open:not(.only)")).toHaveCount(9);
  await player.cell("E6").hover();
  await expect(page.locator("rect.destination")).toHaveAttribute("x", "6.09");
  await player.click("E6");
  await expect(page.locator("#board .block.open")).toHaveAttribute("x", "6.09");
});

test("Your games shows a picture, names, a result and a date, and a removal can be undone", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-04T12:00:00");
  await player.name(0, "Ann");
  await player.click(X_WINS);
  await player.type("undo", "undo", "#gomoku/H8", "#misere/B2", "A1");
  await page.clock.setFixedTime("2027-04-04T12:00:00");
  await player.menu("Your games");
  await expect(player.sheet.getByRole("heading", { level: 3 })).toHaveText(["Your turn", "Waiting", "Finished"]);
  const game = player.sheet.getByRole("button", { name: "Ann beat Player O Classic · 4 Mar 2027" });
  await expect(game.locator(".mark")).toHaveCount(5);
  await player.button("Remove: Ann beat Player O").click();
  await expect(player.sheet.getByRole("heading", { level: 3 })).toHaveText(["Your turn", "Waiting", "Removed"]);
  await player.choose("Undo");
  await game.click();
  await player.hasMarks("A1:X A2:X A3:X B1:O B2:O");
});

test("with no share target and no clipboard, the link is shown", async ({ visitor, page, site }) => {
  await page.addInitScript(() => {
    const refuse = (name) => () => Promise.reject(new DOMException("", name));
    navigator.share = refuse("NotAllowedError");
    navigator.clipboard.writeText = refuse("NotAllowedError");
  });
  await visitor.open();
  await visitor.button("Invite a friend").click();
  await expect(visitor.status.getByText(`${site.url}#classic`)).toBeVisible();
});

test("a slow load says so, and the status comes back", async ({ player, page }) => {
  const asked = new Promise((resolve) => page.route("**/parts/menu-*.js", resolve));
  await player.menu();
  await player.hears("Loading");
  await (await asked).continue();
  await expect(player.sheet).toBeVisible();
  await player.hears("Welcome");
});

test("a menu that cannot load says so, and opens at the next try", async ({ player, site }) => {
  site.missing = "extras.css";
  await player.menu();
  await player.hears("That could not load");
  site.missing = undefined;
  await player.menu("Learn", "Practice");
  await player.hears("Classic practice");
});
