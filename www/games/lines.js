// The games of so many in a row on a plain grid.

/** @import { Figure, Game } from "./game.js" */

/** @type {(across: string, down: string, diagonal: string) => Figure[]} */
export const directions = (across, down, diagonal) => [
  [across, "lesson.across"],
  [down, "lesson.down"],
  [diagonal, "lesson.diagonal"],
];

/** @type {Game} */
export const classic = {
  summary: "summary.classic",
  sample: "classic B2 A1 A3 B1 C1",
  figures: directions("B1 A1 B2 C3 B3", "A2 A1 B2 C3 C2", "A1 A2 B2 B3 C3"),
  lessons: [
    {
      id: "line",
      name: "lesson.line",
      idea: "idea.line",
      aim: "score 1",
      example: "A1 B1 A2 B2 A3",
      positions: ["B2 A1 B1 A2", "A1 A3 C1 B3", "B2 A2 A1 A3", "A2 B2 B1 A3 C2"],
    },
    {
      id: "block",
      name: "lesson.block",
      idea: "idea.block",
      aim: "hold 2",
      example: "A1 B2 A2 A3",
      positions: ["B2 A1 B3", "A1 B2 C1", "B2 A2 C1", "A2 B2 C1 A1"],
    },
    {
      id: "fork",
      name: "lesson.fork",
      idea: "idea.fork",
      aim: "score 3",
      example: "A1 C3 A3 A2 C1",
      positions: ["A2 B1 B3 C2", "A2 B1 A1 A3", "B2 A2 A1 C3", "A1 A2 C1 B1"],
    },
    {
      id: "stopFork",
      name: "lesson.stopFork",
      idea: "idea.stopFork",
      aim: "hold 4",
      example: "A2 B2 B1 A1",
      positions: ["A2 B2 B3", "A1 B2 C2", "B2 A1 C3", "A1 B2 C3"],
    },
    {
      id: "neverLose",
      name: "lesson.neverLose",
      idea: "idea.neverLose",
      aim: "hold 9",
      example: "A1 B2",
      // As O against the centre, a corner and an edge, which lead to X's traps; two more of those; and then as X.
      positions: ["B2", "A1", "A2", "A1 B2 C3", "A1 B2 C2", ""],
      isPlayedOut: true,
    },
  ],
};

/** @type {Game} */
export const reverse = {
  summary: "summary.reverse",
  sample: "misere A1 B1 C1 B2 C3 B3",
  figures: [
    ["misere B2 A1 A3 C2", "lesson.avoid", "C1"],
    ["misere B2 A1 A3 C2 C1", "lesson.loses"],
  ],
  lessons: [
    {
      id: "noLine",
      name: "lesson.noLine",
      idea: "idea.noLine",
      aim: "hold 1",
      example: "A1 B3 B1 C3 C2",
      positions: ["A3 A1 C2 C1 C3", "B2 C1 A1 C2 A2 B3", "C2 A1 C3 B1 B2 A3"],
    },
    {
      id: "noSafeCell",
      name: "lesson.noSafeCell",
      idea: "idea.noSafeCell",
      aim: "score 2",
      example: "A3 C2 A2 A1 B1 C3 B3",
      positions: ["C2 C3 B2 A2 A3 B1 B3", "B1 C3 C2 C1 A2 A3", "C3 B1 C1 A1 A3"],
    },
  ],
};

/** @type {Game} */
export const four = {
  summary: "summary.four",
  sample: "5x5k4 C3 B3 B2 A1 D4 D3 E5",
  figures: directions("5x5k4 C1 B2 C2 D3 C3 B4 C4", "5x5k4 A3 B2 B3 C4 C3 D2 D3", "5x5k4 A1 B3 B2 C2 C3 C4 D4"),
  lessons: [
    {
      id: "four",
      name: "lesson.line",
      idea: "idea.four",
      aim: "score 1",
      example: "B1 D1 B2 D2 B3 D4 B4",
      positions: ["A3 A1 B3 B1 D3 C1", "A1 A3 B2 A4 C3 E2", "A1 B4 A2 C3 E5 D2 A5"],
    },
    {
      id: "openThree",
      name: "lesson.bothEnds",
      idea: "idea.openThree",
      aim: "score 3",
      example: "C2 A1 C3 A5 C4",
      positions: ["B3 A1 D3 E5", "B2 A4 C3 E2", "A1 D2 A5 D3 B3"],
    },
  ],
};

/** @type {Game} */
export const five = {
  summary: "summary.five",
  sample: "8x8k5 D4 D5 E5 E4 C3 C5 F6 E3 B2",
  figures: directions(
    "8x8k5 D2 C3 D3 E4 D4 C5 D5 E6 D6",
    "8x8k5 B4 C3 C4 D5 D4 E3 E4 F5 F4",
    "8x8k5 B2 C4 C3 D3 D4 E4 E5 D5 F6",
  ),
  xWins: "by force",
  lessons: [
    {
      id: "five",
      name: "lesson.line",
      idea: "idea.five",
      aim: "score 1",
      example: "H6 H5 H7 G7 H8 G8 H9 J9 H10",
      positions: ["H6 G7 H7 G8 H9 I8 H10 J8", "F6 E5 G7 G8 H8 H9 I9 F9", "F7 F8 G7 G8 H9 H8 I7 I8 E8"],
    },
    {
      id: "openFour",
      name: "lesson.bothEnds",
      idea: "idea.openFour",
      aim: "score 3",
      example: "H7 G7 H8 G9 H9 J6 H10",
      positions: ["F8 F7 G8 H7 H8 J10", "F6 F8 G7 G9 I9 J7", "H8 G7 I10 G8 J6 G9 G5"],
    },
  ],
};
