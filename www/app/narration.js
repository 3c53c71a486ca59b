// What there is to say about a position.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message, Player, Position, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
/** @import { App, Moment } from "./app.js" */
/** @import { Status } from "./place.js" */
import { cornerOf } from "../cells.js";
import { message } from "../languages/language.js";

/** @type {(player: Player) => Player} */
export const other = (player) => (player === "X" ? "O" : "X");

/** @type {(said: Optional) => Optional} spoken but not shown, where the screen says it already */
export const unseen = (said) => said && Object.assign({ unseen: true }, said);

/** Ultimate's boards, in reading order. */
export const BOARDS = /** @type {const} */ ([
  "topLeft",
  "topMiddle",
  "topRight",
  "middleLeft",
  "centre",
  "middleRight",
  "bottomLeft",
  "bottomMiddle",
  "bottomRight",
]);

/** @type {(board: SmallBoard) => Message} */
export function boardName({ cells }) {
  const { x, y } = cornerOf(cells[0]);
  return message(`board.${BOARDS[y + x / 3]}`);
}

/** @param {string[]} cells */
const ends = (cells) => ({ from: cells[0], to: cells[cells.length - 1] });

/** @param {Snapshot} snapshot of a game that is over */
export function headline({ status }) {
  return status === "draw" ? message("status.stalemate") : message("status.wins", { player: status });
}

/**
 * @param {Position} position
 * @param {Optional[]} comments
 * @param {{ winner?: Optional, isCrowded?: boolean }} [how] with no `winner`, the headline is the exercise's
 * @returns {Status}
 */
export function describeEnding({ snapshot, forfeit }, comments, { winner, isCrowded = false } = {}) {
  // The board shows a line, so those words make way for any others.
  const how = forfeit ?? (isCrowded || comments.some(Boolean) ? unseen(situation(snapshot)) : situation(snapshot));
  const player = snapshot.status === "X" || snapshot.status === "O" ? snapshot.status : undefined;
  return { headline: winner || headline(snapshot), details: [how, ...comments], player };
}

/** @type {(position: Position, own?: Player) => Moment} `own` is the player's mark, unless both sides are played here */
export function momentOf({ snapshot: { status, turn } }, own) {
  const ending = status === "draw" ? "tie" : !own || status === own ? "win" : "loss";
  return { kind: status === "playing" ? "move" : ending, player: other(turn) };
}

/** Only a faulty move is called illegal; a result or a turn stays in view. @type {(app: App, refusal: Message) => void} */
export function refuseMove(app, refusal) {
  if (refusal.id === "refusal.empty") app.decline(message("refusal.pointer"));
  else if (refusal.id === "refusal.notYourTurn" || refusal.id === "refusal.gameOver") app.decline(refusal);
  else app.refuse(refusal, refusal.id === "refusal.notACoordinate" && message("refusal.tryHelp"));
}

/** @param {Position} position */
export function lastMove({ snapshot: { moves, boards }, movers }) {
  const cell = moves.at(-1);
  if (!cell) return message("move.none");
  const closed = boards.find((board) => board.status !== "playing" && board.cells.includes(cell));
  const move = { player: movers[moves.length - 1], cell };
  if (!closed) return message("move.played", move);
  return message(closed.status === "draw" ? "move.tiedBoard" : "move.wonBoard", { ...move, board: boardName(closed) });
}

/** @type {(snapshot: Snapshot) => Optional} where the next move must go, or how the game ended */
export function situation({ status, lines, boards, misere }) {
  if (status === "draw") return message("end.tie");
  if (status !== "playing") {
    if (lines.length === 0) return undefined;
    if (boards.length > 0) return message("end.boards");
    const spans = lines.map((line) => message("end.span", ends(line)));
    return message(misere ? "end.losingLine" : "end.line", { lines: spans });
  }
  const [board, another] = boards.filter(({ playable }) => playable);
  if (another) return message("next.anyBoard");
  return board && message("next.inBoard", { board: boardName(board), ...ends(board.cells) });
}

/**
 * Ultimate: where a legal move would send the opponent.
 * @param {Snapshot} snapshot
 * @param {string} cell
 * @param {"next" | "cell"} form a sentence, or part of the cell's name
 * @returns {Optional}
 */
export function destination({ sends, boards, turn }, cell, form) {
  const targets = sends.find((send) => send.cell === cell)?.boards;
  if (!targets) return undefined;
  const player = other(turn);
  if (targets.length === 1) return message(`${form}.sends`, { player, board: boardName(boards[targets[0]]) });
  return message(targets.length === 0 ? `${form}.ends` : `${form}.frees`, { player });
}

/** @type {(board: SmallBoard, form: "read" | "cell") => Message} */
export const boardResult = (board, form) =>
  message(board.status === "draw" ? `${form}.boardTied` : `${form}.boardWon`, {
    board: boardName(board),
    player: board.status,
  });

/** @type {(snapshot: Snapshot) => [cell: string, note: Optional][]} what cells' names add to "B2, X" */
export function cellNotes(snapshot) {
  const { moves, boards, lines, sends } = snapshot;
  /** @type {(cells: string[], note: Message) => [string, Message][]} */
  const noting = (cells, note) => cells.map((cell) => [cell, note]);
  return [
    ...noting(moves.slice(-1), message("cell.last")),
    ...boards.flatMap((board) => (board.status === "playing" ? [] : noting(board.cells, boardResult(board, "cell")))),
    ...sends.map(({ cell }) => /** @type {[string, Optional]} */ ([cell, destination(snapshot, cell, "cell")])),
    ...noting(boards.length > 0 ? [] : [...new Set(lines.flat())], message("cell.inLine")),
  ];
}
