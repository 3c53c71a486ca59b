import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { eventually } from "../support/webdriver.js";
import { folder, JAVA, tictactoe } from "./program.js";

/** Writes a player in the shell's language, and gives its command. */
function script(name, text) {
  writeFileSync(join(folder, name), text);
  return `sh ${name}`;
}

const games = ({ out }) => out.trim().split("\n").map(JSON.parse);

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const BEST = new Map();
/** The mover's value, from -1 to 1, and a move that gets it. */
function solve(board, mover) {
  if (LINES.some((line) => [...line].every((index) => board[index] !== "." && board[index] === board[line[0]])))
    return [-1];
  if (!board.includes(".")) return [0];
  const after = (index) => board.slice(0, index) + mover + board.slice(index + 1);
  const free = [...board].flatMap((mark, index) => (mark === "." ? index : []));
  const tried = () => free.map((index) => [-solve(after(index), mover === "X" ? "O" : "X")[0], index]);
  if (!BEST.has(board)) BEST.set(board, tried().sort((a, b) => b[0] - a[0])[0]);
  return BEST.get(board);
}

/** A perfect player, but for the boards in `slips`. */
function perfect(name, slips = {}) {
  solve(".........", "X");
  const cases = [...BEST].map(([board, [, index]]) => {
    const rows = board.match(/.../g).join("/");
    return `${rows}) echo ${slips[rows] ?? `${"ABC"[Math.floor(index / 3)]}${(index % 3) + 1}`};;`;
  });
  return script(name, `while read turn board rest; do case $board in\n${cases.join("\n")}\nesac; done`);
}

before(() => {
  cpSync("docs/starters", folder, { recursive: true });
  execFileSync("javac", ["Bot.java"], { cwd: folder });
});

test("the starters play a round robin, with marks swapped, and each record replays to its result", async () => {
  const players = [`${JAVA} Bot`, "python3 bot.py", "best"];
  const run = await tictactoe("match", "classic", "--games", "2", "--json", ...players);
  const played = games(run);
  assert.deepEqual(
    played.map(({ x, o }) => `${players.indexOf(x)}${players.indexOf(o)}`),
    ["01", "10", "02", "20", "12", "21"],
  );
  for (const { record, result, cause } of played) {
    const { status } = JSON.parse(execFileSync(process.env.PROGRAM, ["analyze"], { input: record }));
    assert.deepEqual([result, cause], [status, undefined]);
  }
  assert.match(run.err, /^Game 1 of 6: .*^Game 6 of 6: /ms);
});

test("the table has the best first, and a seed repeats it", async () => {
  const words = ["match", "classic", "--seed", "1", "easy", "best"];
  const { out } = await tictactoe(...words);
  assert.match(
    out,
    /^player +points +won +tied +lost +v 1 +v 2\n1\. best +[\d.]+ +\d+ +\d+ +0 +- +\d+-\d+-0\n2\. easy/,
  );
  assert.equal((await tictactoe(...words)).out, out);
});

test("a player is sent the line that the docs show, in any game, and its case, line endings and chatter are forgiven", async () => {
  const loud = 'head -c 300000 /dev/zero >&2; printf "\\r\\n%s\\r\\n" "$(echo $legal | cut -d, -f1 | tr A-Z a-z)"';
  const player = script(
    "loud",
    `while read turn board legal record; do echo "$turn $board $legal $record" >> seen; ${loud}; done`,
  );
  for (const variant of ["classic", "ultimate"]) {
    const [{ cause }] = games(await tictactoe("match", variant, "--games", "1", "--json", player, player));
    assert.equal(cause, undefined);
  }
  const seen = readFileSync(join(folder, "seen"), "utf8").split("\n");
  assert.deepEqual(seen.slice(0, 2), [
    "X .../.../... A1,A2,A3,B1,B2,B3,C1,C2,C3 classic",
    "O X../.../... A2,A3,B1,B2,B3,C1,C2,C3 classic A1",
  ]);
});

test("a crash, silence, an illegal move or endless output loses that game with its cause, and the rest go on", async () => {
  const faults = {
    "echo first >&2; echo oops >&2; exit 3": /crashed.*3.*standard error ends:\n +first\n +oops$/,
    "sleep 1; echo B2; sleep 60": /silent for 50 ms/,
    "while read line; do echo B2; done": /illegal move, "B2": B2 is taken by X/,
    "read line; echo B2; no-such-program": /crashed.*127/,
    "read line; echo B2": /exited before the game was over/,
    "yes | tr -d '\\n'": /illegal move, "y{40}…"/,
  };
  for (const [player, cause] of Object.entries(faults)) {
    const run = await tictactoe("match", "classic", "--games", "1", "--ms", "50", "--json", player, "easy", "best");
    const [first, second, third] = games(run);
    assert.deepEqual([run.code, first.result, second.result, third.cause], [0, "O", "O", undefined]);
    assert.match(first.cause, cause);
  }
});

/** A process that has been killed may wait for ever to be reaped, where nothing does that. */
function isRunning(id) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", id], { encoding: "utf8" }).trim().startsWith("Z");
  } catch (error) {
    if (error.status !== 1) throw error;
    return false;
  }
}

test("no process is left behind, not even a player's child, after a game or after Ctrl-C", async () => {
  for (const [file, answer] of Object.entries({ ended: "echo nonsense", interrupted: "" })) {
    const player = `trap '' INT TERM; sleep 600 & echo $$ $! > new; mv new ${file}; ${answer}\nwait`;
    const run = tictactoe("match", "classic", "--games", "1", "--ms", "60000", player, "easy");
    await eventually(() => assert.ok(existsSync(join(folder, file))));
    const ids = readFileSync(join(folder, file), "utf8").trim().split(" ");
    if (!answer) {
      assert.deepEqual(ids.map(isRunning), [true, true]);
      run.child.kill("SIGINT");
    }
    assert.equal((await run).code, answer ? 0 : 130);
    await eventually(() => assert.deepEqual(ids.map(isRunning), [false, false]));
  }
});

test("check --player proves that a perfect player never loses, and finds the one line that beats another", async () => {
  const sound = await tictactoe("check", "--player", perfect("perfect"));
  assert.deepEqual([sound.code, /It never loses/.test(sound.out)], [0, true]);
  const { code, out } = await tictactoe("check", "--player", perfect("flawed", { "..X/.O./X..": "A1" }));
  assert.equal(code, 1);
  assert.match(out, /As O it loses this game:\s+classic A3 B2 C1 A1 C3 /);
});

test("check --player shows a game that a starter loses, and a forfeit with its cause", async () => {
  assert.match((await tictactoe("check", "--player", "python3 bot.py")).out, /loses this game:\s+classic B2 /);
  assert.match((await tictactoe("check", "--player", "echo Z9")).out, /illegal move, "Z9"/);
});

test("bad arguments are refused before anything is run", async () => {
  for (const words of ["match classic best", "match chess easy best", "match classic --games 0 easy best", "check"])
    assert.equal((await tictactoe(...words.split(" "))).code, 2, words);
});
