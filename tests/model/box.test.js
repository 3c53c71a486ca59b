import assert from "node:assert/strict";
import test from "node:test";
import { Glossary, looseForm } from "../../www/box/glossary.js";
import { FEATURES } from "../../www/features.js";
import { LANGUAGES } from "../support/catalogues.js";
import { Browser, open, X_WINS } from "./browser.js";

/** The status in the tab's own language, for the tests that are about wording. */
const words = (tab) => tab.messages.map(tab.browser.language.say).join(" ");

test("numbers name a cell", async () => {
  assert.equal((await open("2,2", "1 3", "7")).moves, "B2 A3 C1");
});

test("a near miss suggests its command and changes nothing", async () => {
  const tab = await open("B2", "A1");
  const { text } = tab.app.play.match;
  const misses = {
    udno: "undo",
    neww: "new",
    hnt: "hint",
    rematsh: "rematch",
    threat: "threats",
    "vs esay": "vs easy",
    hard: "vs hard",
    "play ultimat": "play ultimate",
    "paly gomoku": "play gomoku",
    gomoko: "play gomoku",
    "colum 2": "column 2",
  };
  for (const [typed, meant] of Object.entries(misses)) {
    assert.equal((await tab.type(typed)).argsOf("refusal.nearMiss")?.words, meant, typed);
  }
  for (const typed of ["banana", "Z9", "A", "play chess"])
    assert.ok(!(await tab.type(typed)).said.includes("refusal.nearMiss"), typed);
  assert.equal(tab.app.play.match.text, text);
  assert.equal((await tab.type("play 5x5k3")).app.play.match.variant, "5x5k3");
});

test("Ultimate is read a board at a time", async () => {
  const tab = await open("ultimate E4 E2 E6 E8");
  const answers = {
    "board centre": "The centre board D4 to D6 empty. E4 X, E5 empty, E6 X. F4 to F6 empty.",
    "board Middle Left": "The middle left board D1 to D3 empty. E1 empty, E2 O, E3 empty. F1 to F3 empty.",
    legal: "Legal moves Play in the centre board, D4 to F6. D4, D5, D6, E5, F4, F5, F6.",
    "around a1": "Around A1 A1 empty, A2 empty. B1 empty, B2 empty.",
    E5: "X played E5 and won the centre board. O to play Play in any open board.",
    "row d": "Row D D1 to D9 empty. The centre board is won by X.",
    "board center": "The centre board The centre board is won by X.",
  };
  for (const [line, answer] of Object.entries(answers)) assert.equal(words(await tab.type(line)), answer);
  assert.match(
    words(await tab.type("legal")),
    /70 empty cells in these boards: top left, .* middle left, middle right/,
  );
});

test("a place that is not on the board is refused with the range", async () => {
  const tab = await open("B2");
  for (const line of ["row D", "row", "row AB", "column 0", "column 4", "column 1.5", "column x", "around D1"]) {
    assert.deepEqual((await tab.type(line)).argsOf("read.extent"), { row: "C", column: "3" }, line);
  }
  assert.equal((await tab.type("play ultimate", "board north")).said[0], "read.boardNames");
});

test("the status outlives neither an aim nor the help", async () => {
  const tab = await open("play gomoku");
  for (const command of ["select", "menu", "done"]) await tab.run(command, "H8");
  assert.equal(tab.said[0], "status.toPlay");
  await (await tab.type("play classic")).play(X_WINS);
  assert.equal((await tab.type("help", "done")).said[0], "status.wins");
});

test("the first mistyped word is given back, like any other", async () => {
  assert.equal((await open("udno")).app.refused.line, "udno");
});

test("threats in the classic game are brief", async () => {
  assert.deepEqual((await open("B2", "B3", "threats")).said, ["threats.title", "threats.none", "threats.none"]);
});

test("coordinates are taken as other keyboards type them", async () => {
  assert.equal((await open("b٢", "١،٣", "۷", "Ａ１", "２、１")).moves, "B2 A3 C1 A1 B1");
  assert.equal((await open("B2", "column ٢")).argsOf("read.columnTitle").column, "2");
});

test("a Cyrillic letter is never played as a row", async () => {
  for (const line of ["А1", "в2", "С 3", "2В", "Б2"]) {
    const tab = await open(line);
    assert.equal(tab.moves, "");
    assert.equal(tab.said.at(-1), "refusal.notLatin", line);
  }
});

for (const code of LANGUAGES) {
  const open = async (...lines) => (await new Browser({}, code).open()).type(...lines);
  const { text, ids } = new Browser({}, code).language;
  const word = (name) => text(`word.${name}`);

  test(`${code}: each word stands for its own English command, and for no other`, () => {
    const glossary = new Glossary(
      { text, ids },
      FEATURES.flatMap(({ commands }) => commands),
    );
    const english = ids("word").map((id) => looseForm(id.slice(5)));
    for (const [index, id] of ids("word").entries()) {
      assert.equal(looseForm(glossary.toEnglish(text(id))), english[index], id);
      assert.ok([-1, index].includes(english.indexOf(looseForm(text(id)))), id);
    }
  });

  test(`${code}: its own words and the English ones do the same`, async () => {
    const space = /^(zh|ja)/.test(code) ? "" : " ";
    const pairs = [
      ["undo", word("undo").toUpperCase()],
      [
        "new",
        word("new")
          .normalize("NFD")
          .replace(/\p{Mn}/gu, ""),
      ],
      ["new game", text("button.newGame")],
      ["around 5,5", `${word("around")}${space}5E`],
      ["play five in a row", word("play") + space + text("game.five")],
      ["play 6x7k4", `${word("play")} 6x7k4`],
      ["vs hard", word("vs") + space + text("level.hard")],
      ["vs friend", word("vs") + space + word("friend")],
      ["row e", `${word("row")}${space}E`],
      ["column 5", `${word("column")}${space}5`],
      ["around e5", `${word("around")}${space}E5`],
      ["board top left", word("board") + space + text("board.topLeft")],
      ...["legal", "score", "last", "help", "language", "games"].map((name) => [name, word(name)]),
    ];
    for (const pair of pairs) {
      const [english, own] = await Promise.all(pair.map((line) => open("ultimate E5 E4", line)));
      assert.deepEqual([own.messages, own.where], [english.messages, english.where], pair[1]);
      assert.doesNotMatch(own.said.join(), /illegal|refusal/, pair[1]);
    }
  });

  test(`${code}: whatever a refusal suggests is taken`, async () => {
    const tab = await open();
    const slips = [`${word("vs")} ${text("level.hard")}`, word("progress"), word("undo")].map((line) => `${line}x`);
    const suggested = [];
    for (const line of [...slips, text("level.hard"), text("game.five"), "gomoko", "colum 2"])
      suggested.push((await tab.type(line)).argsOf("refusal.nearMiss")?.words);
    for (const verb of ["vs", "play"]) {
      const { verb: own, choices } = (await tab.type(`${word(verb)} zzzz`)).argsOf("refusal.choices");
      suggested.push(...choices.map((choice) => `${own} ${choice}`));
    }
    assert.ok(suggested.includes(`${word("vs")} ${word("friend")}`));
    for (const line of suggested.filter(Boolean)) assert.doesNotMatch((await open(line)).said.join(), /illegal/, line);
  });
}
