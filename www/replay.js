import { Game } from "./pkg/tictactoe.js";

/**
 * A record's game, with its last moves undone. The caller frees it.
 * @param {string} record
 * @param {number} undone
 */
export function replay(record, undone = 0) {
  const game = Game.fromRecord(record);
  for (let count = 0; count < undone && game.undo(); count++);
  return game;
}

/**
 * A record's first moves, with nothing to redo. The caller frees it.
 * @param {string} record
 * @param {number} moves
 */
export function replayUpTo(record, moves) {
  const game = replay(record);
  for (let played = game.snapshot().moves.length; played > moves; played--) game.undo();
  const start = game.record();
  game.free();
  return replay(start);
}

/**
 * A saved game, whose record may be damaged.
 * @param {{ record: string, undone: number }} saved
 */
export function replaySaved({ record, undone }) {
  try {
    return replay(record, undone);
  } catch {
    return undefined;
  }
}
