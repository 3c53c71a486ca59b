import assert from "node:assert/strict";
import test from "node:test";
import { linesOf } from "../../www/model/lines.js";
import { Browser } from "./browser.js";

/** A tab whose engine never answers. */
function open(browser = new Browser()) {
  return Object.assign(browser.open(), { ask: () => new Promise(() => {}) });
}
const lines = (tab) => linesOf(tab.table.mode.game).map((line) => line.join(" "));
const board = (tab) => tab.table.mode.view.snapshot.moves.join(" ");

test("both sides move, nothing is scored, and the game is left as it was", () => {
  const tab = open().type("vs best", "A1", "study").play("B1 A2 B2 A3");
  assert.match(tab.status, /^Player X Wins/);
  assert.deepEqual([tab.type("done").moves, tab.score, tab.games], ["A1", [0, 0, 0], [["A1"]]]);
});

test("lines are promoted, deleted and restored, and all of it outlives a reload", () => {
  const tab = open().type("classic B2 A1 C3", "study", "back", "back", "A2", "A3");
  const reloaded = () => {
    tab.reload();
    tab.table.run("study", "resume");
    return lines(tab);
  };
  assert.deepEqual(lines(tab.type("promote")), ["B2 A2 A3", "B2 A1 C3"]);
  assert.deepEqual(reloaded(), ["B2 A2 A3", "B2 A1 C3"]);
  assert.deepEqual(lines(tab.type("back", "next line", "delete")), ["B2 A2 A3"]);
  assert.deepEqual(reloaded(), ["B2 A2 A3"]);
  assert.deepEqual(lines(tab.type("C1", "restore")), ["B2 A2 A3", "B2 A1 C3", "B2 C1"]);
  assert.equal(board(tab), "B2 A1");
  assert.match(tab.type("restore").status, /Nothing has been deleted/);
});

test("a study takes in what the game has played since", () => {
  const tab = open().type("B2", "study", "A1", "done", "C3", "study");
  assert.deepEqual([lines(tab), board(tab)], [["B2 A1", "B2 C3"], "B2 C3"]);
});

test("a study opens at the position on the board, wherever it was left", () => {
  const tab = open().type("classic B2 A1", "study", "back", "C3", "done", "study");
  assert.deepEqual([lines(tab), board(tab)], [["B2 A1", "B2 C3"], "B2 A1"]);
});

test("what another tab adds during a review of the study is kept", async () => {
  const one = open().type("B2", "study", "review");
  open(one.browser).type("study", "A1");
  await one.browser.settle();
  assert.deepEqual(lines(one.type("done", "back")), ["B2 A1"]);
});

test("two tabs follow one study", async () => {
  const one = open().type("B2", "study");
  const other = open(one.browser).type("study", "A1");
  await one.browser.settle();
  one.type("back", "delete");
  await one.browser.settle();
  assert.deepEqual(lines(other), [""]);
  assert.deepEqual(lines(other.type("restore")), ["B2 A1"]);
});

test("a study that cannot be saved goes on, and says so", () => {
  const tab = open().type("B2", "study");
  tab.failing = true;
  assert.match(tab.type("A1").status, /not being saved/);
  tab.hear();
  assert.equal(board(tab), "B2 A1");
});
