// A game's lines, as the move lists and a study walk them.

/** @import { Game } from "../pkg/tictactoe.js" */
import { lines } from "../pkg/tictactoe.js";

/** @type {WeakMap<Game, string[][]>} */
const known = new WeakMap();

/** @type {(game: Game) => string[][]} each from the first move, depth first, so the main line is the first */
export function linesOf(game) {
  const found = known.get(game) ?? lines(game.text);
  known.set(game, found);
  return found;
}

/** @type {(one: string[], other: string[]) => number} how many moves two lines have in common before they part */
export function shared(one, other) {
  const parting = one.findIndex((cell, index) => cell !== other[index]);
  return parting < 0 ? one.length : parting;
}
