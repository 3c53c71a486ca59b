import assert from "node:assert/strict";
import test from "node:test";
import { Browser, DAY } from "./browser.js";

const TASK = {
  record: "classic A1 B1 A2 B2",
  goal: { id: "puzzle.win", args: { player: "X" } },
  kind: "win",
  solutions: [{ cell: "A3", reason: "wins", why: [] }],
};

/** A tab whose engine always sets one puzzle, and rules on other moves as it is told. */
async function open(browser = new Browser()) {
  const tab = Object.assign(await browser.open(), { asked: [], ruling: "wrong" });
  tab.ask = async (service, request) => {
    if (service === "puzzle") tab.asked.push(request);
    return service === "puzzle" ? TASK : { ruling: tab.ruling, why: { id: "move.none", args: {} }, reply: null };
  };
  return tab;
}
const figures = ({ progress }) => [progress.solved, progress.streak, progress.longest];
const THREE = ["practice", "A3", "next", "A3", "next", "A3"];

test("puzzles get harder with success and easier after a slip, and each change is said", async () => {
  const tab = await (await open()).type(...THREE);
  assert.deepEqual(tab.said.slice(-1), ["puzzle.harder"]);
  assert.ok((await tab.type("next", "C1")).said.includes("puzzle.easier"));
  await tab.type("C2", "A3", "next");
  assert.deepEqual(
    tab.asked.map(({ stage }) => stage),
    [1, 1, 1, 2, 1],
  );
  assert.equal((await tab.reload()).progress.solved, 4);
});

test("looking costs nothing, and that it does not count is said first", async () => {
  const tab = await open();
  assert.ok((await tab.type("practice")).said.includes("puzzle.whatCounts"));
  await tab.type(...THREE, "next", "study", "done", "A3");
  assert.equal(tab.said[0], "puzzle.solvedWithHelp");
  await tab.type("next", "answer", "A3");
  assert.deepEqual([tab.progress.solved, tab.progress.stage("classic")], [3, 2]);
});

test("a move that is only unproved is neither wrong nor a solution, and costs nothing", async () => {
  const tab = Object.assign(await open(), { ruling: "unproved" });
  assert.equal((await tab.type("practice", "C1")).said[0], "puzzle.unproved");
  assert.deepEqual([tab.progress.solved, tab.app.top.acceptsMoves], [0, true]);
  assert.equal((await tab.type("A3", "next", "A3", "next", "A3")).progress.stage("classic"), 2);
});

test("a reload shows the same puzzle, of the same game", async () => {
  const tab = await (await open()).type("practice");
  await tab.run("puzzlesFrom", "gomoku");
  await tab.reload();
  assert.deepEqual([tab.where, tab.app.top.source.variant, tab.asked.length], ["play puzzle", "gomoku", 2]);
});

test("the streak counts days in a row, and today's puzzle counts once", async () => {
  const tab = await (await open()).type("daily", "C1");
  assert.equal((await (await tab.reload()).type("A3")).argsOf("daily.misses").count, 1);
  await tab.type("daily", "A3", "share");
  assert.match(tab.copied, / ❌✅ /);
  tab.browser.time += DAY;
  assert.equal((await tab.type("daily", "A3")).argsOf("daily.streak").count, 2);
  tab.browser.time += 2 * DAY;
  assert.deepEqual(
    [figures(tab), figures(await tab.type("daily", "A3"))],
    [
      [2, 0, 2],
      [3, 1, 2],
    ],
  );
});

test("today's puzzle says beforehand that help keeps the streak, and it does", async () => {
  const tab = await open();
  for (const [day, help] of [["answer"], ["study", "done"]].entries()) {
    assert.ok((await tab.type("daily")).said.includes("daily.whatCounts"));
    assert.equal((await tab.type(...help, "A3")).progress.streak, day + 1);
    tab.browser.time += DAY;
  }
});

test("a puzzle that was left open overnight keeps its own day's result", async () => {
  const old = await (await open()).type("daily");
  old.browser.time += DAY;
  const fresh = await (await open(old.browser)).type("daily", "A3");
  await old.browser.settle();
  assert.equal((await old.type("C1", "A3")).said[0], "daily.solvedEarlier");
  await old.browser.settle();
  assert.deepEqual([(await fresh.type("daily", "A3")).said[2], figures(fresh)], ["daily.clean", [2, 2, 2]]);
});

test("a date that goes back, or was a month ahead, loses nothing and doubles nothing", async () => {
  const tab = await open();
  const solveAfter = async (days) => {
    tab.browser.time += days * DAY;
    return figures(await tab.type("daily", "A3"));
  };
  await solveAfter(0);
  await solveAfter(1);
  assert.deepEqual(await solveAfter(-1), [2, 1, 2]);
  assert.deepEqual(await solveAfter(30), [3, 1, 2]);
  assert.deepEqual(await solveAfter(-28), [4, 3, 3]);
});

test("a backup adds up the puzzles of two browsers, once", async () => {
  const [one, other] = [await (await open()).type(...THREE), await (await open()).type("practice")];
  for (let count = 0; count < 16; count++) await other.type("A3", "next");
  const file = await one.backUp();
  await (await other.openFile(file)).openFile(file);
  assert.equal(other.progress.solved, 19);
});

test("each game has its own puzzle of the day, and any of them keeps the streak", async () => {
  const [tab, asked] = [await open(), []];
  const { ask } = tab;
  tab.ask = (service, request, options) => {
    if (service === "puzzle") asked.push(request.variant);
    return ask(service, request, options);
  };
  await tab.type("daily", "A3", "done", "play misere", "daily");
  assert.ok(tab.said.includes("daily.whatCounts"));
  await tab.type("A3");
  assert.deepEqual(figures(tab), [2, 1, 1]);
  await tab.visit("#daily/ultimate");
  assert.deepEqual(asked, ["classic", "misere", "ultimate"]);
});

test("practice begins with a win in one and a block", async () => {
  for (const variant of ["classic", "5x5k4", "gomoku"]) {
    const [tab, reasons] = [await (await new Browser().open()).type(`play ${variant}`), []];
    const { ask } = tab;
    tab.ask = (service, request, options) => ask(service, { ...request, isReal: true }, options);
    for (const word of ["practice", "next"])
      reasons.push((await tab.type(word)).app.top.write().step.task.solutions[0].reason);
    assert.deepEqual(reasons, ["wins", "blocks"], variant);
  }
});

/** A tab in practice at real puzzles. */
async function practising(variant) {
  const tab = await (await new Browser().open()).type(`play ${variant}`);
  const { ask } = tab;
  tab.ask = (service, request, options) => ask(service, { ...request, isReal: true }, options);
  return tab.type("practice");
}
const taskOf = (tab) => tab.app.top.write().step.task;
async function solve(tab) {
  while (taskOf(tab)) await tab.type(taskOf(tab).solutions[0].cell);
}

test("up to the last stage no puzzle is another one turned or mirrored, nor the empty board", async () => {
  const turned = (cells) => cells.map((_, row) => cells.map((marks) => marks[row]).toReversed());
  for (const variant of ["classic", "misere"]) {
    const [tab, seen] = [await practising(variant), new Set()];
    for (let count = 0; count < 24; count++) {
      let { cells } = tab.app.top.position.snapshot;
      assert.ok(!seen.has(JSON.stringify(cells)) && tab.moves !== "", `${variant} ${tab.moves}`);
      for (let turns = 0; turns < 4; turns++, cells = turned(cells))
        seen.add(JSON.stringify(cells)).add(JSON.stringify(cells.toReversed()));
      await solve(tab);
      // Coming back, the seeds start again, so only what was saved keeps the puzzles apart.
      await (count % 5 === 4 ? tab.type("done", "practice") : tab.type("next"));
    }
    assert.equal(tab.progress.stage(variant), 5);
  }
});

test("a wrong move leaves the task on show, and a win is explained by its idea", async () => {
  const tab = await new Browser().open();
  const { ask } = tab;
  const fork = { ...TASK, record: "classic A1 C3 A3 A2", solutions: [{ cell: "C1", reason: "forks", why: [] }] };
  tab.ask = async (service, request, options) => (service === "puzzle" ? fork : ask(service, request, options));
  await tab.type("practice", "B3");
  assert.deepEqual([tab.said[0], tab.app.status.headline], ["puzzle.notThat", TASK.goal]);
  await solve(tab);
  assert.deepEqual(tab.said.slice(0, 2), ["puzzle.solved", "motif.forks"]);
});

test("a custom game has its own puzzles, or says that none was found", async () => {
  const tab = await practising("15x15k5-exact");
  assert.match(taskOf(tab).record, /^15x15k5-exact \w/);
  tab.ask = async () => null;
  assert.deepEqual([(await tab.type("next")).said[0], tab.row], ["puzzle.none", "(answer) nextPuzzle done"]);
});
