// Reads out parts of the board, briefly, so that nobody has to hold it in their head.

/** @import { App } from "../app/app.js" */
/** @import { Context } from "../app/commands.js" */
/** @import { Optional } from "../languages/language.js" */
/** @import { Message, Player, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
import { situation } from "../app/narration.js";
import { gameOf } from "../app/variants.js";
import { cellLabel, cornerOf, labelsOf } from "../cells.js";
import { BOARDS, boardName, boardResult } from "../games/ultimate.js";
import { message } from "../languages/language.js";
import { cellNamed } from "../pkg/extras.js";
import { typedCell } from "./cell.js";
import { looseForm } from "./glossary.js";

/** @typedef {{ cell: string, player: Player | null, isFading: boolean }} Content */

/** With more cells, a board is read mark by mark, and legal moves are only counted. */
const MOST_CELLS_READ = 16;

/** @type {(snapshot: Snapshot) => Content[][]} */
const contents = ({ cells, fading }) =>
  cells.map((marks, row) =>
    marks.map((player, column) => {
      const cell = cellLabel(row, column);
      return { cell, player, isFading: fading.includes(cell) };
    }),
  );

/** @type {(line: Content[], areSideBySide?: boolean) => Message} three empty cells or more side by side are read as one */
function readLine(line, areSideBySide = true) {
  const cells = [];
  for (let start = 0, end = 0; start < line.length; start = end) {
    const { cell, player, isFading } = line[start];
    while (areSideBySide && end < line.length && !line[end].player) end++;
    if (end - start > 2) cells.push(message("read.run", { from: cell, to: line[end - 1].cell }));
    else
      cells.push(
        message(isFading ? "read.fading" : player ? "read.marked" : "read.empty", { cell, player: `${player}` }),
      );
    if (end - start <= 2) end = start + 1;
  }
  return message("read.row", { cells });
}

/** @type {(snapshot: Snapshot, lines: Content[][]) => Message[]} with a word on each closed board that they cross */
function readLines({ boards }, lines) {
  const crossed = boards.filter(
    ({ status, cells }) => status !== "playing" && lines.flat().some(({ cell }) => cells.includes(cell)),
  );
  return [...lines.map((line) => readLine(line)), ...crossed.map((board) => boardResult(board, "read"))];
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

/** @type {(app: App) => Message} */
function extent(app) {
  const [{ rows, columns }, labels] = [app.top.position.snapshot, labelsOf(app.club?.look)];
  return message(app.club ? "club.extent" : "read.extent", {
    row: labels.row(app.club ? 0 : rows - 1),
    column: labels.column(columns - 1),
  });
}

/** The spaces that people type make no difference. @param {string} text */
const plain = (text) => text.replace(/[\s-]/g, "").toUpperCase();

/** @param {Context} context */
export function row({ app, argument }) {
  const [{ snapshot }, labels] = [app.top.position, labelsOf(app.club?.look)];
  const line = contents(snapshot).find((_, row) => labels.row(row) === plain(argument));
  if (!line) return app.decline(extent(app));
  app.tell(message("read.rowTitle", { row: plain(argument) }), ...readLines(snapshot, [line]));
}

/** @param {Context} context */
export function column({ app, argument }) {
  const [{ snapshot }, labels] = [app.top.position, labelsOf(app.club?.look)];
  const index = snapshot.cells[0].findIndex((_, column) => plain(labels.column(column)) === plain(argument));
  if (index < 0) return app.decline(extent(app));
  const line = contents(snapshot).map((row) => row[index]);
  app.tell(message("read.columnTitle", { column: labels.column(index) }), ...readLines(snapshot, [line]));
}

/** @type {(snapshot: Snapshot, lines: string[][]) => Message[]} */
function readAlong(snapshot, lines) {
  const all = contents(snapshot).flat();
  return lines.map((line) =>
    readLine(
      all.filter(({ cell }) => line.includes(cell)),
      false,
    ),
  );
}

/** @param {Context} context */
export function around({ app, argument }) {
  const { snapshot } = app.top.position;
  const named = typedCell(app, argument);
  const cell = argument ? "name" in named && cellNamed(snapshot.variant, named.name) : snapshot.moves.at(-1);
  if (!cell) return app.decline(message("read.nameACell"), extent(app));
  const lines = gameOf(snapshot.variant)?.linesThrough?.(cell);
  if (lines) return app.tell(message("read.throughTitle", { cell }), ...readAlong(snapshot, lines));
  const { x, y } = cornerOf(cell);
  const near = readPart(snapshot, (_, row, column) => Math.abs(row - y) < 2 && Math.abs(column - x) < 2);
  app.tell(message("read.aroundTitle", { cell }), ...near);
}

/** The whole board; or in Ultimate one of the nine, by its name or by a cell of it. @param {Context} context */
export function board({ app, argument: name }) {
  const { snapshot } = app.top.position;
  const { rows, columns, boards } = snapshot;
  if (!name || boards.length === 0) return app.tell(message("read.size", { rows, columns }), ...wholeBoard(snapshot));
  const wanted = plain(name).replace(/^(CENTER|MIDDLE)$/, "CENTRE");
  /** @type {(board: SmallBoard, index: number) => boolean} */
  const isMeant = (each, index) =>
    plain(BOARDS[index]) === wanted ||
    looseForm(app.services.language.say(boardName(each))) === looseForm(name) ||
    each.cells.includes(cellNamed(snapshot.variant, name) ?? "");
  const found = boards.find(isMeant);
  if (!found) return app.decline(message("read.boardNames", { boards: boards.map(boardName) }));
  const cells =
    found.status === "playing"
      ? readPart(snapshot, ({ cell }) => found.cells.includes(cell))
      : [boardResult(found, "read")];
  app.tell(message("read.boardTitle", { board: boardName(found) }), ...cells);
}

/** @param {Context} context */
export const legal = ({ app }) => app.tell(message("read.legalTitle"), ...legalMoves(app.top.position.snapshot));

/** @param {Context} context */
export function score({ app }) {
  const { seats, ties = 0 } = app.stack.places.findLast((place) => place.score)?.score ?? app.play.score;
  const [one, other] = seats.map(({ name, level, wins = 0 }) => message("read.wins", { name: level ?? name, wins }));
  app.tell(message("read.scoreTitle"), message("read.score", { one, other, ties }));
}
