import assert from "node:assert/strict";
import test from "node:test";
import { marksOf } from "../../www/coach/index.js";
import { open, pAndQ, X_WINS } from "./browser.js";

const TIE = "B2 A1 A3 C1 B1 B3 A2 C2 C3";
const LOST = "A2 A3 B1 C3 C2 B3";

/** The status as it is shown. */
const shown = (tab) =>
  tab.messages
    .filter((each) => !each.unseen)
    .map(tab.browser.language.say)
    .join(" | ");

/** Plays a game in which the computer has O, and makes these very moves. */
async function againstComputer(moves, level = "easy") {
  const [tab, cells] = [await open(`vs ${level}`), moves.split(" ")];
  const { ask } = tab;
  tab.ask = async (service, request, options) =>
    service === "choose" ? cells[request.record.split(" ").length - 1] : ask(service, request, options);
  return tab.type(...cells.filter((_, index) => index % 2 === 0));
}

test("a first hint gives the idea and a part of the board, and a second the move", async () => {
  const tab = await open("classic A1 B2 A2", "hint");
  assert.equal(shown(tab), "Try column 3 | A line must be blocked.");
  assert.deepEqual([marksOf(tab.app).part, marksOf(tab.app).advice], [["A3", "B3", "C3"], undefined]);
  await tab.type("hint");
  assert.match(shown(tab), /^Try A3.* It blocks X’s line/);
  assert.deepEqual([marksOf(tab.app).part, marksOf(tab.app).advice.cell], [undefined, "A3"]);
  assert.ok((await tab.type("A3", "hint")).said.includes("hint.again"));
});

test("the part of the board holds the move and some other cells, in every kind of game", async () => {
  const parts = {
    "gomoku H6 A1 H7 A2 H8 A3 H9 H5": "hint.square",
    "ultimate E4 E2 D5 B5 E6 E8 D4 B2 D6 B8": "hint.board",
    "ultimate E4 E2 E6 E8": "hint.row",
    "5x5k4 C2 A1 C3 A5 C4 C1": "hint.column",
  };
  for (const [record, id] of Object.entries(parts)) {
    const tab = await open(record, "hint");
    const { part, hint } = marksOf(tab.app);
    assert.ok(part.length > 1 && part.length <= 9 && part.includes(hint.cell), record);
    assert.equal(tab.said[0].replace(/row|column/, "line"), id.replace(/row|column/, "line"));
  }
});

test("a review shows the move, then the punishment, then the better move, and a reload keeps the thought", async () => {
  const tab = await (await againstComputer("A1 B2 C3 A2 B1 C2")).type("review");
  const look = () => [
    shown(tab),
    Object.keys(JSON.parse(JSON.stringify(tab.app.top.marks))).join(),
    tab.row.replace("NEXTTHOUGHT", tab.app.top.buttons[2].label.id),
  ];
  assert.deepEqual(look(), [
    "Move 5: you played B1 | Now Computer can force a win.",
    "mistake",
    "(earlier) (later) button.why done",
  ]);
  await (await tab.run("nextThought")).reload();
  assert.deepEqual(look(), [
    "Computer can answer at C2 | It completes a line and wins.",
    "mistake,reply",
    "earlier (later) button.better done",
  ]);
  await tab.type("C2");
  assert.deepEqual(look(), [
    "C2 would hold the tie | It blocks O’s line and makes a threat, so O must answer at C1.",
    "advice",
    "earlier (later) button.tryAgain done",
  ]);
  assert.equal((await tab.type("earlier")).said[0], "review.youPlayed");
});

test("a review names the two at one screen, and praises whoever beat the computer cleanly", async () => {
  const tab = await (await (await pAndQ()).play(X_WINS)).type("review");
  assert.match(shown(tab), /^Move \d: Q played B\d \| Now P can force a win\.$/);
  const won = await (await againstComputer(X_WINS)).type("review");
  assert.match(shown(won), /Computer played B1 \| Now you can force a win\. \| No mistake of yours/);
});

test("a review names nobody once a side has changed hands, and praises no lost game", async () => {
  const tab = await (await open()).play("A1 A2 B2 C3 B1 C1");
  assert.equal(shown(await tab.type("vs easy", "B3", "review")), "Move 2: O played A2 | Now X can force a win.");
  const lost = await open("4x4k3 B2 C3 B3 B1 B4", "review");
  assert.deepEqual([lost.said[0], lost.row], ["review.clean", "PRACTICE done"]);
});

test("where the better move is in doubt, a review says that the game may have been lost already", async () => {
  const tab = await (await open()).play("C1 B1 C2 B2 C3");
  const { ask } = tab;
  tab.ask = async (...question) => {
    const findings = await ask(...question);
    return { ...findings, slips: findings.slips.map((slip) => ({ ...slip, mayBeLost: true })) };
  };
  for (const line of ["review", "better"]) await tab.type(line);
  assert.equal(tab.said.at(-1), "review.mayBeLost");
});

test("a review from the middle of a game takes the whole of it", async () => {
  const tab = await (await open()).play(LOST);
  await (await tab.run("goTo", "2")).type("review");
  assert.deepEqual([tab.argsOf("review.played").number, tab.app.top.card.chart.standings.length], [3, 7]);
});

test("a clean game gets praise and a next step, and no flat chart", async () => {
  const tab = await (await againstComputer(TIE, "hard")).type("review");
  assert.deepEqual([tab.said[0], tab.row, tab.app.top.card.chart], ["review.praise", "OPPONENT done", false]);
  await tab.run("opponent", tab.app.top.buttons[0].argument);
  assert.deepEqual([tab.where, tab.seats[1], tab.moves], ["play", "level.best O", ""]);
  assert.equal((await open("B2", "A1", "review")).row, "PRACTICE done");
});

test("five ties between two people lead to the next game", async () => {
  const tab = await open();
  for (let ties = 0; ties < 5; ties++) {
    assert.ok(!tab.row.includes("takeOffer"));
    await (await tab.type("rematch")).play(TIE);
  }
  assert.equal((await tab.run("takeOffer")).app.play.match.variant, "vanishing");
});

test("the headline names the winner, except between two unnamed players", async () => {
  const games = [
    await (await open()).play(X_WINS),
    await (await pAndQ()).play(X_WINS),
    await againstComputer(X_WINS),
    await againstComputer(LOST),
  ];
  assert.deepEqual(
    games.map((tab) => tab.browser.language.say(tab.app.status.headline)),
    ["Player X Wins!!!!", "P won!", "You beat Easy!", "The computer won"],
  );
});
