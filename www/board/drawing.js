// The board's shapes, in SVG. One unit is one cell.

import { cornerOf } from "../cells.js";
/** @import { Player, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";

/** @typedef {"small" | "large" | "nested"} Style tiles, stones on squared paper, or Ultimate's nine boards */

const TILE = "m.17 .17h.66v.66h-.66z";

/** @type {(mark: Player | "draw", reach: number) => SVGElement[]} strokes that reach this far from a cell's centre */
function glyph(mark, reach) {
  const [near, far, radius] = [0.5 - reach, 0.5 + reach, reach * 1.12];
  const arc = `a${radius} ${radius} 0 0 0 0`;
  const strokes = {
    X: [`M${near} ${near} ${far} ${far}`, `M${far} ${near} ${near} ${far}`],
    O: [`M.5 ${0.5 - radius}${arc} ${2 * radius}${arc} ${-2 * radius}`],
    draw: [`M${near} .39H${far}`, `M${near} .61H${far}`],
  };
  return strokes[mark].map((d) => svg("path", { class: "glyph", d, pathLength: 1 }));
}

/** @type {(cell: string, player: Player, style: Style) => SVGElement} */
export function markAt(cell, player, style) {
  const { x, y } = cornerOf(cell);
  /** @type {(kind: string, r: number) => SVGElement} */
  const disc = (kind, r) => svg("circle", { class: kind, cx: 0.5, cy: 0.5, r });
  const parts =
    style === "large"
      ? [disc("ring", 0.55), disc("stone", 0.43), ...glyph(player, 0.17)]
      : [
          style === "small" ? svg("path", { class: "tile", d: `M0 0${TILE}` }) : disc("ring", 0.36),
          ...glyph(player, style === "small" ? 0.22 : 0.18),
        ];
  return svg(
    "g",
    { class: "mark", "data-cell": cell, "data-player": player, transform: `translate(${x} ${y})` },
    ...parts,
  );
}

/** @type {(snapshot: Snapshot) => Style} */
export function styleOf({ rows, columns, boards }) {
  if (boards.length > 0) return "nested";
  return Math.max(rows, columns) <= 7 ? "small" : "large";
}

/** @type {(snapshot: Snapshot) => SVGElement[]} the empty board */
export function ground(snapshot) {
  const { rows, columns, cells, boards, turn } = snapshot;
  const style = styleOf(snapshot);
  const frame = svg("rect", {
    class: "frame",
    x: -0.04,
    y: -0.04,
    width: columns + 0.08,
    height: rows + 0.08,
    rx: style === "small" ? 0.2 : 0.4,
  });
  if (style === "small") {
    const tiles = cells.flatMap((marks, y) => marks.map((_, x) => `M${x} ${y}${TILE}`));
    return [frame, svg("path", { class: "tiles", d: tiles.join("") })];
  }
  let d = "";
  if (style === "large") {
    for (let x = 1; x < columns; x++) d += `M${x} 0V${rows}`;
    for (let y = 1; y < rows; y++) d += `M0 ${y}H${columns}`;
    return [
      svg("rect", { class: "paper rule", width: columns, height: rows, rx: 0.25 }),
      svg("path", { class: "rule", d }),
    ];
  }
  const open = boards.filter(({ playable }) => playable);
  const blocks = boards.map((board) => {
    const { x, y } = cornerOf(board.cells[0]);
    d += `M${x + 1} ${y + 0.25}v2.5m1 0v-2.5M${x + 0.25} ${y + 1}h2.5m0 1h-2.5`;
    return block(board, !board.playable ? "block" : open.length > 1 ? "block open" : "block open only", turn);
  });
  return [frame, ...blocks, svg("path", { class: "rule", d })];
}

/** @type {(board: SmallBoard, kind: string, player: Player) => SVGElement} the outline of one of Ultimate's boards */
export function block({ cells }, kind, player) {
  const { x, y } = cornerOf(cells[0]);
  return svg("rect", {
    class: kind,
    "data-player": player,
    x: x + 0.09,
    y: y + 0.09,
    width: 2.82,
    height: 2.82,
    rx: 0.3,
  });
}

/** @type {(board: SmallBoard, holder: Player | "draw") => SVGElement} one large mark in place of a closed board */
export function cover({ cells }, holder) {
  const { x, y } = cornerOf(cells[0]);
  const veil = svg("rect", { x: 0.03, y: 0.03, width: 0.94, height: 0.94, rx: 0.1 });
  return svg(
    "g",
    { class: "cover", "data-player": holder, transform: `translate(${x} ${y}) scale(3)` },
    veil,
    ...glyph(holder, 0.24),
  );
}

/** @type {(cells: string[], kind: string) => SVGElement} a stroke from the first cell to the last */
export function lineThrough(cells, kind) {
  const [from, to] = [cornerOf(cells[0]), cornerOf(cells[cells.length - 1])];
  return svg("path", { class: kind, d: `M${from.x + 0.5} ${from.y + 0.5} ${to.x + 0.5} ${to.y + 0.5}` });
}

/** @type {(snapshot: Snapshot, cell: string, selected: boolean) => SVGElement} what a move there would do */
export function preview(snapshot, cell, selected) {
  const { rows, columns, boards, sends, turn } = snapshot;
  const style = styleOf(snapshot);
  const { x, y } = cornerOf(cell);
  const other = turn === "X" ? "O" : "X";
  const mark = markAt(cell, turn, style);
  mark.setAttribute("class", selected ? "mark preview selected" : "mark preview");
  const group = svg("g", { "data-player": turn }, mark);
  if (selected && style !== "nested") {
    group.prepend(svg("path", { class: "crosshair", d: `M${x} 0h1V${rows}h-1zM0 ${y}H${columns}v1H0z` }));
  }
  const targets = (sends.find((send) => send.cell === cell)?.boards ?? []).map((index) => boards[index]);
  group.prepend(...targets.map((board) => block(board, "destination", /** @type {Player} */ (other))));
  const to = targets.length === 1 && cornerOf(targets[0].cells[4]);
  // The arrow stops at the board's edge, so that it points at no cell.
  const length = to ? Math.hypot(to.x - x, to.y - y) * (1 - 1.5 / Math.max(Math.abs(to.x - x), Math.abs(to.y - y))) : 0;
  if (to && length > 1) {
    const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(to.y - y, to.x - x) * 180) / Math.PI})`;
    const d = `M.55 0H${length}m-.3-.25l.3 .25-.3 .25`;
    group.append(svg("path", { class: "destination", "data-player": other, transform, d }));
  }
  return group;
}
