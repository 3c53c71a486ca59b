// The games and the opponents on offer, in players' words.

/** @import { Snapshot } from "./pkg/tictactoe.js" */
/** @import { Opponent } from "./state/save-format.js" */

export const PRESETS = [
  { variant: "classic", name: "Classic", rules: "Get three in a row on a 3×3 board: across, down or diagonally." },
  { variant: "5x5k4", name: "Four in a row", rules: "Get four in a row on a 5×5 board." },
  {
    variant: "gomoku",
    name: "Five in a row",
    rules: "Also called gomoku. Get five or more in a row on a 15×15 board.",
  },
  {
    variant: "ultimate",
    name: "Ultimate",
    rules:
      "Win three small boards in a row. The cell you play picks your opponent’s board; if that board is won or full, they may choose any.",
  },
  { variant: "misere", name: "Reverse", rules: "Also called misère. Whoever makes three in a row loses." },
];

/**
 * A preset's name and rules, or the same for a custom size.
 * @param {Snapshot} snapshot
 */
export function describeGame({ variant, rows, columns, lineLength, misere, exact }) {
  const line = `${exact ? `exactly ${lineLength}` : `${lineLength} or more`} in a row`;
  return (
    PRESETS.find((preset) => preset.variant === variant) ?? {
      name: `${rows}×${columns}, ${misere ? "avoid" : "get"} ${lineLength}`,
      rules: misere ? `Whoever makes ${line} loses.` : `Get ${line} to win.`,
    }
  );
}

/** The engine solves every position of a board this small. */
const SOLVED_CELLS = 16;

/**
 * @param {Opponent} opponent
 * @param {Snapshot} snapshot
 */
export function describeOpponent(opponent, { rows, columns }) {
  return {
    friend: "",
    easy: "Easy is a beginner, and often misses a win or a threat.",
    medium: "Medium takes wins and blocks yours, but falls for two threats at once.",
    hard: "Hard looks ahead, and slips rarely.",
    best: rows * columns <= SOLVED_CELLS ? "Best is perfect on this board." : "Best thinks for about a second a move.",
  }[opponent];
}
