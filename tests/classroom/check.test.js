import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { folder, JAVA, tictactoe } from "./program.js";

const RIGHT = readFileSync("tests/classroom/TicTacToe.java", "utf8");
const RESULTS = ["X wins", "X loses", "stalemate"];

/** What is changed in the right program, the cases that then fail, and what the report says. */
const MISTAKES = {
  OneDiagonal: [
    " || holds(0, 2, 1, -1)",
    "",
    ["X wins", "X loses"],
    /A3 A1 B2 A2 C1:\s+Expected a win for X: +Got O's prompt/,
  ],
  NoColumns: ["if (holds(0, i, 1, 0)) return true;", "", ["X wins", "X loses"], /Expected a win for O/],
  LastRow: ["i < 3", "i < 2", ["X wins", "X loses"], /After typing C3 A1 C2 B2 C1/],
  OnlyX: ["!= player) return", "!= 'X') return", ["X loses"], /Expected a win for O/],
  WrongWinner: ['"Player " + game.player', '"Player X"', ["X loses"], /Got a win for X/],
  FullBoardFirst: ["game.won() ?", "!game.stalemate() ?", ["X wins"], /Expected a win for X: +Got a stalemate/],
  Overwrites: [
    "if (board[row][column] != ' ') return false;",
    "",
    ["an illegal move"],
    /B2 B2:\s+Expected the refusal: +Got this board/,
  ],
  OwnCell: [
    "board[row][column] != ' '",
    "board[row][column] == (player == 'X' ? 'O' : 'X')",
    ["an illegal move"],
    /typing B2 B2 A1 B2:/,
  ],
  LosesTurn: [
    'Enter your move.");',
    'Enter your move."); game.switchTurn();',
    ["an illegal move"],
    /Expected O's prompt: +Got X's prompt/,
  ],
  OffTheBoard: ["row > 2 ||", "row > 3 ||", ["an illegal move"], /typing D1:.*It crashed.*ArrayIndexOutOfBounds/s],
  ShortWord: ["if (position.length() != 2) return false;", "", ["an illegal move"], /hello A:.*It crashed/s],
  NoLastBoard: ["game.print(); // The last board.", "", RESULTS, /Expected this board: +Got a win for X/],
  Transposed: [
    "board[row][column] = player",
    "board[column][row] = player",
    ["a legal move", "an illegal move", ...RESULTS],
    /A {2}\|X\| +A {2}\| \|\n/,
  ],
  AsksOnce: [
    "while (!game.play(input.next()))",
    "String word = input.next(); while (!game.play(word))",
    ["an illegal move"],
    /prints without end/,
  ],
  LastRowOnly: [
    "for (char[] row : board)",
    "for (char[] row : new char[][] {board[1], board[2]})",
    ["stalemate"],
    /Got a stalemate/,
  ],
  ToStandardError: [
    'System.out.println("Illegal',
    'System.err.println("Illegal',
    ["an illegal move"],
    /standard error ends:\s+Illegal/,
  ],
  Hangs: ["game.print(); //", "while (!game.won()) Thread.sleep(99); game.print(); //", ["stalemate"], /It hangs/],
};

const FORGIVEN = {
  Right: [],
  NewScanners: [["input.next()", "new Scanner(System.in).nextLine()"]],
  Loose: [
    ["Welcome to Tic-tac-toe", "Hello! X wins with three in a row. X begins:"],
    ['"|"', '"\\033[31m | \\033[0m"'],
    ['game.player + ":"', 'Character.toLowerCase(game.player) + " : \\r\\n"'],
    ["Illegal move. Enter", "ILLEGAL  MOVE. enter"],
    [" Wins!!!!", " wins!"],
  ],
};

before(() => {
  const mistaken = Object.entries(MISTAKES).map(([name, [old, changed]]) => [name, [[old, changed]]]);
  const files = [...mistaken, ...Object.entries(FORGIVEN)].map(([name, changes]) => {
    assert.ok(
      changes.every(([old]) => RIGHT.includes(old)),
      name,
    );
    const source = changes.reduce((text, change) => text.replaceAll(...change), RIGHT);
    writeFileSync(join(folder, `${name}.java`), source.replaceAll("TicTacToe", name));
    return `${name}.java`;
  });
  execFileSync("javac", files, { cwd: folder });
});

const ALL_PASS =
  "pass  a legal move\npass  an illegal move\npass  X wins\npass  X loses\npass  stalemate\n5 of 5 cases pass.\n";

for (const name of Object.keys(FORGIVEN)) {
  test(`${name} passes the five cases`, async () => {
    assert.deepEqual(await tictactoe("check", `${JAVA} ${name}`), { code: 0, out: ALL_PASS, err: "" });
  });
}

test("our own program passes, which echoes; so does one whose output is held back until it exits", async () => {
  const hold = "process.stdout.write(require('fs').readFileSync(0))";
  for (const command of [`"${process.env.PROGRAM}"`, `"${process.env.PROGRAM}" | node -e "${hold}"`])
    assert.equal((await tictactoe("check", command)).out, ALL_PASS);
});

for (const [name, [, , failing, report]] of Object.entries(MISTAKES)) {
  test(`the mistake ${name} is caught`, async () => {
    const { code, out } = await tictactoe("check", `${JAVA} ${name}`);
    assert.deepEqual([code, [...out.matchAll(/^FAIL {2}(.*)/gm)].map(([, each]) => each)], [1, failing], out);
    assert.match(out, report);
  });
}

test("a command that does not exist is said to be that, once", async () => {
  const { code, out, err } = await tictactoe("check", "no-such-program");
  assert.deepEqual([code, out], [1, ""]);
  assert.match(err, /^tictactoe: "no-such-program" could not be started/);
});
