// Every game of the family, through every place of the page, in every language; and the fair start.

import assert from "node:assert/strict";
import test from "node:test";
import { cellNotes } from "../../www/app/narration.js";
import { PRESETS } from "../../www/app/variants.js";
import { marksOf } from "../../www/coach/index.js";
import { GAMES } from "../../www/games/index.js";
import { Language } from "../../www/languages/language.js";
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { rules } from "../support/rules.js";
import { Browser, open } from "./browser.js";
import { answer } from "./engine.js";

const languages = LANGUAGES.map((code) => new Language(catalogue(code)));
const positionIn = (tab) => tab.app.top.position;

/** A blank with no value, or an id with no entry, throws. */
function sayAll(tab) {
  const notes = cellNotes(positionIn(tab).snapshot).flatMap(([, note]) => note ?? []);
  for (const { say } of languages) for (const each of [...tab.messages, ...notes]) assert.ok(say(each));
}

/** Random moves by whoever is here, until the game ends or has this many. */
async function playOn(tab, most = Number.POSITIVE_INFINITY) {
  for (let { legal, moves } = positionIn(tab).snapshot; legal.length > 0 && moves.length < most; ) {
    await tab.type(legal[tab.browser.random(legal.length)]);
    ({ legal, moves } = positionIn(tab).snapshot);
  }
  sayAll(tab);
  return tab;
}

for (const { variant, typed = variant } of PRESETS) {
  test(`${variant} is played, read out, saved, sent, studied and practised`, async () => {
    const tab = await playOn(await open(`play ${typed}`), 4);
    const { record, link, snapshot } = positionIn(tab);
    assert.deepEqual([snapshot.variant, positionIn(await tab.reload()).record], [variant, record]);
    for (const line of ["board", "row A", "column 1", "around A1", "legal", "last", "threats", "help"]) {
      sayAll(await tab.type(line));
      assert.ok(!tab.app.refused, line);
    }
    assert.equal(positionIn(await new Browser().open(link)).record, record);

    await tab.type("done", "study", snapshot.legal[0]);
    assert.deepEqual([tab.where, positionIn(await tab.type("done")).record], ["play study", record]);
    const { status } = positionIn(await playOn(tab)).snapshot;
    assert.deepEqual(tab.score, [status === "X", status === "draw", status === "O"].map(Number));
    const restored = await (await open()).openFile(await tab.backUp());
    assert.deepEqual(restored.games, tab.games);

    tab.ask = (service, request, options) => answer(service, { ...request, isReal: true }, options);
    sayAll(await tab.type("practice"));
    await tab.run("move", tab.app.top.write().step.task.solutions[0].cell);
    assert.deepEqual([positionIn(tab).snapshot.variant, tab.progress.solved], [variant, 1]);
  });

  test(`${variant} has pictures of its own rules, each of a game that can be played`, () => {
    const { sample, figures } = GAMES[variant];
    const { lineLength, misere } = rules.positionAt(variant).snapshot;
    for (const record of [sample, ...figures.map(([record]) => record)]) {
      const { snapshot } = rules.positionAt(record);
      assert.deepEqual([snapshot.lineLength, snapshot.misere], [lineLength, misere]);
    }
    assert.notEqual(rules.positionAt(figures.at(-1)[0]).snapshot.status, "playing");
  });
}

// The older games' hints and reviews have tests of their own, and take a second or more each.
const ENDINGS = {
  vanishing: ["A1 C2 B2 A2", "C3"],
  drop: ["1 4 1 4 1 4", "1"],
  cube: ["A1 B2 F2 C4 K3 D1", "P4"],
};
for (const [variant, [moves, win]] of Object.entries(ENDINGS)) {
  test(`${variant} has a hint in two steps, values and a review`, async () => {
    const tab = await (await open(`play ${variant}`)).play(moves);
    const cell = rules.positionAfter(positionIn(tab).record, win).snapshot.moves.at(-1);
    sayAll(await tab.type("hint"));
    assert.ok(marksOf(tab.app).part.includes(cell));
    sayAll(await tab.type("hint"));
    assert.deepEqual([marksOf(tab.app).advice.cell, tab.said.at(-1)], [cell, "reason.wins"]);
    await tab.run("toggle", "showValues");
    assert.deepEqual(marksOf(tab.app).values.best, [cell]);
    await tab.run("toggle", "showValues");
    sayAll(await tab.type(win, "review"));
    assert.ok(tab.said.includes("review.played"), tab.said.join());
  });
}

test("Vanishing names the fading marks, warns of a tie by repetition, and says why it came", async () => {
  const round = "A1 A2 A3 B3 C3 C2 C1 B1";
  const tab = await (await open("play vanishing")).play("A1 A2 A3 B3 C3");
  assert.ok(!tab.said.includes("next.fading"), "O has two marks, and loses none");
  assert.deepEqual((await tab.play("C2")).argsOf("next.fading"), { player: "X", cell: "A1" });
  assert.match(
    languages[LANGUAGES.indexOf("en")].say((await tab.type("row A")).messages.at(-1)),
    /^A1 X fading, A2 O fading, A3 X/,
  );
  assert.equal((await tab.play("C1 B1 A1 A2 A3 B3 C3 C2")).said.at(-1), "next.twice");
  assert.deepEqual((await tab.play(`C1 B1 ${round.slice(0, 14)}`)).argsOf("next.tying"), { cells: ["C2"] });
  assert.deepEqual([(await tab.type("C2")).said.at(-1), (await tab.reload()).score], ["end.repeated", [0, 1, 0]]);
});

test("in Cube, around reads each line through a cell", async () => {
  const tab = await open("play cube", "A1", "P4", "around F2");
  const lines = tab.messages.slice(1).map(languages[LANGUAGES.indexOf("en")].say);
  assert.deepEqual([lines.length, lines.at(-1)], [7, "A1 X, F2 empty, K3 empty, P4 O."]);
});

test("a fair start counts, cannot be undone, and is kept by a rematch with the marks swapped", async () => {
  const tab = await open("play drop", "vs easy", "fair");
  const start = positionIn(tab).record;
  assert.match(start, /^drop-fair-x\w+-o\w+-xfirst$/);
  assert.equal(positionIn(await tab.type("undo")).record, start);
  assert.equal(
    (await playOn(tab)).score.reduce((sum, count) => sum + count),
    1,
  );
  await (await tab.reload()).type("rematch");
  assert.deepEqual([positionIn(tab).record.split(" ")[0], tab.seats], [start, ["score.you O", "level.easy X"]]);
  assert.notEqual(positionIn(await tab.type("fair")).record.split(" ")[0], start);
  assert.equal(positionIn(await tab.type("new")).record.split(" ")[0], "drop");
  assert.equal((await tab.type("play classic", "fair")).said[0], "refusal.noFairStart");
});

test("a game whose part cannot load is kept, and is shown once it can", async () => {
  const tab = await open("play cube", "A1");
  tab.isOffline = true;
  assert.deepEqual([(await tab.reload()).said[0], tab.moves, tab.games], ["status.noExtras", "", [["A1"]]]);
  assert.deepEqual([(await tab.type("back")).said[0], tab.moves], ["status.noExtras", ""]);
  tab.isOffline = false;
  assert.equal(positionIn(await tab.type("back")).record, "cube A1");
});
