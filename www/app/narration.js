// What there is to say about a position.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message, Player, Position, Snapshot } from "../pkg/tictactoe.js" */
/** @import { App, Moment } from "./app.js" */
/** @import { Status } from "./place.js" */
import { message } from "../languages/language.js";
import { gameOf } from "./variants.js";

/** @typedef {[cell: string, note: Optional]} CellNote what a cell's name adds to "B2, X" */

/** @type {(player: Player) => Player} */
export const other = (player) => (player === "X" ? "O" : "X");

/** @type {(said: Optional) => Optional} spoken but not shown, where the screen says it already */
export const unseen = (said) => said && Object.assign({ unseen: true }, said);

/** @param {string[]} cells */
export const ends = (cells) => ({ from: cells[0], to: cells[cells.length - 1] });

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
  // The board shows a line, so those words make way for any others. It does not show a repetition.
  const makesWay = (isCrowded || comments.some(Boolean)) && snapshot.times === 1;
  const how = forfeit ?? (makesWay ? unseen(situation(snapshot)) : situation(snapshot));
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
  else if (app.top.position.snapshot.fading.includes(`${refusal.args.cell}`))
    app.refuse(refusal, message("refusal.fading"));
  else app.refuse(refusal, refusal.id === "refusal.notACoordinate" && message("refusal.tryHelp"));
}

/** @param {Position} position */
export function lastMove({ snapshot, movers }) {
  const { variant, moves } = snapshot;
  const cell = moves.at(-1);
  if (!cell) return message("move.none");
  const move = { player: movers[moves.length - 1], cell };
  return gameOf(variant)?.lastMove?.(snapshot, move) || message("move.played", move);
}

/** @type {(snapshot: Snapshot) => Optional} what to know before the next move, or how the game ended */
export function situation(snapshot) {
  const { variant, status, lines, misere } = snapshot;
  const own = gameOf(variant)?.situation?.(snapshot);
  if (own) return own;
  if (status === "draw") return message("end.tie");
  const spans = lines.map((line) => message("end.span", ends(line)));
  return spans.length > 0 && message(misere ? "end.losingLine" : "end.line", { lines: spans });
}

/** @type {(cells: string[], note: Optional) => CellNote[]} */
export const noting = (cells, note) => cells.map((cell) => [cell, note]);

/** @type {(snapshot: Snapshot) => CellNote[]} */
export function cellNotes(snapshot) {
  const { variant, moves, boards, lines } = snapshot;
  return [
    ...noting(moves.slice(-1), message("cell.last")),
    ...(gameOf(variant)?.cellNotes?.(snapshot) ?? []),
    ...noting(boards.length > 0 ? [] : [...new Set(lines.flat())], message("cell.inLine")),
  ];
}
