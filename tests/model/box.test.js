import assert from "node:assert/strict";
import test from "node:test";
import { Glossary, looseForm } from "../../www/model/glossary.js";
import { LANGUAGES } from "../support/catalogues.js";
import { Browser, X_WINS } from "./browser.js";

/** With the parts that load later. */
async function open(...lines) {
  const tab = new Browser().open().type("score");
  await new Promise(setImmediate);
  return tab.type(...lines);
}

test("numbers name a cell", async () => {
  assert.equal((await open("2,2", "1 3", "7")).moves, "B2 A3 C1");
});

test("a near miss suggests its command and changes nothing", async () => {
  const tab = await open("B2", "A1");
  const { text } = tab.table.play.game;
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
    assert.match(tab.type(typed).status, new RegExp(`Did you mean “${meant}”\\?$`), typed);
  }
  for (const typed of ["banana", "Z9", "A", "play chess"]) assert.doesNotMatch(tab.type(typed).status, /mean/, typed);
  assert.equal(tab.table.play.game.text, text);
  assert.equal(tab.type("play 5x5k3").view.snapshot.variant, "5x5k3");
});

test("Ultimate is read a board at a time", async () => {
  const tab = await open("ultimate E4 E2 E6 E8");
  const answers = {
    "board centre": "The centre board D4 to D6 empty. E4 X, E5 empty, E6 X. F4 to F6 empty.",
    "board Middle Left": "The middle left board D1 to D3 empty. E1 empty, E2 O, E3 empty. F1 to F3 empty.",
    legal: "Legal moves Play in the centre board, D4 to F6. D4, D5, D6, E5, F4, F5, F6.",
    "around a1": "Around A1 A1 empty, A2 empty. B1 empty, B2 empty.",
    E5: "O to play X played E5 and won the centre board. Play in any open board.",
    "row d": "Row D D1 to D9 empty. The centre board is won by X.",
    "board center": "The centre board The centre board is won by X.",
  };
  for (const [line, answer] of Object.entries(answers)) assert.equal(tab.type(line).status, answer);
  assert.match(tab.type("legal").status, /70 empty cells in these boards: top left, .* middle left, middle right/);
});

test("a place that is not on the board is refused with the range", async () => {
  const tab = await open("B2");
  for (const line of ["row D", "row", "row AB", "column 0", "column 4", "column 1.5", "column x", "around D1"]) {
    assert.match(tab.type(line).status, /Rows are A to C, and columns 1 to 3\.$/, line);
  }
  assert.match(tab.type("play ultimate", "board north").status, /The boards are top left, /);
});

test("the status outlives neither an aim, nor the help, nor a name", async () => {
  const tab = await open("play gomoku");
  const run = (...commands) => {
    for (const command of commands) tab.table.run(...command.split(" "));
    return tab.status;
  };
  assert.match(run("select H8", "sheet menu", "close"), /^X to play/);
  assert.match(run("sheet players", "firstName Ann", "close"), /^Ann’s turn/);
  tab.type("play classic").play(X_WINS);
  assert.match(run("help", "close"), /^Player X Wins!!!!/);
});

test("the row holds at most four buttons, and one obvious step at the end", async () => {
  const row = (tab) => tab.table.mode.buttons.map(({ id, primary }) => (primary ? id.toUpperCase() : id)).join(" ");
  const tab = await open();
  assert.equal(row(tab), "opponent opponent invite");
  assert.equal(row(tab.type("A1")), "undo hint newGame");
  assert.equal(row(tab.type("undo").play(X_WINS)), "REMATCH undo review");
  assert.equal(row(tab.type("#misere/B2", "A1")), "undo SHARE newGame");
});

test("coordinates are taken as other keyboards type them", async () => {
  assert.equal((await open("b٢", "١،٣", "۷", "Ａ１", "２、１")).moves, "B2 A3 C1 A1 B1");
  assert.match((await open("B2", "column ٢")).status, /^Column 2 A2 empty, B2 X/);
});

test("a Cyrillic letter is never played as a row", async () => {
  for (const line of ["А1", "в2", "С 3", "2В", "Б2"]) {
    const tab = await open(line);
    assert.equal(tab.moves, "");
    assert.match(tab.status, /Rows have Latin letters/, line);
  }
});

for (const code of LANGUAGES) {
  const open = (...lines) => new Browser({}, code).open().type(...lines);
  const { text, ids } = new Browser({}, code).language;
  const word = (name) => text(`word.${name}`);

  test(`${code}: each word stands for its own English command, and for no other`, () => {
    const glossary = new Glossary({ text, ids });
    const english = ids("word").map((id) => looseForm(id.slice(5)));
    for (const [index, id] of ids("word").entries()) {
      assert.equal(looseForm(glossary.toEnglish(text(id))), english[index], id);
      assert.ok([-1, index].includes(english.indexOf(looseForm(text(id)))), id);
    }
  });

  test(`${code}: its own words and the English ones do the same`, () => {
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
      ...["legal", "score", "last", "help", "language"].map((name) => [name, word(name)]),
    ];
    for (const pair of pairs) {
      const [english, own] = pair.map((line) => open("ultimate E5 E4", line));
      assert.deepEqual([own.status, own.table.sheet], [english.status, english.table.sheet], pair[1]);
      assert.doesNotMatch(own.table.status.headline.id, /illegal|unknown/, pair[1]);
    }
  });
}
