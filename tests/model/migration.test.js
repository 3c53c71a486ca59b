// What released pages stored. tests/release/README.md says how the files were made.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { studyLines } from "../../www/pkg/extras.js";
import { Browser, X_WINS } from "./browser.js";

process.env.TZ = "UTC";
const read = (name) => readFileSync(new URL(`../release/${name}`, import.meta.url), "utf8");
const [SAVE_1, SAVE_2, EXPECTED] = [
  read("save-1.json"),
  ...["save-2.json", "save-2.expected.json"].map(read).map(JSON.parse),
];
const browserWith = (stored) => Object.assign(new Browser(stored), { time: EXPECTED.clock.now });
const isDamaged = (tab) => tab.saves.store.journal.foundDamage;

/** Compares all that the released page showed. */
function check(tab, { names, games, scores, studies, progress, switches }) {
  assert.deepEqual(tab.saves.people.pair.map(tab.saves.people.nameOf), names);
  assert.equal(tab.games.length, games);
  for (const [score, counts] of Object.entries(scores)) {
    const [variant, opponent] = score.split("/");
    assert.deepEqual(tab.scoreOf(names[0], opponent === "friend" ? names[1] : opponent, variant), counts, score);
  }
  assert.equal(tab.saves.studies.length, studies.length);
  for (const { id, lines, canUndoDelete } of studies) {
    const { text, hasDeletions } = tab.saves.study(id);
    assert.deepEqual([studyLines(text).map(({ moves }) => moves.join(" ")), hasDeletions], [lines, canUndoDelete]);
  }
  const { solved, streak, longest, outcomes, today } = tab.progress;
  const stages = Object.fromEntries(Object.keys(progress.stages).map((each) => [each, tab.progress.stage(each)]));
  const { beaten: _, ...wanted } = progress;
  assert.deepEqual({ solved, streak, longest, stages, dailySolved: !!outcomes.get(`daily ${today}`) }, wanted);
  for (const [name, isOn] of Object.entries(switches)) assert.equal(tab.saves.settings[name], isOn, name);
}

test("a save of 94f8ca1 opens whole, with the same totals, in two tabs at once and ever after", async () => {
  const [browser, expected] = [browserWith(SAVE_2), EXPECTED["save-2.json"]];
  await Promise.all([browser.open("", JSON.parse(read("session-2.json"))), browser.open()]);
  await browser.settle();
  await browser.open();
  for (const tab of browser.tabs) {
    check(tab, expected);
    assert.deepEqual([tab.app.top.position.record, isDamaged(tab)], [expected.board.record, false]);
    const rooms = tab.rows.filter(({ key }) => key.startsWith("room/")).map(({ command }) => `#live/${command[1]}`);
    assert.deepEqual(rooms.sort(), expected.roomsInMenu.map(({ link }) => link).sort());
  }
  const secrets = Object.entries(SAVE_2).filter(([key]) => key.startsWith("tictactoe.2.seat."));
  assert.equal(secrets.length, 3);
  for (const [key, text] of secrets)
    assert.equal(
      browser.tabs[2].saves.store.get(key.replace("tictactoe.2.seat.", "local.seat/")).value,
      text.split(" ")[0],
    );
  assert.deepEqual(Object.keys(browser.stored), ["tictactoe"]);
});

test("the old save stays until the database has all of it", async () => {
  const browser = Object.assign(browserWith(SAVE_2), { isFull: true });
  check(await browser.open(), EXPECTED["save-2.json"]);
  assert.deepEqual(browser.stored, SAVE_2);
  browser.tabs[0].close();
  browser.isFull = false;
  check(await browser.open(), EXPECTED["save-2.json"]);
});

for (const name of ["backup-1.json", "backup-1-other.json"]) {
  test(`${name}, of 94f8ca1, opens whole, and a second time changes nothing`, async () => {
    const tab = await (await browserWith().open()).openFile(read(name));
    check(tab, EXPECTED[name]);
    assert.deepEqual((await tab.openFile(read(name))).said, ["backup.same"]);
  });
}

test("a save's own backup adds nothing, and another's adds up though its seats are opposite", async () => {
  const tab = await (await browserWith(SAVE_2).open()).openFile(read("backup-1.json"));
  check(tab, EXPECTED["save-2.json"]);
  await tab.openFile(read("backup-1-other.json"));
  assert.deepEqual([tab.scoreOf("Ann", "Björn"), tab.progress.solved], [[114 + 2, 5 + 1, 163 + 3], 9 + 3]);
});

test("a version 2 save with two copies of a game, and a forfeit, opens whole", async () => {
  const stored = JSON.parse(readFileSync(new URL("../data/save-2-copies.json", import.meta.url), "utf8"));
  const tab = await new Browser(stored).open();
  assert.deepEqual(
    tab.games.map((lines) => lines.sort()),
    [["C3 B2 D4 A1", "C3 B2 E5"], [X_WINS, "A1 B1 C3"], ["H8 I9"], ["E5 D6"]],
  );
  assert.deepEqual([tab.moves, tab.seats, tab.score], ["C3 B2", ["score.you O", "level.hard X"], [3, 1, 2]]);
  assert.deepEqual((await tab.run("reopen", "g2")).score, [3, 0, 1]);
  assert.equal((await tab.run("reopen", "g4")).argsOf("end.outOfTime").player, "X");
});

test("a save of ab50640 is taken in once, and left as it was", async () => {
  const text = SAVE_1.replace('"showValues": false', '"showValues": true');
  const browser = new Browser({ tictactoe: text });
  const [tab, other] = [await browser.open("", { "tictactoe.tab": "1-1" }), await browser.open()];
  assert.deepEqual([tab.moves, tab.score, other.moves, other.score], [X_WINS, [7, 4, 5], "C3 B2 D4", [3, 1, 2]]);
  assert.equal(tab.saves.settings.showValues, true);
  await tab.run("toggle", "showValues");
  await (await tab.type("undo", "A3", "new")).play(X_WINS);
  const later = await browser.open();
  assert.deepEqual(
    [later.score, later.saves.settings.showValues, browser.stored],
    [[8, 4, 5], false, { tictactoe: text }],
  );
});

test("the sound parts of a damaged save are kept, the rest is set aside, and that is said once", async () => {
  const items = { "tictactoe.2.item.a": "match a classic 1\nline 0 B2 B2", "tictactoe.2.item.b": '{"settings":{}' };
  const browser = new Browser({
    ...items,
    tictactoe: SAVE_1.replace("A1 B1 A2", "A1 A1 A2").replace("[7, 4, 5]", "7"),
  });
  const tab = await browser.open();
  assert.deepEqual([tab.moves, tab.score, isDamaged(tab)], ["C3 B2 D4", [3, 1, 2], true]);
  for (const text of Object.values(items)) assert.ok(Object.values(browser.stored).includes(text));
  assert.equal(isDamaged(await browser.open()), false);
});

test("another app's value under the old key is left alone, and blocks nothing", async () => {
  for (const text of ["X", "{", "null", "[1,2]", '{"version":1,"board":[]}', '{"version":7,"games":[],"scores":{}}']) {
    const browser = new Browser({ tictactoe: text });
    await (await browser.open()).play(X_WINS);
    const tab = await browser.open();
    assert.deepEqual([browser.stored.tictactoe, tab.moves, isDamaged(tab)], [text, X_WINS, false]);
  }
});

test("a version 1 save's totals stay with their two people, and count once however they arrive", async () => {
  const backup = (second, counts) => {
    const settings = { firstName: ["Ann", 1], secondName: [second, 1] };
    const profile = JSON.stringify({ settings, carried: { "classic/friend": counts }, retired: {} });
    return JSON.stringify({ tictactoe: 1, profile, games: [], studies: [] });
  };
  const [one, other] = [await new Browser().open(), await new Browser().open()];
  for (const tab of [one, other]) await tab.openFile(backup("Bob", [5, 1, 2]));
  await (await one.openFile(backup("Cat", [9, 0, 0]))).openFile(await other.backUp());
  assert.deepEqual(
    [one.scoreOf("Ann", "Bob"), one.scoreOf("Ann", "Cat")],
    [
      [5, 1, 2],
      [9, 0, 0],
    ],
  );
});

test("a damaged game stays where it is if there is no room to set it aside", async () => {
  const browser = Object.assign(new Browser({ "tictactoe.2.item.a": "match a" }), { isLocalFull: true });
  assert.deepEqual([isDamaged(await browser.open()), browser.stored], [true, { "tictactoe.2.item.a": "match a" }]);
});
