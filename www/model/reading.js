// Reads out parts of the board, briefly, so that nobody has to hold it in their head.

/** @import { Language, Optional } from "../languages/language.js" */
/** @import { Message, Player, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { cellLabel, rowLabel } from "../cells.js";
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { scratch } from "./coach/guest.js";
import { looseForm } from "./glossary.js";
import { boardName, boardResult, situation } from "./narration.js";

/** @typedef {{ cell: string, player: Player | null }} Content */

/** With more cells, a board is read mark by mark, and legal moves are only counted. */
const MOST_CELLS_READ = 16;

/** @type {(snapshot: Snapshot) => Content[][]} */
const contents = ({ cells }) =>
  cells.map((marks, row) => marks.map((player, column) => ({ cell: cellLabel(row, column), player })));

/** @type {(line: Content[]) => Message} three empty cells or more in a row are read as one */
function readLine(line) {
  const cells = [];
  for (let start = 0, end = 0; start < line.length; start = end) {
    const { cell, player } = line[start];
    while (end < line.length && !line[end].player) end++;
    if (end - start > 2) cells.push(message("read.run", { from: cell, to: line[end - 1].cell }));
    else cells.push(player ? message("read.marked", { cell, player }) : message("read.empty", { cell }));
    if (end - start <= 2) end = start + 1;
  }
  return message("read.row", { cells });
}

/** @type {(snapshot: Snapshot, lines: Content[][]) => Message[]} with a word on each closed board that they cross */
function readLines({ boards }, lines) {
  const crossed = boards.filter(
    ({ status, cells }) => status !== "playing" && lines.flat().some(({ cell }) => cells.includes(cell)),
  );
  return [...lines.map(readLine), ...crossed.map((board) => boardResult(board, "read"))];
}

/** @type {(snapshot: Snapshot, wanted: (content: Content, row: number, column: number) => boolean) => Message[]} */
function readPart(snapshot, wanted) {
  const lines = contents(snapshot).map((line, row) => line.filter((content, column) => wanted(content, row, column)));
  return readLines(
    snapshot,
    lines.filter((line) => line.length > 0),
  );
}

/** @type {(snapshot: Snapshot) => Message[]} */
export function wholeBoard(snapshot) {
  const { rows, columns, boards } = snapshot;
  if (rows * columns <= MOST_CELLS_READ) return readPart(snapshot, () => true);
  const closed = boards.filter((board) => board.status !== "playing");
  const open = contents(snapshot)
    .flat()
    .filter(({ cell }) => !closed.some((board) => board.cells.includes(cell)));
  /** @param {Player} player */
  const marksOf = (player) => {
    const cells = open.filter((each) => each.player === player).map(({ cell }) => cell);
    if (cells.length === 0) return message(closed.length > 0 ? "read.noOpenMarks" : "read.noMarks", { player });
    return message(closed.length > 0 ? "read.openMarks" : "read.marks", { player, cells });
  };
  return [...closed.map((board) => boardResult(board, "read")), marksOf("X"), marksOf("O")];
}

/** @type {(snapshot: Snapshot) => Optional[]} */
function legalMoves(snapshot) {
  const { legal, boards } = snapshot;
  const open = boards.filter(({ playable }) => playable);
  if (legal.length === 0) return [message("refusal.gameOver")];
  if (legal.length <= MOST_CELLS_READ) return [situation(snapshot), message("read.row", { cells: legal })];
  return [
    message(open.length > 0 ? "read.inBoards" : "read.anywhere", { count: legal.length, boards: open.map(boardName) }),
  ];
}

/** @type {(table: Table, ...causes: Message[]) => false} */
function unreadable(table, ...causes) {
  table.tell(message("read.unknown"), ...causes);
  return false;
}

/** @type {(snapshot: Snapshot) => Message} */
const extent = ({ rows, columns }) => message("read.extent", { row: rowLabel(rows - 1), column: columns });

/** The spaces that people type make no difference. @param {string} text */
const plain = (text) => text.replace(/[\s-]/g, "").toUpperCase();

/** @type {(snapshot: Snapshot, text: string) => string | undefined} any cell can be a first move, so the rules read it as one */
function cellNamed({ variant }, text) {
  const game = rules.play(scratch(variant).text, "here", text, 0);
  return "refusal" in game ? undefined : rules.view(game.text).snapshot.moves[0];
}

/** @type {(language: Language) => Handlers} */
export const readingCommands = (language) => ({
  row(table, letter) {
    const { snapshot } = table.mode.view;
    const line = contents(snapshot).find((_, row) => rowLabel(row) === plain(letter));
    if (!line) return unreadable(table, extent(snapshot));
    table.tell(message("read.rowTitle", { row: plain(letter) }), ...readLines(snapshot, [line]));
  },

  column(table, number) {
    const { snapshot } = table.mode.view;
    const column = Number(plain(number));
    const line = contents(snapshot).map((row) => row[column - 1]);
    if (!line[0]) return unreadable(table, extent(snapshot));
    table.tell(message("read.columnTitle", { column }), ...readLines(snapshot, [line]));
  },

  around(table, name) {
    const { snapshot } = table.mode.view;
    const cell = (name ? cellNamed(snapshot, name) : snapshot.moves.at(-1)) ?? "";
    const index = contents(snapshot)
      .flat()
      .findIndex((each) => each.cell === cell);
    if (index < 0) return unreadable(table, message("read.nameACell"), extent(snapshot));
    const [y, x] = [Math.floor(index / snapshot.columns), index % snapshot.columns];
    const near = readPart(snapshot, (_, row, column) => Math.abs(row - y) < 2 && Math.abs(column - x) < 2);
    table.tell(message("read.aroundTitle", { cell }), ...near);
  },

  /** The whole board; or in Ultimate one of the nine, by its name or by a cell of it. */
  board(table, name) {
    const { snapshot } = table.mode.view;
    const { rows, columns, boards } = snapshot;
    if (!name || boards.length === 0)
      return table.tell(message("read.size", { rows, columns }), ...wholeBoard(snapshot));
    const wanted = plain(name).replace(/^(CENTER|MIDDLE)$/, "CENTRE");
    const isCalled = (/** @type {SmallBoard} */ each) =>
      plain(each.name) === `BOARD.${wanted}` || looseForm(language.say(boardName(each))) === looseForm(name);
    const board = boards.find((each) => isCalled(each) || each.cells.includes(cellNamed(snapshot, name) ?? ""));
    if (!board) return unreadable(table, message("read.boardNames", { boards: boards.map(boardName) }));
    const cells =
      board.status === "playing"
        ? readPart(snapshot, ({ cell }) => board.cells.includes(cell))
        : [boardResult(board, "read")];
    table.tell(message("read.boardTitle", { board: boardName(board) }), ...cells);
  },

  legal: (table) => table.tell(message("read.legalTitle"), ...legalMoves(table.mode.view.snapshot)),

  score(table) {
    const { seats, ties } = table.home.seats;
    const [one, other] = seats.map(({ name, level, wins }) => message("read.wins", { name: level ?? name, wins }));
    table.tell(message("read.scoreTitle"), message("read.score", { one, other, ties }));
  },
});
