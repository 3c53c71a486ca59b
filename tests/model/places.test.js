import assert from "node:assert/strict";
import test from "node:test";
import { open, X_WINS } from "./browser.js";

test("a trial outlives a reload, with its way back, and never stands as the game", async () => {
  const tab = await (await open()).play(X_WINS);
  await tab.type("review", "again", "B2");
  assert.deepEqual([(await tab.reload()).where, tab.moves], ["play review trial", "A1 B2"]);
  assert.equal((await tab.back()).where, "play review");
  assert.deepEqual([(await tab.back()).moves, tab.score, tab.lines], [X_WINS, [1, 0, 0], [X_WINS, "A1 B2"]]);
});

test("Back closes a sheet, and then leaves a place", async () => {
  const tab = await open("B2", "practice", "games");
  assert.deepEqual(
    [tab.where, (await tab.back()).where, (await tab.back()).where],
    ["play puzzle games", "play puzzle", "play"],
  );
  assert.deepEqual([tab.moves, tab.history.depth], ["B2", 0]);
});

test("a study of a puzzle leads back to it, and a review is not offered there", async () => {
  const tab = await open("B2", "practice");
  const { moves } = tab;
  assert.deepEqual([(await tab.type("study")).moves, (await tab.type("done")).where], [moves, "play puzzle"]);
  assert.deepEqual(
    [(await tab.type("review")).said[0], tab.where, tab.moves],
    ["refusal.notHere", "play puzzle", moves],
  );
});

test("a line that is typed while a place loads is meant for that place", async () => {
  const tab = await open("B2");
  for (const line of ["study", "A1"]) tab.app.type(line);
  assert.deepEqual([(await tab.idle()).moves, tab.games], ["B2 A1", [["B2"]]]);
});

test("Your games has your turn, waiting and finished, with the game on the board", async () => {
  const tab = await (await open()).play(X_WINS);
  await tab.type("#classic/B2", "A1", "#misere/C3");
  const rows = tab.rows.map(({ group, isAwaited, describe }) => [group, isAwaited, describe().position.record]);
  assert.deepEqual(rows, [
    ["yours", true, "misere C3"],
    ["waiting", false, "classic B2 A1"],
    ["finished", false, `classic ${X_WINS}`],
  ]);
});

test("a removed game keeps its result, and can be put back at once or after a reload", async () => {
  const tab = await (await open()).play(X_WINS);
  const [{ key }] = tab.rows;
  await tab.type("games");
  assert.deepEqual([(await tab.run("remove", key)).rows, tab.score], [[], [1, 0, 0]]);
  assert.equal((await tab.run("undoNote")).rows.length, 1);
  await (await tab.run("remove", key)).reload();
  assert.deepEqual([tab.rows.length, (await tab.run("putBack", key)).rows.length], [0, 1]);
});
