// The lessons, against a plain reference; and what is offered after a game.

import assert from "node:assert/strict";
import test from "node:test";
import { PRESETS } from "../../www/app/variants.js";
import { marksOf } from "../../www/coach/index.js";
import { LESSONS, lessonsOf } from "../../www/places/learn/lessons.js";
import { starsOf } from "../../www/places/learn/stars.js";
import { extras, rules } from "../support/rules.js";
import { Browser, open } from "./browser.js";
import { answer } from "./engine.js";

const ask = (service, request) => answer(service, request, {});
const snapshotOf = (record) => rules.positionAt(record).snapshot;
const other = (mark) => (mark === "X" ? "O" : "X");

/** A line game as a map from cells to marks, with no help from the engine. */
class Plain {
  constructor(record) {
    const { variant, rows, lineLength, misere, moves } = snapshotOf(record);
    const name = (row, column) =>
      row >= 0 && column >= 0 && row < rows && column < rows && `${"ABCDEFGHIJKLMNO"[row]}${column + 1}`;
    this.cells = Array.from({ length: rows * rows }, (_, index) => name(Math.floor(index / rows), index % rows));
    const line = (index, [down, right]) =>
      Array.from({ length: lineLength }, (_, step) =>
        name(Math.floor(index / rows) + down * step, (index % rows) + right * step),
      );
    const ways = [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ];
    this.lines = this.cells
      .flatMap((_, index) => ways.map((way) => line(index, way)))
      .filter((each) => each.every(Boolean));
    if (variant === "cube") {
      this.cells = snapshotOf(variant).legal;
      this.lines = this.cells.flatMap((cell) => extras.cubeLines(cell).filter(([first]) => first === cell));
    }
    this.marks = new Map(moves.map((cell, index) => [cell, "XO"[index % 2]]));
    this.misere = misere;
  }

  get turn() {
    return "XO"[this.marks.size % 2];
  }

  get empty() {
    return this.cells.filter((cell) => !this.marks.has(cell));
  }

  /** Where a mark would complete a line. */
  completions(mark) {
    const gaps = this.lines.map((line) => line.filter((cell) => this.marks.get(cell) !== mark));
    return [...new Set(gaps.filter((gap) => gap.length === 1 && !this.marks.has(gap[0])).flat())];
  }

  after(cell, look) {
    this.marks.set(cell, this.turn);
    const seen = look();
    this.marks.delete(cell);
    return seen;
  }

  makesFork(cell) {
    const mark = this.turn;
    return this.after(cell, () => this.completions(mark).length > 1 && this.completions(other(mark)).length === 0);
  }

  blocks = (cell) => this.after(cell, () => this.completions(this.turn).length === 0);

  stopsFork = (cell) => this.blocks(cell) && this.after(cell, () => !this.empty.some((reply) => this.makesFork(reply)));

  /** Whether the mover loses to perfect play after this. */
  loses(cell) {
    if (this.completions(this.turn).includes(cell)) return false;
    return this.after(
      cell,
      () => this.completions(this.turn).length > 0 || this.empty.some((reply) => this.wins(reply)),
    );
  }

  wins = (cell) => this.after(cell, () => this.empty.length > 0 && this.empty.every((reply) => this.loses(reply)));
}

const boardsOf = (record, mark) => snapshotOf(record).boards.filter(({ status }) => status === mark).length;
const takesBoard = (record, cell) => boardsOf(`${record} ${cell}`, snapshotOf(record).turn) > 0;
/** In the games that `Plain` cannot play. The native tests hold their rules to a reference. */
const winsAtOnce = (record, cell) => snapshotOf(`${record} ${cell}`).status === snapshotOf(record).turn;
const winsIn = (record) => snapshotOf(record).legal.filter((cell) => winsAtOnce(record, cell));

/** Where the last mover would win after each reply, unless some reply stops every win. */
function unstoppable(record) {
  const { legal } = snapshotOf(record);
  const isLost = (reply) =>
    snapshotOf(`${record} ${reply}`).legal.some((cell) => winsAtOnce(`${record} ${reply}`, cell));
  return legal.length > 0 && legal.every(isLost) ? legal.flatMap((reply) => winsIn(`${record} ${reply}`)) : [];
}

const makesLine = (game, cell) => game.completions(game.turn).includes(cell);

/** What each lesson's sentence says, as a test of a move. */
const IDEAS = {
  "idea.line": makesLine,
  "idea.four": makesLine,
  "idea.five": makesLine,
  "idea.block": (game, cell) => game.completions(other(game.turn)).includes(cell),
  "idea.fork": (game, cell) => game.makesFork(cell),
  "idea.openThree": (game, cell) => game.makesFork(cell),
  "idea.openFour": (game, cell) => game.makesFork(cell),
  "idea.stopFork": (game, cell) => game.stopsFork(cell),
  "idea.neverLose": (game, cell) => !game.loses(cell),
  "idea.noLine": (game, cell) => !makesLine(game, cell),
  "idea.noSafeCell": (game, cell) =>
    !makesLine(game, cell) && game.after(cell, () => game.empty.every((reply) => makesLine(game, reply))),
  "idea.marksThatStay": (_, cell, record) => snapshotOf(record).fading.length === 2 && winsAtOnce(record, cell),
  "idea.dropLine": (_, cell, record) => winsAtOnce(record, cell),
  "idea.throughLayers": (_, cell, record) =>
    snapshotOf(`${record} ${cell}`).lines.some(([first, , , last]) => last.charCodeAt(0) - first.charCodeAt(0) > 3),
  "idea.fadingMark": (_, cell, record) =>
    unstoppable(`${record} ${cell}`).includes(snapshotOf(`${record} ${cell}`).fading[0]),
  "idea.stack": (_, cell, record) => {
    const wins = [...new Set(unstoppable(`${record} ${cell}`))];
    return wins.length === 2 && wins[0][1] === wins[1][1];
  },
  "idea.takeBoard": (_, cell, record) => takesBoard(record, cell),
  "idea.sendSafely": (_, cell, record) =>
    !snapshotOf(`${record} ${cell}`).legal.some((reply) => takesBoard(`${record} ${cell}`, reply)),
};

test("Classic has five lessons and each other game two, of three to six positions", () => {
  assert.deepEqual(
    PRESETS.map(({ variant }) => lessonsOf(variant).filter((lesson) => lesson.variant === variant).length),
    [5, 2, 2, 2, 2, 2, 2, 2],
  );
  assert.ok(LESSONS.every(({ positions }) => positions.length >= 3 && positions.length <= 6));
});

for (const { id, variant, idea, aim, example, positions, isPlayedOut } of LESSONS) {
  test(`in ${id}, the moves that are accepted are just those that have its idea`, async () => {
    for (const [index, moves] of [example.replace(/ \w+$/, ""), ...positions].entries()) {
      const records = new Set();
      for (const symmetry of ["gomoku", "cube"].includes(variant) ? [0, 5 + (index % 3)] : [0, 1, 2, 3, 4, 5, 6, 7]) {
        const { record, right } = await ask("drill", { record: `${variant} ${moves}`, aim, symmetry });
        const [game, { legal }] = [
          !["ultimate", "vanishing", "drop"].includes(variant) && new Plain(record),
          snapshotOf(record),
        ];
        const wanted = legal.filter((cell) => IDEAS[idea](game, cell, record));
        assert.deepEqual(right.map(({ cell }) => cell).sort(), wanted.sort(), record);
        assert.ok(wanted.length > 0 && (wanted.length < legal.length || moves === ""), record);
        if (idea === "idea.fork") assert.deepEqual(game.completions(other(game.turn)), [], "a block would do");
        if (index === 0 && symmetry === 0) assert.ok(wanted.includes(example.split(" ").at(-1)));
        records.add(record);
      }
      assert.ok(records.size > 1 || isPlayedOut, "the board is never turned");
    }
  });
}

test("whoever follows only the lessons' rules cannot lose Classic, whichever move they allow is taken", () => {
  const game = new Plain("classic");
  const RULES = [
    (cell) => makesLine(game, cell),
    (cell) => IDEAS["idea.block"](game, cell),
    (cell) => game.makesFork(cell),
    (cell) => game.stopsFork(cell),
  ];
  const LIKED = [/B2/, /[AC][13]/, /./];
  const firstAllowed = (tests, cells) => tests.map((allows) => cells.filter(allows)).find((each) => each.length > 0);
  let endings = 0;
  const walk = (pupil) => {
    const allowed = game.turn === pupil && (firstAllowed(RULES, game.empty) ?? game.empty);
    const cells = allowed
      ? firstAllowed(
          LIKED.map((kind) => (cell) => kind.test(cell)),
          allowed,
        )
      : game.empty;
    for (const cell of cells) {
      assert.ok(game.turn === pupil || !makesLine(game, cell), `lost by ${[...game.marks.keys()]} ${cell}`);
      if (makesLine(game, cell) || game.empty.length === 1) endings++;
      else game.after(cell, () => walk(pupil));
    }
  };
  for (const pupil of "XO") walk(pupil);
  assert.ok(endings > 500, `${endings}`);
});

const stepOf = (tab) => tab.app.top.write().step;
const wrongMove = (tab) =>
  tab.app.top.position.snapshot.legal.find((cell) => !stepOf(tab).right.some((each) => each.cell === cell));

/** Plays right moves, and presses the board to go on, until the lesson is learned. */
async function finish(tab) {
  while (stepOf(tab).is !== "learned") await tab.run("move", stepOf(tab).right?.[0].cell ?? "A1");
  return tab;
}

test("every lesson can be finished on the board alone, and each leads to the next", async () => {
  const tab = await open();
  for (const { variant } of PRESETS) {
    await tab.type(`play ${variant}`, "lesson");
    for (const { id } of lessonsOf(variant)) {
      assert.deepEqual([tab.where, tab.app.top.lesson.id], ["play lesson", id]);
      await (await finish(tab)).type("next");
    }
    assert.equal(tab.where, "play lesson learn");
  }
  assert.deepEqual(tab.games, []);
});

test("a wrong move is punished on the board and tried again, and a second shows the answer", async () => {
  const tab = await open("lesson 2", "next");
  const [{ record }, [{ cell }], wrong] = [tab.app.top.position, stepOf(tab).right, wrongMove(tab)];
  await tab.type(wrong);
  const { mistake, reply, correct } = tab.app.top.marks;
  assert.deepEqual(
    [tab.app.top.position.record, mistake, reply.cell, reply.reason, correct],
    [record, wrong, cell, "wins", []],
  );
  await (await tab.reload()).type(wrong);
  assert.deepEqual(tab.app.top.marks.correct, [cell]);
  assert.equal((await tab.type("next")).said[0], "learn.playFirst");
});

test("Never lose has no hints, and a losing move starts that game again", async () => {
  const tab = await open("lesson 5", "next", "hint");
  assert.deepEqual([tab.app.top.marks.advice, tab.row], [undefined, "(hint) (goOn) done"]);
  await tab.type(wrongMove(tab));
  assert.equal(tab.said[0], "learn.wouldLose");
  await tab.type("next");
  assert.deepEqual([tab.moves, tab.app.top.done], ["B2", 0]);
});

test("what is learned goes into a backup, and merges", async () => {
  const [one, another] = [await finish(await open("lesson 1")), await finish(await open("lesson 2"))];
  await (await another.type("done")).openFile(await one.backUp());
  assert.equal((await another.type("lesson")).app.top.lesson.id, "fork");
  assert.equal((await another.type("lesson 9")).said[0], "learn.noSuchLesson");
  await (await (await another.type("done")).seat(0, "P")).seat(0, "Q");
  assert.equal((await another.type("lesson")).app.top.lesson.id, "line");
});

/** Plays a game against a computer whose moves are given too. Returns what the engine was told of earlier games. */
async function playOut(tab, moves, side = 0) {
  const [cells, { ask: usual }] = [moves.split(" "), tab];
  let outcomes;
  tab.ask = async (service, request, options) => {
    outcomes = request.outcomes;
    return service === "choose" ? cells[snapshotOf(request.record).moves.length] : usual(service, request, options);
  };
  if (side === 1) await tab.run("swap");
  for (const cell of cells.filter((_, index) => index % 2 === side)) await tab.type(cell);
  tab.ask = usual;
  return outcomes;
}

const [WIN, TIE] = ["A1 B1 A2 B2 A3", "A1 B2 A2 A3 C1 B1 B3 C2 C3"];
const LOSSES = { block: "A1 B2 C3 A2 B1 C2", stopFork: "A1 B2 C3 A3 C1 B1 C2", line: "A1 B1 A2 B2 C1 B3" };

test("a loss leads to the lesson for the mistake that decided it", async () => {
  for (const [id, moves] of Object.entries(LOSSES)) {
    const tab = await open("vs computer");
    await playOut(tab, moves, Number(id === "stopFork"));
    assert.equal(tab.row, "undo REMATCH takeOffer review");
    assert.equal((await tab.run("takeOffer")).app.top.lesson.id, id);
  }
});

test("a block that was missed when the game was lost already is not what decided it", async () => {
  const tab = await open("vs computer");
  await playOut(tab, "A2 A3 B1 C3 C2 B3");
  assert.equal((await tab.run("takeOffer")).app.top.lesson.id, "neverLose");
});

test("an offer that is passed over twice is not made again, and one that is taken is", async () => {
  const [tab, offered] = [await open("vs computer"), []];
  for (const isTaken of [true, false, true, false, false]) {
    await playOut(tab, LOSSES.block);
    offered.push(tab.row.includes("takeOffer"));
    if (isTaken) await tab.run("takeOffer");
    await tab.type("new");
  }
  assert.deepEqual(offered, [true, true, true, true, false]);
});

test("a run of wins or ties leads to a stronger level, and from Best to the next game", async () => {
  const tab = await open("vs hard");
  for (const moves of [WIN, TIE, TIE]) {
    assert.ok(!tab.row.includes("takeOffer"));
    await playOut(await tab.type("new"), moves);
  }
  assert.equal((await tab.run("takeOffer")).seats[1], "level.best O");
  for (const moves of [TIE, TIE, TIE]) await playOut(await tab.type("new"), moves);
  const stars = (level) => starsOf(tab.saves, tab.app.play.seats[0].id, "classic", level);
  assert.deepEqual(["medium", "hard", "best"].map(stars), [[], ["X"], ["X"]]);
  await tab.run("takeOffer");
  assert.deepEqual(
    [tab.app.play.match.variant, tab.seats[1], tab.said[0]],
    ["vanishing", "level.matched O", "seat.computer"],
  );
  assert.equal((await tab.type("play classic")).seats[1], "level.best O");
});

test("Computer seats Matched, which is told one person's results in one game", async () => {
  const tab = await (await (await new Browser().open()).seat(0, "P")).type("vs computer");
  assert.equal(tab.seats[1], "level.matched O");
  for (const moves of [WIN, LOSSES.block, TIE]) await playOut(await tab.type("new"), moves);
  assert.deepEqual(await playOut(await tab.type("new"), "A1 B1"), ["win", "loss", "tie"]);
  assert.deepEqual(await playOut(await tab.type("play misere"), "A1 B1"), []);
  await (await tab.type("play classic", "vs best", "vs friend")).seat(0, "Q");
  assert.equal((await tab.type("vs computer")).seats[1], "level.matched O");
  assert.deepEqual(await playOut(tab, "A1 B1"), []);
});

test("Look out marks the line that one is about to lose by, and only while it is on", async () => {
  const tab = await open();
  await tab.play("A1 B2 A2");
  assert.equal(marksOf(tab.app).dangers, undefined);
  await tab.run("toggle", "lookOut");
  assert.deepEqual([marksOf(tab.app).dangers, tab.said.includes("learn.block")], [[["A1", "A2", "A3"]], true]);
  await tab.run("toggle", "lookOut");
  assert.equal(marksOf(tab.app).dangers, undefined);
  const cases = {
    "classic A1 B1 A2 B2": null,
    "gomoku H7 A1 H8 A3 H9": "learn.stopLine H7,H8,H9 along H7,H8,H9",
    "misere A1 B2 A2 C1": "learn.avoid A3 along A1,A2,A3",
    "vanishing A1 B2 A2": "learn.block A3 along A1,A2,A3",
    "drop 11223": "learn.block F4 along F1,F2,F3,F4",
    "drop 11227373": "learn.avoid F4 along E1,E2,E3,E4",
  };
  for (const [record, expected] of Object.entries(cases)) {
    const danger = await ask("danger", { record });
    assert.equal(danger && `${danger.warning.id} ${danger.warning.args.cells} along ${danger.lines}`, expected, record);
  }
});
