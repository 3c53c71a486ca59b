import assert from "node:assert/strict";
import test from "node:test";
import { Browser, open, pAndQ, X_WINS } from "./browser.js";

/** Each makes a move in turn, and sends the link to the other. Returns the links. */
async function exchange(players, moves) {
  const links = [];
  for (const [index, cell] of moves.split(" ").entries()) {
    links.push(await (await players[index % 2].type(cell)).send());
    await players[1 - (index % 2)].visit(links.at(-1));
  }
  return links;
}

/** On a static host, Invite gives a link. The friend is X. */
const invite = async (tab) => new Browser().open(new URL((await tab.type("new", "invite")).copied).hash);

test("a friend who opens an invitation to an empty board is offered Send link", async () => {
  for (const friend of [await invite(await open()), await new Browser().open("#classic")])
    assert.equal((await friend.play("B2")).row, "undo SHARE newGame");
});

test("a game by link is in the score with that friend, and with nobody at home", async () => {
  const tab = await pAndQ();
  const friend = await invite(tab);
  await exchange([friend, tab], X_WINS);
  assert.deepEqual(
    [tab.score, friend.score, tab.scoreOf("P", "Q")],
    [
      [0, 0, 1],
      [1, 0, 0],
      [0, 0, 0],
    ],
  );
  await tab.seat(1, "F");
  await exchange([await tab.type("rematch"), friend], X_WINS);
  assert.deepEqual([tab.scoreOf("P", "F"), friend.score, friend.games.length], [[1, 0, 1], [1, 0, 1], 2]);
});

test("a reply goes to the invitation that it answers, and never to an older game that began the same", async () => {
  const tab = await open();
  await exchange([await invite(tab), tab], "B2 A1");
  await exchange([await invite(tab), tab], "B2");
  assert.deepEqual([tab.moves, tab.games], ["B2", [["B2"], ["B2 A1"]]]);
});

test("a reply that is opened again is never played in another friend's game", async () => {
  const tab = await open();
  const [, , reply] = await exchange([await invite(tab), tab], "C3 A1 B2");
  await exchange([await invite(tab), tab], "C3 A1");
  await tab.visit(reply);
  assert.deepEqual([tab.said[0], tab.games.flat().sort()], ["link.same", ["C3 A1", "C3 A1 B2"]]);
});

test("two friends who answer one invitation get a game each", async () => {
  const tab = await open("invite");
  const { hash } = new URL(tab.copied);
  const friends = [await new Browser().open(hash), await new Browser().open(hash)];
  await exchange([friends[0], tab], "B2 A1");
  await exchange([friends[1], tab], "C3 C1 A2");
  await exchange([friends[0], tab], "A3");
  assert.deepEqual([tab.games.flat().sort(), friends[1].games], [["B2 A1 A3", "C3 C1 A2"], [["C3 C1 A2"]]]);
});

test("a link with an earlier move changed says which, and a lost game stays lost", async () => {
  const tab = await open();
  const friend = await invite(tab);
  await exchange([friend, tab], "A1 B1 A2 B2 C3 B3");
  await tab.visit(await (await friend.type("undo", "undo", "A3")).send());
  assert.deepEqual(tab.argsOf("link.changed"), { number: 5, was: "C3", cell: "A3" });
  assert.deepEqual([tab.said.at(-1), tab.score], ["score.notFirst", [1, 0, 0]]);
});

test("links that name no game still make a game, and the next that starts the same is a new one", async () => {
  const tab = await open("#classic/A1", "B1", "#classic/A1-B1-A2", "B2", "#classic/A1-B1-A2-B2-A3");
  assert.deepEqual([tab.games, tab.score], [[[X_WINS]], [0, 0, 1]]);
  assert.equal((await tab.type("#classic/A1")).said[0], "link.opened");
  assert.equal(tab.games.length, 2);
});

test("such a link that is behind can still be played from afresh", async () => {
  const tab = await open("#classic/A1", "B1", "#classic/A1-B1-A2", "B2", "#classic/A1");
  assert.deepEqual([tab.said[0], tab.moves], ["link.movedOn", "A1 B1 A2 B2"]);
  assert.deepEqual([(await tab.type("afresh")).moves, tab.games.length], ["A1", 2]);
});

test("moving for a friend's seat takes it, unless the move is refused", async () => {
  const tab = await open("#classic/A1", "B1", "B1");
  assert.equal(tab.app.play.opponent.kind, "link");
  assert.ok((await tab.type("C3")).said.includes("seat.taken"));
  assert.equal(tab.app.play.opponent.kind, "here");
});

test("cancelling the share sheet does nothing", async () => {
  const tab = Object.assign(await open("B2"), { sharing: "cancelled" });
  const { said } = tab;
  assert.deepEqual([await tab.send(), tab.said], [undefined, said]);
});

test("a file is always a game of its own", async () => {
  const tab = await (await pAndQ()).type("play gomoku", "H8", "G8");
  await tab.openFile("(;GM[4]SZ[15];B[hh];W[hg];B[ih];W[aa];B[jh];W[ba];B[kh];W[ca];B[lh])");
  assert.deepEqual([tab.games.length, tab.games[1], tab.score], [2, ["H8 G8"], [0, 0, 0]]);
  assert.deepEqual([tab.said.at(-1), tab.said.includes("end.named")], ["score.playedElsewhere", false]);
});

test("one's own link, from another browser, brings its newer moves", async () => {
  const laptop = await open();
  const friend = await invite(laptop);
  await exchange([friend, laptop], "A1 B1");
  const phone = await (await open()).openFile(await laptop.backUp());
  const [, own] = await exchange([friend, laptop], "A2 B2");
  assert.deepEqual([(await phone.visit(own)).moves, phone.said.includes("link.same")], ["A1 B1 A2 B2", false]);
  assert.equal((await phone.visit(own)).said[0], "link.same");
});
