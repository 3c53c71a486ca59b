import assert from "node:assert/strict";
import test from "node:test";
import { open, pAndQ, X_WINS } from "./browser.js";

/** Makes the computer play these cells in turn. */
function script(tab, moves) {
  const cells = moves.split(" ");
  tab.ask = async () => cells.shift();
}

test("a score is between two people, whichever seats they have", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  await tab.type("new");
  await (await tab.seat(0, "R")).seat(1, "S");
  assert.deepEqual(
    [tab.seats, tab.score],
    [
      ["R X", "S O"],
      [0, 0, 0],
    ],
  );
  await (await tab.seat(0, "q")).seat(1, "P");
  assert.deepEqual(
    [tab.seats, tab.score],
    [
      ["Q X", "P O"],
      [0, 0, 1],
    ],
  );
});

test("whoever is first given a name keeps what they had won without one", async () => {
  const tab = await (await open()).play(X_WINS);
  await tab.seat(0, "P");
  assert.deepEqual([tab.moves, tab.score, tab.argsOf("end.named").name], [X_WINS, [1, 0, 0], "P"]);
});

test("copying a link changes nobody's seat", async () => {
  const tab = await (await pAndQ()).play("A1 B1 A2 B2 C3");
  await tab.type("link", "share", "B3");
  assert.deepEqual(
    [tab.seats, tab.scoreOf("Q", "P")],
    [
      ["P X", "Q O"],
      [1, 0, 0],
    ],
  );
});

test("a seat that the computer had for no move goes back to its person", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  await (await tab.type("rematch")).play("A1 B1 A2 B2");
  await tab.type("vs easy", "vs friend", "A3");
  assert.deepEqual([tab.argsOf("end.named").name, tab.scoreOf("Q", "P")], ["Q", [1, 0, 1]]);
});

test("a new name shows at once in the status and in Your games, and keeps the score", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  await tab.run("seat", "0");
  await tab.run("renamePerson", "Ann");
  await tab.run("done");
  assert.deepEqual([tab.argsOf("end.named").name, tab.scoreOf("Ann", "Q")], ["Ann", [1, 0, 0]]);
  assert.deepEqual(tab.rows[0].describe().title, { id: "games.beat", args: { one: "Ann", other: "Q" } });
});

test("a name that is empty, too long or someone else's is refused, and the sheet stays open", async () => {
  const tab = await pAndQ();
  await tab.run("seat", "0");
  for (const [name, id] of [
    [" ", "players.noName"],
    ["\u200B", "players.noName"],
    ["n".repeat(99), "players.tooLong"],
    ["q", "players.taken"],
  ]) {
    await tab.run("renamePerson", name);
    assert.deepEqual([tab.where, tab.app.stack.sheet.note.message.id, tab.seats], ["play seat", id, ["P X", "Q O"]]);
  }
});

test("with names set, an empty board says who starts", async () => {
  assert.equal((await (await pAndQ()).reload()).argsOf("status.namedTurn").name, "P");
});

test("forgetting erases the name, even from a backup, and keeps the games; it can be undone", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  await tab.run("seat", "0");
  await tab.run("renamePerson", "Secret");
  await tab.run("forgetPerson");
  await tab.run("undoNote");
  assert.deepEqual(tab.seats, ["Secret X", "Q O"]);
  await tab.run("forgetPerson");
  assert.doesNotMatch(await tab.backUp(), /Secret/);
  assert.deepEqual([tab.games, (await tab.type("new")).score], [[[X_WINS]], [0, 0, 0]]);
});

test("a score is reset for its two players alone, and that can be undone", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  await (await (await tab.type("new")).seat(1, "R")).play(X_WINS);
  await tab.run("seat", "0");
  await tab.run("resetScore");
  assert.deepEqual(
    [tab.scoreOf("P", "R"), tab.scoreOf("P", "Q")],
    [
      [0, 0, 0],
      [1, 0, 0],
    ],
  );
  assert.deepEqual((await tab.run("undoNote")).score, [1, 0, 0]);
});

test("a win is not counted if a person made the computer's losing move", async () => {
  const tab = await open("vs hard");
  script(tab, "B1");
  await tab.type("A1", "vs friend");
  assert.ok(tab.said.includes("seat.willNotCount"));
  await tab.type("A2", "B2", "vs hard", "A3");
  assert.deepEqual(
    [tab.said.at(-1), tab.said.includes("end.beat"), tab.score],
    ["score.changedHands", false, [0, 0, 0]],
  );
});

test("a win is not counted after swapping marks with the computer", async () => {
  const tab = await open("vs hard");
  script(tab, "A1 A2 C1");
  await tab.play("B2 C3");
  await tab.run("swap");
  await tab.play("A3");
  assert.deepEqual([tab.app.status.player, tab.said.at(-1)], ["O", "score.changedHands"]);
  assert.deepEqual(tab.score, [0, 0, 0]);
});

test("the computer's move, taken back and played again by hand, is that person's", async () => {
  const tab = await (await pAndQ()).type("vs best");
  script(tab, "A1");
  await tab.run("swap");
  await tab.type("vs friend", "undo");
  await tab.play(X_WINS);
  assert.deepEqual(
    [tab.scoreOf("Q", "P"), tab.scoreOf("P", "best")],
    [
      [1, 0, 0],
      [0, 0, 0],
    ],
  );
});

test("several levels count as the weakest", async () => {
  const tab = await (await pAndQ()).type("vs easy");
  script(tab, "B1 B2");
  await tab.type("A1", "vs best", "A2", "A3");
  assert.deepEqual([tab.said.at(-1), tab.scoreOf("P", "easy"), tab.score], ["score.against", [1, 0, 0], [0, 0, 0]]);
});

test("a level takes the seat whose sheet it was chosen in", async () => {
  for (const [index, seats] of [
    ["Q O", "level.easy X"],
    ["P X", "level.easy O"],
  ].entries()) {
    const tab = await (await pAndQ()).run("seat", `${index}`);
    assert.deepEqual((await tab.run("chooseLevel", "easy")).seats, seats);
  }
});

test("a friend elsewhere cannot be put in the seat here", async () => {
  const tab = await (await open("#classic/B2")).seat(1, "F");
  await (await tab.run("seat", "0")).run("namePerson", "F");
  assert.deepEqual([tab.said[0], tab.seats], ["players.taken", ["score.you O", "F X"]]);
});

test("Your games names those on the board when a game has changed hands", async () => {
  const tab = await (await (await (await pAndQ()).play("A1 B1 A2 B2")).seat(0, "Q")).play("A3");
  assert.deepEqual(tab.rows[0].describe().title.args, { one: "Q", other: "P" });
});
