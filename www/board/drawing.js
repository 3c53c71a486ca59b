// The board's shapes, in SVG. One unit is one cell.

import { cornerOf } from "../cells.js";
/** @import { Player, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";

const STROKES = {
  X: ["M.25 .25L.75 .75", "M.75 .25L.25 .75"],
  O: ["M.5 .22a.28 .28 0 0 0 0 .56a.28 .28 0 0 0 0-.56"],
  draw: ["M.3 .42H.7", "M.3 .58H.7"],
};

/** @param {keyof typeof STROKES} mark */
const strokes = (mark) => STROKES[mark].map((d) => svg("path", { d, pathLength: 1 }));

/** @type {(cell: string, player: Player) => SVGElement} */
export function markAt(cell, player) {
  const { x, y } = cornerOf(cell);
  const ground = svg("rect", { x: 0.07, y: 0.07, width: 0.86, height: 0.86, rx: 0.14 });
  const attributes = { class: "mark", "data-cell": cell, "data-player": player, transform: `translate(${x} ${y})` };
  return svg("g", attributes, ground, ...strokes(player));
}

/**
 * Small boards look like a hand-drawn hash, and large ones like squared paper.
 * @param {Snapshot} snapshot
 */
export function styleOf({ rows, columns, boards }) {
  if (boards.length > 0) return "nested";
  return Math.max(rows, columns) <= 6 ? "small" : "large";
}

/** @param {Snapshot} snapshot */
export function gridLines(snapshot) {
  const { rows, columns } = snapshot;
  /** @type {(kind: string, first: number, step: number, inset: number) => SVGElement} */
  const rules = (kind, first, step, inset) => {
    let d = "";
    for (let x = first; x <= columns - first; x += step) d += `M${x} ${inset}V${rows - inset}`;
    for (let y = first; y <= rows - first; y += step) d += `M${inset} ${y}H${columns - inset}`;
    return svg("path", { class: `rule ${kind}`, d });
  };
  const style = styleOf(snapshot);
  if (style === "small") return [rules("", 1, 1, 0.08)];
  if (style === "large") return [rules("thin", 0, 1, 0)];
  return [rules("thin", 1, 1, 0.1), rules("thick", 3, 3, 0.05)];
}

/**
 * @param {SmallBoard} board
 * @param {"playable" | "destination"} kind
 * @param {Player} player
 */
export function boardOutline(board, kind, player) {
  const { x, y } = cornerOf(board.cells[0]);
  const inset = kind === "playable" ? 0.08 : 0.18;
  const side = 3 - 2 * inset;
  return svg("rect", {
    class: kind,
    "data-player": player,
    x: x + inset,
    y: y + inset,
    width: side,
    height: side,
    rx: 0.2,
  });
}

/**
 * Veils a closed board under its holder's mark.
 * @param {SmallBoard} board
 */
export function boardCover({ cells, status }) {
  if (status === "playing") return [];
  const { x, y } = cornerOf(cells[0]);
  const veil = svg("rect", { x: 0.02, y: 0.02, width: 0.96, height: 0.96 });
  const place = `translate(${x} ${y}) scale(3)`;
  return [svg("g", { class: "closed", "data-player": status, transform: place }, veil, ...strokes(status))];
}

/**
 * A stroke through a line of cells, running a little past both ends.
 * @param {string[]} cells
 * @param {string} kind
 */
export function lineThrough(cells, kind) {
  const from = cornerOf(cells[0]);
  const to = cornerOf(cells[cells.length - 1]);
  const dx = Math.sign(to.x - from.x) * 0.34;
  const dy = Math.sign(to.y - from.y) * 0.34;
  const d = `M${from.x + 0.5 - dx} ${from.y + 0.5 - dy}L${to.x + 0.5 + dx} ${to.y + 0.5 + dy}`;
  return svg("path", { class: kind, d, pathLength: 1 });
}
