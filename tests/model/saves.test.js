import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { MOST_GAMES } from "../../www/model/saves/library.js";
import { Browser, X_WINS } from "./browser.js";

const SAVE_1 = readFileSync(new URL("../release/save-1.json", import.meta.url), "utf8");
const SAVE_2 = JSON.parse(readFileSync(new URL("../data/save-2.json", import.meta.url), "utf8"));

function finish(tab, games) {
  for (let game = 0; game < games; game++) tab.type("new").play(X_WINS);
}

test("a version 2 save opens whole", () => {
  const tab = new Browser(SAVE_2).open();
  assert.deepEqual(tab.games, [["C3 B2 D4 A1", "C3 B2 E5"], [X_WINS, "A1 B1 C3"], ["H8 I9"], ["E5 D6"]]);
  assert.deepEqual([tab.moves, tab.view.level, tab.view.side, tab.view.awaited], ["C3 B2", "hard", "O", false]);
  assert.equal(tab.type("back").moves, "C3 B2 D4 A1");
  assert.deepEqual(
    ["5x5k4/hard", "classic/friend"].map((name) => tab.table.library.score(name)),
    [
      [3, 1, 2],
      [3, 0, 1],
    ],
  );
  assert.deepEqual([tab.table.library.settings.zoom, tab.table.library.problems], [true, []]);
  tab.table.run("reopen", "g4");
  assert.match(tab.status, /^Player O Wins!!!! .* X ran out of time. You won.$/);
  assert.deepEqual([tab.score, tab.view.snapshot.legal], [[1, 0, 0], []]);
  // Before its end it can be played on from, at one screen, and it stays won.
  assert.deepEqual([tab.type("undo", "D4", "A1").moves, tab.view.opponent, tab.score], ["E5 D4 A1", "here", [1, 0, 0]]);
});

test("a version 1 save is taken in once, and left as it was", async () => {
  const browser = new Browser({ tictactoe: SAVE_1.replace('"showValues": false', '"showValues": true') });
  const old = browser.stored.tictactoe;
  const [tab] = [browser.open({ "tictactoe.tab": "1-1" }), browser.open()];
  assert.deepEqual([tab.moves, browser.tabs[1].moves], [X_WINS, "C3 B2 D4"]);
  assert.equal(tab.table.library.settings.showValues, true);
  tab.table.run("toggle", "showValues");
  tab.type("undo", "A3");
  finish(tab, MOST_GAMES + 5);
  await browser.settle();
  const later = browser.open();
  assert.deepEqual([later.score, later.table.library.settings.showValues], [[7 + MOST_GAMES + 5, 4, 5], false]);
  assert.deepEqual([later.table.library.game("1-1"), browser.stored.tictactoe], [undefined, old]);
});

test("a tab on the old build adds to the new save, and cannot damage it", async () => {
  const old = { id: "9-9", record: "classic A1 B1 A2 B2", undone: 0, opponent: "friend", side: "X", scored: false };
  const save = (games, scores) => JSON.stringify({ version: 1, games, scores, settings: {} });
  const browser = new Browser({ tictactoe: save([old], {}) });
  const tab = browser.open().play("C3 B3");
  browser.log.push([
    "tictactoe",
    save([{ ...old, record: `classic ${X_WINS}`, scored: true }], { "classic/friend": [1, 0, 0] }),
  ]);
  await browser.settle();
  for (const text of [save([], {}), "{", undefined]) {
    browser.log.push(["tictactoe", text]);
    await browser.settle();
    assert.deepEqual(
      [tab.games[0].toSorted(), tab.score],
      [
        [X_WINS, "A1 B1 A2 B2 C3 B3"],
        [1, 0, 0],
      ],
    );
  }
});

test("the sound parts of a damaged version 1 save are kept, and the page says so once", () => {
  const browser = new Browser({ tictactoe: SAVE_1.replace("A1 B1 A2", "A1 A1 A2").replace("[7, 4, 5]", "7") });
  const tab = browser.open();
  assert.deepEqual([tab.moves, tab.score, tab.table.library.problems], ["C3 B2 D4", [3, 1, 2], ["storage.damaged"]]);
  assert.deepEqual(browser.open().table.library.problems, []);
});

test("another app's value under the old key is left alone, and blocks nothing", () => {
  for (const text of ["X", "{", "null", "[1,2]", '{"version":1,"board":[]}', '{"version":7,"games":[],"scores":{}}']) {
    const browser = new Browser({ tictactoe: text });
    browser.open().play(X_WINS).close();
    const tab = browser.open();
    assert.deepEqual([browser.stored.tictactoe, tab.moves, tab.table.library.problems], [text, X_WINS, []]);
  }
});

test("damaged items are set aside, newer ones are left, and play is saved beside them", () => {
  const stored = {
    "tictactoe.2.item.a": "match a classic 1\nseats here here X 1\nline 0 B2 B2\nboard 1 2 live 1",
    "tictactoe.2.item.b": '{"settings":{},"carried":{"classic/friend":"x"},"retired":{}}',
    "tictactoe.2.item.c": "",
    "tictactoe.3.item.d": "anything",
  };
  const browser = new Browser(stored);
  assert.deepEqual(browser.open().play(X_WINS).table.library.problems, ["storage.newer", "storage.damaged"]);
  for (const [key, text] of Object.entries(stored))
    assert.equal(browser.stored[key.replace("2.item", "damaged")], text);
  assert.deepEqual([browser.open().score, browser.open().table.library.problems], [[1, 0, 0], ["storage.newer"]]);
});

test("finished games make room first, oldest first, and never one that a tab has open", async () => {
  const browser = new Browser();
  const ids = ["play gomoku,H8", `play classic,${X_WINS}`, `new,${X_WINS}`, `new,${X_WINS}`].map((lines, index) => {
    const [start, moves] = lines.split(",");
    const tab = browser.open().type(start).play(moves);
    if (index !== 1) tab.close();
    return tab.table.play.game.id;
  });
  const busy = browser.open();
  finish(busy, MOST_GAMES - 3);
  const kept = () => ids.map((id) => busy.table.library.game(id) !== undefined);
  assert.deepEqual(kept(), [true, true, false, true]);
  finish(busy, 20);
  await browser.settle();
  assert.deepEqual([kept(), busy.games.length], [[true, true, false, false], MOST_GAMES]);
  assert.deepEqual(browser.open().score, [MOST_GAMES + 20, 0, 0]);
});

test("in full storage old games make room, their scores stay, and the page says so", () => {
  const browser = Object.assign(new Browser(), { quota: 4000 });
  const tab = browser.open().type("play gomoku", "H8", "play classic");
  finish(tab, 60);
  assert.deepEqual(tab.table.library.problems, ["storage.crowded"]);
  const later = browser.open();
  assert.deepEqual([later.score, later.moves, later.games.at(-1)], [[60, 0, 0], X_WINS, ["H8"]]);
  assert.ok(later.games.length > 5 && later.games.length < 30);
});

test("a move in full storage removes no more games than it needs, however many scores are kept", () => {
  const browser = new Browser();
  const tab = browser.open();
  finish(tab, MOST_GAMES + 1000);
  tab.type("new", "B2");
  browser.quota = browser.size;
  tab.play("A1");
  assert.ok(tab.games.length >= MOST_GAMES - 3 && tab.games.length < MOST_GAMES);
  assert.deepEqual([browser.open().moves, browser.open().score], ["B2 A1", [MOST_GAMES + 1000, 0, 0]]);
});

test("the game that Back leads to is kept, though it is the only finished one", () => {
  const tab = new Browser().open();
  for (let game = 0; game < MOST_GAMES; game++) tab.type("new", "B2");
  assert.equal(tab.type("new").play(X_WINS).type("new", "back").moves, X_WINS);
});

test("storage that takes no writes loses nothing, and is caught up when it does", () => {
  const browser = new Browser();
  const tab = browser.open();
  finish(tab, 10);
  const before = browser.stored;
  tab.failing = true;
  finish(tab, 2);
  assert.deepEqual([browser.stored, tab.score, tab.table.library.problems], [before, [12, 0, 0], ["storage.unsaved"]]);
  tab.failing = false;
  tab.type("new", "B2");
  assert.deepEqual([browser.open().score, tab.table.library.problems], [[12, 0, 0], []]);
  tab.failing = true;
  tab.type("A1").reload();
  assert.equal(tab.moves, "B2 A1");
});

test("two tabs that save in the same instant both keep their change", async () => {
  const browser = new Browser();
  const one = browser.open().play("A1 B1 A2 B2");
  const [same, apart] = [browser.open(), browser.open().type("new").play("C1 A1 C2 A2")];
  await browser.settle();
  // Nothing is heard from here on, and the tabs are gone before they could repair anything.
  one.play("A3").table.run("toggle", "showValues");
  same.play("C3").table.run("toggle", "zoom");
  apart.play("B2 A3");
  const later = new Browser(browser.stored).open();
  assert.deepEqual(later.games.flat().toSorted(), [X_WINS, "A1 B1 A2 B2 C3", "C1 A1 C2 A2 B2 A3"]);
  assert.deepEqual(
    [later.score, later.table.library.settings.zoom, later.table.library.settings.showValues],
    [[1, 0, 1], true, true],
  );
});

test("a visit stores nothing, and games with no moves do not pile up", () => {
  const browser = new Browser();
  const tab = browser.open();
  assert.deepEqual(browser.stored, {});
  tab.type("play gomoku", "play ultimate", "vs easy", "new").close();
  assert.equal(Object.keys(browser.stored).length, 1);
  assert.deepEqual([browser.open().view.snapshot.variant, browser.open().view.level], ["ultimate", "easy"]);
});
