import assert from "node:assert/strict";
import test from "node:test";
import { readProgress, streakOf } from "../../www/model/saves/progress.js";
import { Browser } from "./browser.js";

const DAY = 86_400_000;
const TASK = {
  record: "classic A1 B1 A2 B2",
  goal: { id: "puzzle.win", args: { player: "X" } },
  kind: "win",
  solutions: [{ cell: "A3", reason: "wins", why: [] }],
};

/** A tab whose engine always sets one puzzle, and rules on other moves as it is told. */
function open(browser = new Browser()) {
  const tab = Object.assign(browser.open(), { stages: [], ruling: "wrong" });
  tab.ask = async (service, { stage }) => {
    if (service === "puzzle") tab.stages.push(stage);
    return service === "puzzle" ? TASK : { ruling: tab.ruling, why: { id: "move.none", args: {} }, reply: null };
  };
  tab.enter = async (...lines) => {
    for (const line of lines) {
      tab.type(line);
      await new Promise(setImmediate);
    }
    return tab.status;
  };
  return tab;
}
const progress = (tab) => readProgress(tab.table.library);

test("puzzles get harder with success, and easier after a slip", async () => {
  const tab = open();
  assert.match(await tab.enter("practice", "A3", "next", "A3", "next", "A3"), /3 puzzles.*harder/);
  await tab.enter("next", "C1", "C2", "A3", "next");
  assert.deepEqual(tab.stages, [1, 1, 1, 2, 1]);
  assert.match(await tab.enter("answer", "A3"), /with help/);
  tab.reload();
  assert.equal(progress(tab).solved, 4);
});

test("a move that is only unproved is not called wrong, and costs nothing", async () => {
  const tab = Object.assign(open(), { ruling: "unproved" });
  assert.match(await tab.enter("practice", "C1"), /^C1 may work/);
  await tab.enter("A3");
  assert.deepEqual(progress(tab).points, { classic: 1 });
});

test("the streak counts days in a row, and today's puzzle counts once", async () => {
  const tab = open();
  await tab.enter("daily", "C1");
  tab.reload();
  assert.match(await tab.enter("daily", "A3"), /1 wrong move/);
  await tab.enter("daily", "A3", "share");
  assert.match(tab.copied, / ❌✅ /);
  tab.browser.time += DAY;
  assert.match(await tab.enter("daily", "A3"), /2 days in a row/);
  const { solved, day } = progress(tab);
  assert.deepEqual([solved, streakOf(progress(tab), day + 1), streakOf(progress(tab), day + 2)], [2, 2, 0]);
  tab.browser.time += 3 * DAY;
  await tab.enter("daily", "A3");
  assert.deepEqual([progress(tab).streak, progress(tab).longest], [1, 2]);
});
