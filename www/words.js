// How positions and moves read, for the status region and for screen readers.

/** @import { Player, SmallBoard, Snapshot } from "./pkg/tictactoe.js" */
import { cellLabel } from "./labels.js";

/**
 * @param {Player} player
 * @returns {Player}
 */
export const other = (player) => (player === "X" ? "O" : "X");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} cells */
const span = (cells) => `${cells[0]} to ${cells.at(-1)}`;

/** @param {SmallBoard} board */
const boardResult = ({ name, status }) => `the ${name} board is ${status === "draw" ? "tied" : `won by ${status}`}`;

/** @param {string} text */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @param {(string | false | undefined)[]} parts */
export const joined = (...parts) => parts.filter(Boolean).join(" ");

/** @param {Snapshot} snapshot */
export function headline({ status, turn }) {
  if (status === "playing") return `${turn} to play`;
  return status === "draw" ? "Stalemate" : `Player ${status} Wins!!!!`;
}

/** @param {Snapshot} snapshot */
export function lastMove({ moves, turn, boards }) {
  const last = moves.at(-1);
  if (!last) return "No moves yet.";
  const closed = boards.find((board) => board.status !== "playing" && board.cells.includes(last));
  const effect = closed ? ` and ${closed.status === "draw" ? "tied" : "won"} the ${closed.name} board` : "";
  return `${other(turn)} played ${last}${effect}.`;
}

/**
 * Where the next move must go, or how the game ended.
 * @param {Snapshot} snapshot
 */
export function situation({ status, lines, boards, misere }) {
  if (status === "draw") return "It is a tie.";
  if (status !== "playing") {
    if (boards.length > 0) return "That makes three boards in a row.";
    const where = lines.map(span).join(" and ");
    return misere ? `That makes a line, ${where}, and a line loses.` : `The winning line is ${where}.`;
  }
  const playable = boards.filter((board) => board.playable);
  if (playable.length === 1) return `Play in the ${playable[0].name} board, ${span(playable[0].cells)}.`;
  return playable.length > 1 ? "Play in any open board." : "";
}

/**
 * Ultimate: where a legal move would send the opponent.
 * @param {Snapshot} snapshot
 * @param {string} cell
 */
export function destination({ sends, boards, turn }, cell) {
  const targets = sends.find((send) => send.cell === cell)?.boards;
  if (!targets) return "";
  if (targets.length === 0) return "ends the game";
  return `sends ${other(turn)} to ${targets.length === 1 ? `the ${boards[targets[0]].name}` : "any open"} board`;
}

/**
 * A cell's accessible name. It always starts like "B2, empty" or "B2, X".
 * @param {Snapshot} snapshot
 * @param {string} cell
 * @param {Player | null} mark
 */
export function describeCell(snapshot, cell, mark) {
  let name = `${cell}, ${mark ?? "empty"}`;
  if (mark && snapshot.moves.at(-1) === cell) name += ", last move";
  const board = snapshot.boards.find((each) => each.cells.includes(cell));
  if (board && board.status !== "playing") name += `, ${boardResult(board)}`;
  else if (board?.playable && !mark) name += `, ${destination(snapshot, cell)}`;
  else if (snapshot.lines.some((line) => line.includes(cell))) name += ", in the line";
  return name;
}

/**
 * The whole position: row by row when it is small, and otherwise mark by mark.
 * @param {Snapshot} snapshot
 */
export function describeBoard({ cells, rows, columns, boards }) {
  if (rows * columns <= 16) {
    return cells
      .map((marks, row) => `${marks.map((mark, i) => `${cellLabel(row, i)} ${mark ?? "empty"}`).join(", ")}.`)
      .join("\n");
  }
  const closed = boards.filter((board) => board.status !== "playing");
  /** @param {Player} player */
  const marksOf = (player) => {
    const held = cells.flatMap((marks, row) =>
      marks.flatMap((mark, i) => (mark === player ? [cellLabel(row, i)] : [])),
    );
    const inPlay = held.filter((cell) => !closed.some((board) => board.cells.includes(cell)));
    return `${player} has ${inPlay.join(", ") || "no marks"}${closed.length > 0 ? " in open boards" : ""}.`;
  };
  const size = `${rows} rows, ${columns} columns.`;
  return [size, ...closed.map((board) => sentence(boardResult(board))), marksOf("X"), marksOf("O")].join("\n");
}
