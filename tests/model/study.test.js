import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./browser.js";

const SGF = "(;GM[4]RU[0]SZ[15];B[hh](;W[ii])(;W[hi]))";
const studies = (tab) => tab.rows.filter(({ group }) => group === "studies");

test("both sides move, nothing is scored, and the game is left as it was", async () => {
  const tab = await (await open("A1", "study")).play("B1 A2 B2 A3");
  assert.equal(tab.argsOf("status.wins").player, "X");
  assert.deepEqual([(await tab.type("done")).moves, tab.score, tab.games], ["A1", [0, 0, 0], [["A1"]]]);
});

test("a study says how to hear the best moves", async () => {
  const tab = await open("B2", "study");
  assert.ok(tab.said.includes("study.howToHear"));
  assert.deepEqual((await tab.type("lines")).said.slice(0, 2), ["study.candidates", "study.candidate"]);
});

test("lines are promoted, deleted and restored, and all of it outlives a reload", async () => {
  const tab = await open("classic B2 A1 C3", "study", "back", "back", "A2", "A3", "promote");
  assert.deepEqual((await tab.reload()).lines, ["B2 A2 A3", "B2 A1 C3"]);
  await tab.type("back", "next line", "delete");
  assert.deepEqual((await tab.reload()).lines, ["B2 A2 A3"]);
  assert.deepEqual([(await tab.type("C1", "restore")).lines, tab.moves], [["B2 A2 A3", "B2 A1 C3", "B2 C1"], "B2 A1"]);
  assert.equal((await tab.type("restore")).said[0], "study.nothingDeleted");
});

test("Undo delete takes back only the deletion", async () => {
  const tab = await open("B2", "study", "A1", "back", "A2", "back", "A3", "delete", "A2", "promote", "restore");
  assert.deepEqual(tab.lines, ["B2 A2", "B2 A1", "B2 A3"]);
});

test("a study takes in what the game has played since, and opens at the position on the board", async () => {
  const tab = await open("B2", "study", "A1", "done", "C3", "study");
  assert.deepEqual([tab.lines, tab.moves], [["B2 A1", "B2 C3"], "B2 C3"]);
});

test("a file with lines is one study however often it is opened, and Study leads back to it", async () => {
  const tab = await open();
  await (await (await tab.openFile(SGF)).type("done")).openFile(SGF);
  assert.ok((await tab.type("done")).said.includes("study.kept"));
  assert.deepEqual([(await tab.type("study")).lines, studies(tab).length], [["H8 I9", "H8 I8"], 1]);
});

test("a study whose first move is deleted stays in the list, with Undo delete", async () => {
  const tab = await (await (await open()).openFile(SGF)).type("back", "delete", "done");
  await (await tab.reload()).run(...studies(tab)[0].command);
  assert.deepEqual([tab.lines, (await tab.type("restore")).lines], [[""], ["H8 I9", "H8 I8"]]);
});

test("two tabs that each add a line before hearing of the other keep both", async () => {
  const one = await open("B2", "study");
  const other = await (await one.browser.open()).type("study");
  one.app.type("A1");
  other.app.type("C3");
  await one.browser.settle();
  for (const tab of [one, other]) assert.deepEqual(tab.lines.sort(), ["B2 A1", "B2 C3"]);
  await one.type("back", "delete");
  await one.browser.settle();
  assert.deepEqual([other.lines, (await other.type("restore")).lines.sort()], [[""], ["B2 A1", "B2 C3"]]);
});

test("a deletion stands over an earlier backup", async () => {
  const tab = await open("B2", "study", "A1", "back", "C3");
  const file = await tab.backUp();
  await (await tab.type("delete")).openFile(file);
  assert.deepEqual([tab.said, tab.lines], [["backup.same"], ["B2 A1"]]);
});

test("a game's export has its study's lines, and opens whole", async () => {
  const tab = await open("play gomoku", "H8", "study", "A1", "back", "A2", "done", "export sgf");
  const file = await Object.values(tab.files)[0].text();
  assert.deepEqual((await (await open()).openFile(file)).lines, ["H8 A1", "H8 A2"]);
});

test("the export of a study of over 64 KiB opens whole", async () => {
  const letter = (index) => "abcdefghijklmno"[index];
  // Along the rows in pairs, which makes no five.
  const tail = [0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11]
    .flatMap((x) => `${letter(x)}o`)
    .concat([2, 0, 3, 1, 6, 4, 7, 5, 10, 8].map((x) => `${letter(x)}n`));
  const line = (index) => [
    `${letter(index % 15)}${letter(((index / 15) % 6) | 0)}`,
    `${letter((index / 90) | 0)}h`,
    ...tail,
  ];
  const text = (cells) => `(${cells.map((cell, at) => `;${"BW"[at % 2]}[${cell}]`).join("")})`;
  const tab = await open();
  await tab.openFile(`(;GM[4]SZ[15]${Array.from({ length: 600 }, (_, index) => text(line(index))).join("")})`);
  const file = await Object.values((await tab.type("export sgf")).files)[0].text();
  assert.ok(file.length > 65_536);
  assert.deepEqual([tab.lines.length, (await (await open()).openFile(file)).lines], [600, tab.lines]);
});

test("in full storage a study's move is kept in its tab, through a reload, and is in the backup", async () => {
  const tab = await open("B2", "study");
  tab.browser.isFull = true;
  await tab.type("A1");
  assert.ok(tab.saves.store.isUnsaved);
  assert.match(await tab.backUp(), /B2 A1/);
  assert.deepEqual([(await tab.reload()).moves, tab.saves.store.isUnsaved], ["B2 A1", true]);
});
