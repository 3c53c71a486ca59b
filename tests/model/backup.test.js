import assert from "node:assert/strict";
import test from "node:test";
import { takeInBackup, writeBackup } from "../../www/model/saves/backup.js";
import { MOST_GAMES } from "../../www/model/saves/library.js";
import { changeProgress, readProgress } from "../../www/model/saves/progress.js";
import { Studies } from "../../www/model/saves/studies.js";
import { Browser, linesOf, X_WINS } from "./browser.js";

const studiesOf = ({ table }) => new Studies(table.services.local);
const backUp = (tab) => writeBackup(tab.table.library, studiesOf(tab));
const takeIn = (tab, text) => takeInBackup(text, tab.table.library, studiesOf(tab));

function elsewhere() {
  const browser = new Browser();
  browser.ids = 100_000;
  return browser.open();
}

test("a backup merges games, studies, scores and progress, and a second time changes nothing", () => {
  const from = elsewhere().play(X_WINS).type("new", "B2", "study", "A1", "back", "C3", "done");
  changeProgress(from.table.library, () => ({ solved: 7, day: 20, streak: 3, longest: 3, points: { gomoku: 4 } }));
  from.table.library.set("room", "abc");
  const to = new Browser().open().play(X_WINS);
  changeProgress(to.table.library, () => ({ solved: 2, day: 21, streak: 1, longest: 5, points: { classic: 2 } }));

  assert.deepEqual(takeIn(to, backUp(from)), { added: 3, changed: true, isWhole: true });
  to.reload();
  assert.equal(to.games.length, 3);
  assert.deepEqual(to.score, [2, 0, 0]);
  assert.deepEqual(linesOf(studiesOf(to).worthListing()[0].game.text).sort(), ["B2 A1", "B2 C3"]);
  const { solved, day, streak, longest, points } = readProgress(to.table.library);
  assert.deepEqual([solved, day, streak, longest, points], [7, 21, 4, 5, { classic: 2, gomoku: 4 }]);
  assert.equal(to.table.library.settings.room, "");

  const before = backUp(to);
  assert.deepEqual(takeIn(to, backUp(from)), { added: 0, changed: false, isWhole: true });
  assert.deepEqual(takeIn(to, before), { added: 0, changed: false, isWhole: true });
  assert.equal(backUp(to), before);
});

test("more games than are kept lose no points and no game that was here, however often they come", () => {
  const [from, to] = [elsewhere(), new Browser().open()];
  for (const tab of [from, to]) for (let game = 0; game < 150; game++) tab.type("new").play(X_WINS);
  const own = to.table.library.games.map(({ id }) => id);
  for (const changed of [true, false]) {
    assert.deepEqual(takeIn(to, backUp(from)), { added: changed ? 100 : 0, changed, isWhole: false });
    assert.ok(own.every((id) => to.table.library.game(id)));
    assert.equal(to.games.length, MOST_GAMES);
    assert.deepEqual(to.score, [300, 0, 0]);
  }
});

test("a faulty backup is refused with its cause, and none of it is stored", () => {
  const text = backUp(elsewhere().play(X_WINS).type("new", "B2"));
  const file = JSON.parse(text);
  const to = new Browser().open().play("C3");
  const writes = to.browser.log.length;
  const refusal = (changes) => takeIn(to, JSON.stringify({ ...file, ...changes })).refusal.id;
  assert.equal(refusal({ tictactoe: 2 }), "backup.newer");
  for (const changes of [{ games: [file.games[0], "B2"] }, { games: null }, { profile: "{}" }, { studies: [{}] }]) {
    assert.equal(refusal(changes), "backup.damaged");
  }
  assert.equal(takeIn(to, text.slice(0, -9)).refusal.id, "backup.damaged");
  assert.equal(to.browser.log.length, writes);
});

test("a study that finds no room is reported", () => {
  const from = elsewhere().type("B2", "study", "A1", "done");
  const to = new Browser().open();
  const text = JSON.stringify({ ...JSON.parse(backUp(from)), games: [] });
  to.browser.quota = 0;
  assert.equal(takeIn(to, text).isWhole, false);
});

test("another game under a local game's id leaves that game alone", () => {
  const to = new Browser().open().play("C3");
  takeIn(
    to,
    backUp(new Browser().open().type("gomoku H8 H9")).replace(/match \w+/, `match ${to.table.library.current.id}`),
  );
  to.reload();
  assert.deepEqual([to.moves, to.table.library.problems], ["C3", []]);
});
