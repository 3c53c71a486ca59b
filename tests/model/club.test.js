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
