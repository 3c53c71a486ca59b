import assert from "node:assert/strict";
import test from "node:test";
import { largeBackup } from "../support/backups.js";
import { Browser, open, pAndQ, X_WINS } from "./browser.js";

test("a backup brings games, studies and scores, and a second time changes nothing", async () => {
  const from = await (await (await open()).play(X_WINS)).type("new", "B2", "study", "A1", "back", "C3", "done");
  const [file, to] = [await from.backUp(), await (await open()).play(X_WINS)];
  assert.equal((await to.openFile(file)).argsOf("backup.added").count, 3);
  assert.deepEqual([(await to.reload()).games.length, to.score, to.saves.studies.length], [3, [2, 0, 0], 1]);
  const before = await to.backUp();
  for (const text of [file, before]) assert.deepEqual((await to.openFile(text)).said, ["backup.same"]);
  assert.equal(await to.backUp(), before);
});

test("in a new browser, the backup's people sit down with their score", async () => {
  const to = await (await open()).openFile(await (await (await pAndQ()).play(X_WINS)).backUp());
  assert.deepEqual(
    [to.seats, to.score],
    [
      ["P X", "Q O"],
      [1, 0, 0],
    ],
  );
});

test("other names are other people, and the same names in opposite seats are the same", async () => {
  const tab = await (await pAndQ()).play(X_WINS);
  for (const names of [
    ["R", "S"],
    ["Q", "P"],
  ]) {
    const from = await (await (await open()).seat(0, names[0])).seat(1, names[1]);
    await tab.openFile(await (await (await (await from.play(X_WINS)).type("new")).play(X_WINS)).backUp());
  }
  assert.deepEqual(
    [tab.seats, tab.score, tab.scoreOf("R", "S")],
    [
      ["P X", "Q O"],
      [1, 0, 2],
      [2, 0, 0],
    ],
  );
  assert.equal(tab.saves.people.named.length, 4);
});

test("a game by link that is in both friends' backups counts once, and nobody changes seats", async () => {
  const players = [await open("A1", "by link")];
  players.unshift(await new Browser().open(new URL(players[0].copied).hash));
  for (const [index, cell] of ["B1", "A2", "B2", "A3"].entries())
    await players[1 - (index % 2)].visit(await (await players[index % 2].type(cell)).send());
  const [friend, tab] = players;
  await tab.openFile(await friend.backUp());
  assert.deepEqual(
    [tab.seats, tab.score],
    [
      ["score.you X", "score.friend O"],
      [1, 0, 0],
    ],
  );
});

test("a backup holds no seat's secret", async () => {
  const tab = await new Browser({ "tictactoe.2.seat.a/b": `${"ab".repeat(16)} 1` }).open();
  assert.ok(tab.saves.store.get("local.seat/a/b"));
  assert.doesNotMatch(await tab.backUp(), /abab/);
});

test("a faulty backup is refused with its cause, and none of it is stored", async () => {
  const text = await (await (await open()).play(X_WINS)).backUp();
  const [file, to] = [JSON.parse(text), await open("C3")];
  const refusal = async (changes) => (await to.openFile(JSON.stringify({ ...file, ...changes }))).said.at(-1);
  assert.equal(await refusal({ tictactoe: 3 }), "backup.newer");
  const faults = [{ entries: [...file.entries, { key: "game/a", text: "B2" }] }, { entries: null }, { pair: ["easy"] }];
  for (const changes of faults) assert.equal(await refusal(changes), "backup.damaged");
  assert.deepEqual([(await to.openFile(text.slice(0, -9))).said.at(-1), to.games], ["backup.damaged", [["C3"]]]);
});

test("a backup that finds no room says so", async () => {
  const [file, to] = [await (await open("B2")).backUp(), await open()];
  to.browser.isFull = true;
  assert.equal((await to.openFile(file)).said[0], "backup.noRoom");
});

test("another game under a local game's id leaves that game alone", async () => {
  const [to, from] = [await open("C3"), await open("gomoku H8 H9")];
  await to.openFile((await from.backUp()).replaceAll(from.app.play.match.id, to.app.play.match.id));
  assert.equal((await to.reload()).moves, "C3");
});

test("a large backup comes in whole, and says how far it is", async () => {
  const [tab, shares] = [await open(), new Set()];
  tab.onDraw = () => shares.add(tab.argsOf("backup.opening")?.percent);
  await tab.openFile(largeBackup({ games: 1000, studies: 30, lines: 200 }));
  assert.deepEqual([tab.argsOf("backup.added").count, shares.size > 5], [1030, true]);
  const later = await tab.browser.open();
  assert.deepEqual([later.rows.length, later.score], [1030, [1000, 0, 0]]);
});

test("a friend's backup neither renames the player nor is taken for them", async () => {
  for (const name of ["", "Ann"]) {
    const tab = await open("A1");
    if (name) await tab.seat(0, name);
    const friend = await new Browser().open(new URL((await tab.type("by link")).copied).hash);
    await tab.visit(await (await (await friend.seat(1, "Sis")).type("B1")).send());
    await tab.openFile(await friend.backUp());
    await friend.visit(await (await tab.type("A2")).send());
    await tab.visit(await (await friend.type("B2")).send());
    assert.deepEqual([tab.moves, tab.seats[0]], ["A1 B1 A2 B2", `${name || "score.you"} X`]);
  }
});

test("values that the page relies on are checked", async () => {
  const file = JSON.parse(await (await open("B2")).backUp());
  const game = file.entries.find(({ text }) => text);
  const faults = [
    { key: "name/zoë-zoë-zoë", value: "Zoe", at: 1 },
    { key: "name/person-a", value: "n".repeat(5000), at: 1 },
    { key: "same/person-b", value: "easy", at: 1 },
    { key: "setting/zoom", value: true, at: Number.MAX_SAFE_INTEGER },
    { key: "tally/a", value: { variant: "classic", players: file.pair, counts: ["5", 0, 0] }, at: 1 },
    { ...game, text: game.text.replace(/here:\S+/, "computer:easy") },
    { text: { toString: 1 } },
  ];
  const tab = await open();
  for (const each of [
    ...faults.map((entry) => ({ ...file, entries: [entry] })),
    { tictactoe: 1, profile: { toString: 1 } },
  ])
    assert.equal((await tab.openFile(JSON.stringify(each))).said.at(-1), "backup.damaged", JSON.stringify(each));
});

test("no backup is saved while the database cannot be read", async (context) => {
  const { browser } = await open("B2");
  context.mock.method(IDBObjectStore.prototype, "getAll", () => {
    throw new DOMException("", "UnknownError");
  });
  const tab = await (await browser.open()).type("export json");
  assert.deepEqual([tab.said, tab.files], [["save.refused", "storage.unread"], {}]);
});
