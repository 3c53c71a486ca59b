// What the coach draws on the board, in cell units, and adds to the cells' names.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Marks } from "../../model/table.js" */
/** @import { Advice, CellValue } from "../../pkg/engine.js" */
/** @import { Snapshot } from "../../pkg/tictactoe.js" */
import { block, lineThrough, markAt, styleOf } from "../../board/drawing.js";
import { cornerOf } from "../../cells.js";
import { svg } from "../../dom.js";
import { message } from "../../languages/language.js";
import { other } from "../../model/narration.js";

const SYMBOLS = { win: "▲", draw: "=", loss: "▼" };

/** @type {(marks: Marks, snapshot: Snapshot) => { shapes: SVGElement[], notes: [string, Optional][] }} */
export function annotations({ advice, mistake, correct = [], values = [] }, snapshot) {
  /** @type {[string, Optional][]} */
  const notes = values.map((value) => [value.cell, describeValue(value)]);
  if (advice) notes.push([advice.cell, message("cell.suggested")]);
  if (mistake) notes.push([mistake, message("cell.mistake")]);
  for (const cell of correct) notes.push([cell, message("cell.correct")]);
  const shapes = [
    ...(advice ? adviceShapes(advice, snapshot) : []),
    ...(mistake ? [box(mistake, "mistaken"), ghost(mistake, snapshot)] : []),
    ...correct.map((cell) => box(cell, "suggested")),
    ...values.map(valueShape),
  ];
  return { shapes, notes };
}

/** @type {(cell: string, kind: "suggested" | "mistaken" | "involved") => SVGElement} */
function box(cell, kind) {
  const { x, y } = cornerOf(cell);
  const inset = kind === "involved" ? 0.39 : 0.13;
  const side = 1 - 2 * inset;
  return svg("rect", { class: kind, x: x + inset, y: y + inset, width: side, height: side, rx: 0.14 });
}

/** @type {(cell: string, snapshot: Snapshot) => SVGElement} the mark that was played by mistake */
function ghost(cell, snapshot) {
  const mark = markAt(cell, snapshot.turn, styleOf(snapshot));
  mark.classList.add("preview");
  return mark;
}

/** @type {(advice: Advice, snapshot: Snapshot) => SVGElement[]} */
function adviceShapes({ cell, cells, lines, reason }, { boards, turn }) {
  const targets = boards.filter((board) => cells.includes(board.cells[4]));
  const involved =
    boards.length > 0
      ? targets.map((board) => block(board, "destination", other(turn)))
      : cells.map((each) => box(each, "involved"));
  // A large board has too many open lines through a cell to draw.
  const drawn = reason === "builds" && lines.length > 4 ? [] : lines;
  const threats = svg("g", { "data-player": reason.startsWith("blocks") ? other(turn) : turn });
  threats.append(...drawn.map((line) => lineThrough(line, "threat")));
  return [threats, ...involved, box(cell, "suggested")];
}

/** @param {CellValue} value */
function valueShape({ cell, value, moves, percent }) {
  const { x, y } = cornerOf(cell);
  // Browsers lay out tiny fonts badly, so the text is large and scaled down.
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(.01)`;
  const text = value ? `${SYMBOLS[value]}${moves || ""}` : `~${percent}`;
  return svg("text", { class: `value ${value ?? "estimate"}`, transform }, text);
}

/** @param {CellValue} value */
function describeValue({ value, moves: count, percent }) {
  if (!value) return message("cell.estimate", { percent });
  if (value === "draw") return message("cell.ties");
  if (count) return message(value === "win" ? "cell.winsIn" : "cell.losesIn", { count });
  return message(value === "win" ? "cell.wins" : "cell.loses");
}
