import assert from "node:assert/strict";
import test from "node:test";
import { unavailable } from "../../www/app/unavailable.js";
import { Browser, open, X_WINS } from "./browser.js";

test("back returns to the end of the line that a move left, and else to the previous game", async () => {
  const tab = await (await open()).play(X_WINS);
  await tab.run("goTo", "1");
  assert.ok((await tab.play("C3")).said.includes("move.newLine"));
  assert.equal((await tab.type("C2", "back")).moves, X_WINS);
  assert.equal((await tab.type("back")).moves, "A1 C3 C2");
  assert.equal((await tab.type("new", "play gomoku", "back")).moves, "A1 C3 C2");
  assert.equal((await tab.type("#ultimate/E5", "back")).moves, "A1 C3 C2");
  assert.equal((await tab.type("new", "B2", "back")).said[0], "back.nowhere");
});

test("Undo is always first in the row and Redo second, and an ending has one obvious step", async () => {
  const tab = await open();
  assert.equal(tab.row, "opponent opponent invite");
  assert.equal((await tab.play("A1")).row, "undo hint newGame");
  assert.equal((await tab.play("B1 A2 B2 A3")).row, "undo REMATCH review");
  assert.equal((await tab.type("undo")).row, "undo redo hint newGame");
  assert.equal((await tab.type("redo")).row, "undo (redo) REMATCH review");
  assert.equal((await tab.type("#misere/B2", "A1")).row, "undo SHARE newGame");
});

test("a move against the computer is spoken with its reply, and then whose turn it is", async () => {
  const tab = await open("vs easy", "B2");
  const spoken = tab.messages.map(({ id, args }) => `${id} ${args.player ?? ""}`.trim());
  assert.deepEqual(spoken, ["move.played X", "move.played O", "status.yourTurn"]);
});

test("a variant's name alone is a new game for the same players", async () => {
  for (const variant of ["ultimate", "gomoku"]) {
    const tab = await open("vs medium", variant);
    assert.deepEqual([tab.app.play.match.variant, tab.seats], [variant, ["score.you X", "level.matched O"]]);
  }
});

test("a game in which only the computer has moved is not saved", async () => {
  const tab = await open("vs easy");
  await tab.run("swap");
  await tab.type("play gomoku", "play ultimate", "play misere", "play 5x5k4");
  assert.deepEqual([tab.app.top.position.movers, tab.games], [["X"], []]);
  assert.equal((await tab.reload()).app.top.position.movers.length, 1);
});

test("a game from set-up stones keeps its start, has either side to move, and is not counted", async () => {
  const tab = await open("classic-xA1A2-oB1B2-ofirst");
  assert.deepEqual([tab.moves, tab.argsOf("status.toPlay").player], ["", "O"]);
  await tab.play("B3");
  assert.deepEqual([tab.argsOf("status.wins").player, tab.said.at(-1), tab.score], ["O", "score.setUp", [0, 0, 0]]);
  assert.equal((await tab.browser.open()).app.top.position.record, "classic-xA1A2-oB1B2-ofirst B3");
});

test("drawing starts nothing, and a reply is asked for once", async () => {
  const [tab, asked] = [await open(), []];
  tab.ask = async (service) => asked.push(service) && "B2";
  for (const line of ["vs easy", "A1", "last", "done"]) tab.app.type(line);
  await tab.idle();
  assert.deepEqual([asked, tab.moves], [["choose"], "A1 B2"]);
});

test("of two tabs on one game, only one answers for the computer", async () => {
  const browser = new Browser();
  const one = await (await browser.open()).type("play 5x5k4", "vs easy");
  const other = await browser.open();
  other.ask = () => assert.fail("the other tab asked too");
  one.app.type("C3");
  await other.hear();
  await browser.settle();
  assert.deepEqual([other.moves, one.games[0].length, one.moves.split(" ").length], [one.moves, 1, 2]);
});

test("an engine that is out of reach is tried again by the next command", async () => {
  const tab = await open();
  const { ask } = tab;
  tab.ask = () => Promise.reject(unavailable());
  await tab.type("vs easy", "B2");
  assert.deepEqual([tab.said[0], tab.row], ["status.noEngine", "undo RETRY newGame"]);
  await Object.assign(tab, { ask }).run("retry");
  assert.equal(tab.said.at(-1), "status.yourTurn");
});

test("the computer moves when it takes a seat after an undo", async () => {
  assert.equal((await open("A1", "B1", "undo", "vs best")).said.at(-1), "status.yourTurn");
});
