// A JavaScript program that uses what docs/api.md shows. It runs beside the installed package and links.tsv.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { convert, Engine, Game, TicTacToe } from "tictactoe";

const BUDGET = { nodes: 10_000 };

/** Later releases may add fields, at any depth. */
function has(actual, expected) {
  if (typeof expected !== "object" || expected === null) return assert.equal(actual, expected);
  assert.equal(Object.getPrototypeOf(actual), Object.getPrototypeOf(expected));
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length);
  for (const [key, value] of Object.entries(expected)) has(actual[key], value);
}

await init();

const game = Game.fromRecord("classic B2");
has(game.play("B2"), { ok: false, message: "B2 is taken by X." });
has([game.play(null).ok, game.play("A1").ok], [false, true]);
game.undo();
has([game.record(), game.link(), game.snapshot().status], ["classic B2", "#classic/B2", "playing"]);
game.redo();
has(game.record(), "classic B2 A1");
for (const row of readFileSync("links.tsv", "utf8").trim().split("\n")) {
  const [link, record] = row.split("\t");
  has(Game.fromLink(`https://example.org/${link}`).record(), record);
}

const engine = new Engine();
const won = { value: "win", plies: 1, percent: 100 };
for (const position of ["A1 B2 A2 A3 C2", Game.fromRecord("A1 B2 A2 A3 C2")]) {
  has(engine.analyze(position, { ms: 50 }), { best: "C1", ...won });
  has(engine.lines(position, 1, BUDGET), [{ moves: ["C1"], depth: 1, ...won }]);
  has(engine.choose(position, "best", BUDGET, 1), "C1");
  has(engine.values(position, BUDGET), [{ cell: "B1" }, { cell: "B3" }, { cell: "C1", ...won }, { cell: "C3" }]);
  has(engine.hint(position, BUDGET), {
    cell: "C1",
    reason: "wins",
    cells: [],
    lines: [["A3", "B2", "C1"]],
    text: "It completes a line and wins.",
  });
}
has(engine.analyze("classic", BUDGET), { value: "draw", plies: null, percent: 50 });

has(engine.review("A1 A2 B2", BUDGET), {
  standings: ["draw", "draw", "win", "win"].map((value) => ({ value })),
  mistakes: [{ played: "A2", better: { cell: "B2" }, reply: { value: "win" } }],
  decisive: 0,
});
has(engine.puzzleAt("A1 A2 B2 C3").answers[1], { cell: "B1", correct: true });
assert.match(engine.puzzle("misere", 1).record, /^misere /);
has([convert("h8h7"), convert("gomoku H8", "sgf")], ["gomoku H8 I8", "(;FF[4]GM[4]SZ[15]RU[Freestyle];B[hh])"]);

for (const misuse of [
  () => new Game("chess"),
  () => Game.fromRecord("B2 B2"),
  () => engine.analyze("B2", {}),
  () => engine.choose("B2", "god", BUDGET, 1),
  () => engine.choose("B2", "easy", BUDGET, -1),
  () => engine.lines("B2", 401, BUDGET),
  () => engine.loadNetwork(new Uint8Array(9)),
]) {
  assert.throws(misuse, { name: "Error" });
}

const board = new TicTacToe();
has(
  ["A1", "B2", "B2", "C3"].map((position) => board.play(position)),
  [true, true, false, true],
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
