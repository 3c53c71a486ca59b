import assert from "node:assert/strict";
import test from "node:test";
import { unavailable } from "../../www/unavailable.js";
import { Browser, X_WINS } from "./browser.js";

const open = () => new Browser().open();
const tick = () => new Promise(setImmediate);

test("back returns to the end of the line that a move left, and else to the previous game", () => {
  const tab = open().play(X_WINS);
  tab.table.run("goTo", "1");
  assert.match(tab.play("C3").status, /another line/);
  assert.equal(tab.play("C2").type("back").moves, X_WINS);
  assert.equal(tab.type("back").moves, "A1 C3 C2");
  assert.equal(tab.type("new", "play gomoku", "back").moves, "A1 C3 C2");
  assert.equal(tab.type("#ultimate/E5", "back").moves, "A1 C3 C2");
  assert.match(tab.type("new", "B2", "back").status, /no game to go back to/);
});

test("a new game by link that starts as an old one did is a new game", () => {
  const tab = open().type("#classic/A1", "B1", "#classic/A1-B1-A2", "B2", "#classic/A1-B1-A2-B2-A3");
  assert.match(tab.type("#classic/A1").status, /Opened Classic after 1 move/);
  tab.type("B1", "#classic/A1-B1-A2", "B2", "#classic/A1-B1-A2-B2-C3", "B3");
  assert.deepEqual([tab.games.length, tab.score], [2, [1, 0, 1]]);
});

test("a link that is behind can still be played from afresh", () => {
  const tab = open().play(X_WINS).type("#classic/A1-B1");
  assert.deepEqual([tab.moves, tab.type("afresh").moves, tab.games.length], [X_WINS, "A1 B1", 2]);
});

test("a pasted record shows its own position, even in a game that has moved on", () => {
  const tab = open().play(X_WINS).type("classic A1 B1");
  assert.deepEqual([tab.moves, tab.view.snapshot.undone.length, tab.games.length], ["A1 B1", 3, 1]);
});

test("moving for a friend's seat takes it, unless the move is refused", () => {
  const tab = open().type("#classic/A1", "B1", "B1");
  assert.equal(tab.view.opponent, "remote");
  assert.match(tab.type("C3").status, /Both sides are now played here/);
  assert.deepEqual([tab.view.opponent, tab.view.side], ["here", "O"]);
});

test("drawing starts nothing, and a reply is asked for once", async () => {
  const [tab, asked] = [open(), []];
  tab.ask = async (service) => asked.push(service) && "B2";
  tab.type("vs easy", "A1", "last", "done").table.update();
  await tick();
  assert.deepEqual([asked, tab.moves], [["choose"], "A1 B2"]);
});

test("of two tabs on one game, only one answers for the computer", async () => {
  const browser = new Browser();
  const [one, other] = [browser.open().type("play 5x5k4", "vs easy"), browser.open()];
  other.table.services.pause = () => new Promise(() => {});
  other.ask = () => assert.fail("the other tab asked too");
  one.play("C3");
  await browser.settle();
  assert.deepEqual([other.moves, one.games[0].length, one.view.snapshot.moves.length], [one.moves, 1, 2]);
});

test("an engine that is out of reach is tried again by the next command", async () => {
  const tab = open();
  const { ask } = tab;
  tab.ask = () => Promise.reject(unavailable());
  tab.type("vs easy", "B2");
  await tick();
  assert.match(tab.status, /could not start/);
  Object.assign(tab, { ask }).type("last");
  await tick();
  assert.match(tab.status, /^Your turn O played/);
});
