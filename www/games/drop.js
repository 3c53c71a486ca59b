// Drop four: a frame of round holes, where a press anywhere in a column drops a mark into it.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
/** @import { Game, Look } from "./game.js" */
import { cornerOf } from "../cells.js";
import { svg } from "../dom.js";
import { message } from "../languages/language.js";
import { directions } from "./lines.js";

/** A first hint names this many columns. */
const HINTED_COLUMNS = 3;

/** @type {(snapshot: Snapshot, cell: string) => string | undefined} */
const landingIn = ({ legal }, cell) => legal.find((each) => cornerOf(each).x === cornerOf(cell).x);

/** @type {Look} */
const look = {
  style: "large",
  corner: cornerOf,
  ground: ({ rows, columns, cells }) => [
    svg("rect", { class: "frame", x: -0.06, y: -0.06, width: columns + 0.12, height: rows + 0.12, rx: 0.45 }),
    ...cells.flatMap((marks, y) =>
      marks.map((_, x) => svg("circle", { class: "paper", cx: x + 0.5, cy: y + 0.5, r: 0.42 })),
    ),
  ],
  aim: ({ rows }, cell) => [svg("rect", { class: "crosshair", x: cornerOf(cell).x, width: 1, height: rows, rx: 0.45 })],
  decorate(_, marks) {
    for (const [cell, mark] of marks) mark.style.setProperty("--fall", `${cornerOf(cell).y + 1}`);
  },
  // A full column has no landing, and is refused with its cause.
  landing: (snapshot, cell) => landingIn(snapshot, cell) ?? cell,
};

/** @type {Game} */
export const drop = {
  summary: "summary.drop",
  sample: "drop 4455363366",
  figures: directions("drop 2233445", "drop 4343454", "drop 23344545525"),
  xWins: "always",
  look,
  boxHint: "box.column",
  partAround({ legal, columns }, cell) {
    const { x } = cornerOf(cell);
    const from = Math.min(x - (x % 2), columns - HINTED_COLUMNS);
    const cells = legal.filter((each) => cornerOf(each).x >= from && cornerOf(each).x < from + HINTED_COLUMNS);
    return { cells, headline: message("hint.columns", { from: from + 1, to: from + HINTED_COLUMNS }) };
  },
  lessons: [
    {
      id: "dropLine",
      name: "lesson.line",
      idea: "idea.dropLine",
      aim: "score 1",
      example: "F1 F6 F2 E6 F4 E1 F3",
      positions: [
        "F3 F4 E3 F2 F5 F7 D3 E2 E4 F1",
        "F3 E3 F5 F4 D3 E4 F7 E5 C3 E7 F2",
        "F2 F4 F5 F3 E4 E3 E5 D4 D3 F6 D5 C4",
      ],
    },
    {
      id: "stack",
      name: "lesson.stack",
      idea: "idea.stack",
      aim: "score 3",
      example: "F4 F6 F3 F1 E3 D3 E4 D4 E6 C3 F2",
      positions: [
        "F4 F5 F6 E5 F2 D5 C5 E4 D4 E2",
        "F1 F2 F5 E1 E5 E2 D5 F3 D2 C5 F4",
        "F6 F3 F4 E4 E6 E3 D6 F5 D3 C6 D4 C4",
      ],
    },
  ],
};
