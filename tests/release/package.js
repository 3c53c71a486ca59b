// A JavaScript program that uses every export of `ab50640`. It runs beside the installed package and links.tsv.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { Engine, Game, initSync, TicTacToe } from "tictactoe";

const BUDGET = { nodes: 10_000 };

/** Later releases may add fields, at any depth. */
function has(actual, expected) {
  if (typeof expected !== "object" || expected === null) return assert.equal(actual, expected);
  assert.equal(Object.getPrototypeOf(actual), Object.getPrototypeOf(expected));
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length);
  for (const [key, value] of Object.entries(expected)) has(actual[key], value);
}

assert.ok((await init()).memory instanceof WebAssembly.Memory);
assert.ok(initSync({ module: readFileSync(new URL(import.meta.resolve("tictactoe/tictactoe_bg.wasm"))) }).memory);

const game = new Game();
has(game.play("b2"), { ok: true, cell: "B2" });
has(game.play("B2"), { ok: false, cause: "taken", message: "B2 is taken by X." });
game.play("A1");
has([game.undo(), game.redo(), game.redo(), game.undo()], [true, true, false, true]);
has([game.record(), game.link(), game.legalMoves().length], ["classic B2", "#classic/B2", 8]);
has(`${game}`, "  1 2 3\nA  | | \n  -----\nB  |X| \n  -----\nC  | | \n");
has(game.snapshot(), {
  ...{ variant: "classic", rows: 3, columns: 3, lineLength: 3, misere: false, exact: false },
  cells: [Array(3).fill(null), [null, "X", null], Array(3).fill(null)],
  ...{ status: "playing", turn: "O", legal: game.legalMoves(), moves: ["B2"], undone: ["A1"] },
  ...{ lines: [], boards: [], sends: [] },
});
game.play("C3");
has(game.redo(), false);
has(Game.fromRecord("misere A1 B1 A2 B2 A3").snapshot(), { status: "O", misere: true, lines: [["A1", "A2", "A3"]] });
has(new Game("4x6k5-exact").snapshot(), { rows: 4, columns: 6, lineLength: 5, exact: true });
const { boards, sends } = Game.fromRecord("ultimate E5").snapshot();
has(boards[4], { name: "centre", cells: "D4 D5 D6 E4 E5 E6 F4 F5 F6".split(" "), status: "playing", playable: true });
has(sends[0], { cell: "D4", boards: [0] });

for (const [record, move, cause] of [
  ["B2", "", "empty"],
  ["B2", "2,2", "not-a-coordinate"],
  ["B2", null, "not-a-coordinate"],
  ["B2", "D1", "off-board"],
  ["ultimate A2", "I9", "wrong-board"],
  ["ultimate E4 E2 E6 E8 E5", "D4", "closed-board"],
  ["A1 B1 A2 B2 A3", "C3", "game-over"],
]) {
  has(Game.fromRecord(record).play(move), { ok: false, cause });
}
for (const row of readFileSync("links.tsv", "utf8").trim().split("\n")) {
  const [link, record] = row.split("\t");
  has(Game.fromLink(`https://example.org/${link}`).record(), record);
}

const engine = new Engine();
const won = { value: "win", plies: 1, percent: 100 };
for (const position of ["A1 B2 A2 A3 C2", Game.fromRecord("A1 B2 A2 A3 C2"), { record: () => "A1 B2 A2 A3 C2" }]) {
  has(engine.analyze(position, { ms: 50 }), { best: "C1", ...won });
  has(typeof engine.analyze(position, BUDGET).nodes, "number");
  has(engine.choose(position, "best", BUDGET, Number.MAX_SAFE_INTEGER), "C1");
  has(engine.values(position, BUDGET), [{ cell: "B1" }, { cell: "B3" }, { cell: "C1", ...won }, { cell: "C3" }]);
  has(engine.hint(position, BUDGET), {
    ...{ cell: "C1", reason: "wins", cells: [], lines: [["A3", "B2", "C1"]], ...won },
    ...{ text: "It completes a line and wins.", outlook: "O can win in 1 move" },
  });
}
has(engine.analyze("classic", BUDGET), { value: "draw", plies: null, percent: 50 });
const over = "A1 B1 A2 B2 A3";
has([engine.analyze(over, BUDGET), engine.hint(over, BUDGET), engine.values(over, BUDGET)], [null, null, []]);
has([engine.choose(over, "easy", BUDGET, 0), engine.puzzleAt(over)], [null, null]);

const done = [];
const review = engine.review("A1 A2 B2", BUDGET, (count) => done.push(count));
has(done, [1, 2, 3]);
has(review, {
  standings: ["draw", "draw", "win", "win"].map((value) => ({ value })),
  mistakes: [{ number: 2, player: "O", played: "A2", better: { cell: "B2", value: "draw" } }],
  decisive: 0,
});
assert.match(review.mistakes[0].text, /^After A2, /);
has(engine.review("B2", BUDGET), { mistakes: [], decisive: null });

const puzzle = engine.puzzleAt("A1 A2 B2 C3");
has(puzzle, { record: "classic A1 A2 B2 C3", winIn: 2, text: "X to play and win in 2 moves" });
has(puzzle.answers[1], { cell: "B1", correct: true });
has([typeof puzzle.answers[1].text, engine.puzzleAt("A1").winIn], ["string", null]);
assert.match(engine.puzzle("misere", 1).record, /^misere /);

for (const [misuse, message] of [
  [() => new Game("chess"), /^That is not a known game/],
  [() => new Game(3), /^Expected a string/],
  [() => Game.fromRecord("B2 B2"), /^Move 2 \(B2\): B2 is taken by X\.$/],
  [() => Game.fromLink("#chess"), /^"chess": That is not a known game/],
  [() => engine.analyze(7, BUDGET), /^Expected a Game or a record/],
  [() => engine.analyze("B2", {}), /budget/],
  [() => engine.choose("B2", "god", BUDGET, 1), /^The levels are/],
  [() => engine.choose("B2", "easy", BUDGET, -1), /seed/],
]) {
  assert.throws(misuse, { name: "Error", message });
}

const board = new TicTacToe();
has(
  ["A1", "B2", "B2", "5", "C3"].map((position) => board.play(position)),
  [true, true, false, false, true],
);
has([board.getPlayer(), board.won(), board.stalemate()], ["X", true, false]);
board.switchTurn();
has([board.getPlayer(), board.won()], ["O", false]);
const printed = [];
const { log } = console;
console.log = (text) => printed.push(text);
board.print();
board.printBoard();
has(printed, [board.toString(), board.toString()]);

for (const each of [game, engine, board]) each.free();
log("kept");
