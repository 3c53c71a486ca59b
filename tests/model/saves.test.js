import assert from "node:assert/strict";
import test from "node:test";
import { Browser, open, X_WINS } from "./browser.js";

async function finish(tab, games) {
  for (let game = 0; game < games; game++) for (const line of ["new", ...X_WINS.split(" ")]) tab.app.type(line);
  return tab.idle();
}

test("a move is stored before its command returns", async () => {
  const tab = await open();
  tab.app.type("B2");
  // Another browser has none of this one's database.
  assert.equal((await new Browser(tab.browser.stored).open()).moves, "B2");
});

test("once the database has a change, localStorage is left empty", async () => {
  const tab = await finish(await open(), 3);
  assert.deepEqual([tab.browser.stored, (await tab.browser.open()).score], [{}, [3, 0, 0]]);
});

test("a 251st game and a 101st study remove nothing", async () => {
  const tab = await finish(await open(), 251);
  for (let study = 0; study < 101; study++) await tab.type("new", "study", "B2", "done");
  const later = await tab.browser.open();
  assert.deepEqual([later.games.length, later.saves.studies.length, later.score], [251, 101, [251, 0, 0]]);
});

test("full storage loses nothing, and is caught up when there is room", async () => {
  const tab = await finish(await open(), 3);
  tab.browser.isFull = true;
  await finish(tab, 2);
  assert.deepEqual([tab.score, tab.saves.store.isUnsaved], [[5, 0, 0], true]);
  tab.browser.isFull = false;
  await tab.type("new", "B2");
  assert.deepEqual([(await tab.browser.open()).score, tab.saves.store.isUnsaved], [[5, 0, 0], false]);
  tab.browser.isFull = true;
  assert.equal((await (await tab.type("A1")).reload()).moves, "B2 A1");
});

test("a full localStorage alone is no loss, and no alarm", async () => {
  const tab = await open();
  tab.browser.isLocalFull = true;
  await tab.play(X_WINS);
  assert.deepEqual([tab.saves.store.isUnsaved, (await tab.browser.open()).score], [false, [1, 0, 0]]);
});

test("two tabs that save in the same instant both keep their change", async () => {
  const one = await (await open()).play("A1 B1 A2 B2");
  const { browser } = one;
  const [same, apart] = [await browser.open(), await (await browser.open()).type("new", "C1", "A1", "C2", "A2", "B2")];
  await browser.settle();
  one.app.type("A3");
  one.app.run("toggle", "showValues");
  same.app.type("C3");
  same.app.run("toggle", "zoom");
  apart.app.type("A3");
  await Promise.all(browser.tabs.map((tab) => tab.idle()));
  const later = await browser.open();
  assert.deepEqual(later.games.flat().sort(), [X_WINS, "A1 B1 A2 B2 C3", "C1 A1 C2 A2 B2 A3"]);
  assert.deepEqual([later.score, later.saves.settings.zoom, later.saves.settings.showValues], [[1, 0, 1], true, true]);
});

test("a damaged change is set aside, and play is saved beside it", async () => {
  const browser = new Browser({ "tictactoe.3.change.game/a": '{"key":"game/a","text":"match a' });
  const tab = await (await browser.open()).play(X_WINS);
  assert.deepEqual(
    [tab.saves.store.journal.foundDamage, Object.values(browser.stored)],
    [true, ['{"key":"game/a","text":"match a']],
  );
  const later = await browser.open();
  assert.deepEqual([later.score, later.saves.store.journal.foundDamage], [[1, 0, 0], false]);
});

test("games with no moves do not pile up, and a new tab has the last choice", async () => {
  const later = await (await open("play gomoku", "play ultimate", "vs easy", "new")).browser.open();
  assert.deepEqual([later.games, later.app.play.match.variant, later.seats[1]], [[], "ultimate", "level.easy O"]);
});
