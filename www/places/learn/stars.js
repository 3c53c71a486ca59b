// A star for each level and side: a win, or a tie against Best, except as X where X can force a win.

/** @import { Level, Player } from "../../pkg/tictactoe.js" */
/** @import { Saves } from "../../saves/saves.js" */
import { gameOf } from "../../app/variants.js";

/** @type {(variant: string, level: Level, side: Player) => boolean} */
export const tieEarnsStar = (variant, level, side) => level === "best" && !(side === "X" && gameOf(variant)?.xWins);

/** @type {(variant: string, level: Level) => Player[]} there is no star for O where Best as X always wins */
export const sidesWithStars = (variant, level) =>
  level === "best" && gameOf(variant)?.xWins === "always" ? ["X"] : ["X", "O"];

/** @type {(saves: Saves, person: string, variant: string, level: Level) => Player[]} the sides that have their star */
export function starsOf(saves, person, variant, level) {
  const games = saves.scores.games(variant, person, level);
  return sidesWithStars(variant, level).filter((mark) =>
    games.some(
      ({ side, outcome }) =>
        side === mark && (outcome === "win" || (outcome === "tie" && tieEarnsStar(variant, level, side))),
    ),
  );
}
