// What the coach draws on the board, in cell units.

/** @import { Annotations } from "../board/view.js" */
/** @import { Hint, MoveValue, Snapshot } from "../pkg/engine.js" */
import { boardOutline, lineThrough } from "../board/drawing.js";
import { svg } from "../dom.js";
import { cornerOf } from "../labels.js";
import { counted, other } from "../words.js";

const SYMBOLS = { win: "▲", draw: "=", loss: "▼" };

export const VALUES_LEGEND = "▲ win, = tie, ▼ loss, with the winner’s moves. ~ is only an estimate, out of 100.";

/**
 * @param {string} cell
 * @param {"suggested" | "mistaken" | "involved"} kind
 */
export function box(cell, kind) {
  const { x, y } = cornerOf(cell);
  const inset = kind === "involved" ? 0.39 : 0.1;
  const side = 1 - 2 * inset;
  return svg("rect", { class: kind, x: x + inset, y: y + inset, width: side, height: side, rx: 0.14 });
}

/**
 * @param {Hint} hint
 * @param {Snapshot} snapshot
 * @returns {Annotations}
 */
export function hintMarks({ cell, cells, lines, reason }, { boards, turn }) {
  const targets = boards.filter((board) => cells.includes(board.cells[4]));
  const involved =
    boards.length > 0
      ? targets.map((board) => boardOutline(board, "destination", other(turn)))
      : cells.map((each) => box(each, "involved"));
  // A large board has too many open lines through a cell to draw.
  const drawn = reason === "builds" && lines.length > 4 ? [] : lines;
  const shapes = [...drawn.map((line) => lineThrough(line, "threat")), ...involved, box(cell, "suggested")];
  return { shapes, notes: new Map([[cell, "suggested"]]) };
}

/**
 * @param {MoveValue[]} values
 * @returns {Annotations}
 */
export function valueMarks(values) {
  /** @type {Annotations} */
  const marks = { shapes: [], notes: new Map() };
  for (const { cell, value, plies, percent } of values) {
    const moves = plies && (value === "win" ? Math.ceil(plies / 2) : Math.floor(plies / 2));
    const { x, y } = cornerOf(cell);
    const text = value ? `${SYMBOLS[value]}${moves || ""}` : `~${percent}`;
    // Browsers lay out tiny fonts badly, so the text is large and scaled down.
    const place = `translate(${x + 0.5} ${y + 0.5}) scale(.01)`;
    marks.shapes.push(svg("text", { class: `value ${value ?? "estimate"}`, transform: place }, text));
    const proved = value && `${{ win: "wins", draw: "ties", loss: "loses" }[value]}`;
    const when = moves ? ` in ${counted(moves, "move")}` : "";
    marks.notes.set(cell, proved ? `${proved}${when}` : `estimated ${percent} out of 100`);
  }
  return marks;
}
