// What the page makes of a file: a game or a study, and what it says and offers.

import assert from "node:assert/strict";
import test from "node:test";
import { Browser } from "./browser.js";

const open = async (text) => (await new Browser().open()).openFile(text);
const summary = (tab) => JSON.parse(tab.app.stack.sheet.argument);
const exported = async (tab) => Object.values((await tab.type("export sgf")).files)[0].text();
const ROOT = "(;FF[4]GM[4]SZ[15]RU[Freestyle]";

test("comments and names stay in a study through edits, a reload and a backup, and are exported again", async () => {
  const text = `${ROOT}PB[Ann 100%]PW[Bo]C[Start];B[hh]C[two\nlines = H8];W[ii])`;
  const tab = await open(text);
  assert.equal(tab.where, "play study");
  assert.deepEqual((await tab.type("back")).argsOf("study.comment"), { words: "two\nlines = H8" });
  await (await tab.type("delete", "undo delete")).reload();
  assert.equal(await exported(tab), text);
  assert.equal((await tab.openFile(text)).saves.studies.length, 1);
  const other = await open(await tab.backUp());
  assert.equal(await exported(await other.run("openStudy", other.saves.studies[0].id)), text);
});

test("a game with names alone opens as a game, and keeps them", async () => {
  const text = `${ROOT}PB[Ann]PW[Bo];B[hh];W[ii])`;
  const tab = await open(text);
  assert.deepEqual([tab.where, await exported(tab)], ["play", text]);
  assert.deepEqual((await tab.type("study")).app.top.whereabouts.names, ["Ann", "Bo"]);
});

test("a guessed rule is said, one press changes it, and club coordinates offer their view", async () => {
  const tab = await open("h8 h9 j10");
  assert.deepEqual([tab.where, tab.said.includes("import.tookFreestyle")], ["play opened", true]);
  assert.deepEqual([summary(tab).otherRule, summary(tab).offersClub], ["exact", true]);
  await tab.run("readAgain", "exact");
  assert.deepEqual([tab.app.play.position.record, summary(tab).otherRule], ["15x15k5-exact H8 G8 F10", "free"]);
  assert.equal(tab.rows.length, 1);
});

test("one chooses among a file's games, even if the first is refused", async () => {
  const tab = await open("(;GM[4]RU[Renju];B[aa])(;GM[4]RU[0];B[bb])(;GM[4]RU[0];B[cc]C[x])");
  assert.match(summary(tab).notes[0], /Renju/);
  assert.equal((await tab.run("readAgain", "1")).moves, "B2");
  assert.deepEqual(
    [(await tab.run("readAgain", "2")).moves, tab.where, tab.rows.length],
    ["C3", "play study opened", 1],
  );
});

test("a long study is listed a page at a time, and a losing candidate is marked as one", async () => {
  const points = [..."abcdefghijklmno"].flatMap((column) => [..."abcdefghijklmno"].map((row) => column + row));
  const tab = await open(`${ROOT}${points.map((point) => `(;B[${point}])`).join("")})`);
  assert.deepEqual(
    [tab.app.top.page().length, (await tab.run("otherLine", "-1")).moves, tab.app.top.page().length],
    [200, "O15", 25],
  );
  await tab.type("done", "classic A1 B2 A2", "study");
  const { candidates, losing } = tab.app.top.marks;
  assert.deepEqual([candidates[0], losing], ["A3", candidates.slice(1)]);
});
