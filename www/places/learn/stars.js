// A star for each level and side: a win, or a tie against Best, except as X at five in a row, where a win can be forced.

/** @import { Level, Player } from "../../pkg/tictactoe.js" */
/** @import { Saves } from "../../saves/saves.js" */

/** @type {(variant: string, level: Level, side: Player) => boolean} */
export const tieEarnsStar = (variant, level, side) => level === "best" && !(side === "X" && variant === "gomoku");

/** @type {(saves: Saves, person: string, variant: string, level: Level) => Player[]} the sides that have their star */
export function starsOf(saves, person, variant, level) {
  const games = saves.scores.games(variant, person, level);
  return /** @type {Player[]} */ (["X", "O"]).filter((mark) =>
    games.some(
      ({ side, outcome }) =>
        side === mark && (outcome === "win" || (outcome === "tie" && tieEarnsStar(variant, level, side))),
    ),
  );
}
