import assert from "node:assert/strict";
import test from "node:test";
import { Browser } from "./browser.js";

const words = (tab) => tab.messages.map(tab.browser.language.say).join(" ");

async function inClub(...lines) {
  const tab = await new Browser().open();
  await tab.run("toggle", "club");
  return tab.type(...lines);
}

test("moves typed one at a time give the picture that a pasted list does, and are stored under our names", async () => {
  const [pasted, typed] = [await inClub("h8h9j10"), await inClub("play gomoku", "h8", "h9", "J10")];
  assert.deepEqual([typed.app.play.position.record, pasted.moves], ["gomoku H8 G8 F10", "H8 G8 F10"]);
  assert.equal((await (await typed.reload()).type("a1")).moves, "H8 G8 F10 O1");
  assert.equal((await typed.type("gomoku A2 B1")).moves, "A2 B1");
  assert.equal((await typed.type("play classic", "A2")).moves, "A2");
});

test("sentences and readings use the clubs' names, but a person called A1 keeps theirs", async () => {
  const tab = await inClub("play gomoku", "c14");
  assert.match(words(await tab.type("c14")), /c14 is taken/);
  assert.match(words(await tab.type("p1")), /Columns are a to o, and rows 1 to 15/);
  assert.match(words(await tab.type("row 14")), /Row 14 .*c14 X/);
  assert.match(words(await tab.type("column c")), /Column c .*c14 X/);
  assert.match(words(await tab.type("around b15")), /b15.*c14 X/);
  await tab.seat(1, "A1");
  assert.match(words(await tab.type("last")), /X played c14.*A1/);
  await tab.run("toggle", "club");
  assert.match(words(tab), /X played B3/);
});

test("no sentence of the coach keeps one of our names for a cell", async () => {
  const tab = await inClub("play gomoku");
  const said = new Set();
  for (const cell of "h8 h9 i8 i9 g8 f8 j8 k8 i7 j9 j6 g9".split(" ")) {
    for (const line of [cell, "threats", "hint", "hint", "board"]) {
      assert.doesNotMatch(words(await tab.type(line)), /\b[A-O]\d/, `${line} after ${cell}`);
      for (const id of tab.said) said.add(id);
    }
  }
  assert.ok(said.size > 12, [...said].join());
});

test("the view reaches a tab that is already open", async () => {
  const one = await (await new Browser().open()).type("play 15x15k5", "A1");
  const other = await one.browser.open();
  await (await one.run("toggle", "club")).type("e5");
  await one.browser.settle();
  assert.match(words(other), /O played e5/);
});
