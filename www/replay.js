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
