// A star for each level and side: a win, or against Best a tie where no more can be forced.

/** @import { Level, Player } from "../../pkg/tictactoe.js" */
/** @import { Saves } from "../../saves/saves.js" */

/** X can force a win in these, and the others are ties. */
const WON_BY_X = ["gomoku", "ultimate"];

/** @type {(variant: string, level: Level, side: Player) => boolean} */
export const tieEarnsStar = (variant, level, side) => level === "best" && !(side === "X" && WON_BY_X.includes(variant));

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
