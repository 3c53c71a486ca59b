// The board's shapes, in SVG. One unit is one cell.

import { gameOf } from "../app/variants.js";
/** @import { Look } from "../games/game.js" */
import { cornerOf } from "../cells.js";
/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";

/** @type {(x: number, y: number) => string} the path of a tile, whose stroke rounds it out to nearly a cell */
export const tile = (x, y) => `M${x} ${y}m.17 .17h.66v.66h-.66z`;

/** @type {(mark: Player | "draw", reach: number) => SVGElement[]} strokes that reach this far from a cell's centre */
export function glyph(mark, reach) {
  const [near, far, radius] = [0.5 - reach, 0.5 + reach, reach * 1.12];
  const arc = `a${radius} ${radius} 0 0 0 0`;
  const strokes = {
    X: [`M${near} ${near} ${far} ${far}`, `M${far} ${near} ${near} ${far}`],
    O: [`M.5 ${0.5 - radius}${arc} ${2 * radius}${arc} ${-2 * radius}`],
    draw: [`M${near} .39H${far}`, `M${near} .61H${far}`],
  };
  return strokes[mark].map((d) => svg("path", { class: "glyph", d, pathLength: 1 }));
}

/** @type {(cell: string, player: Player, look: Look) => SVGElement} */
export function markAt(cell, player, { style, corner }) {
  const { x, y } = corner(cell);
  /** @type {(kind: string, r: number) => SVGElement} */
  const disc = (kind, r) => svg("circle", { class: kind, cx: 0.5, cy: 0.5, r });
  const parts =
    style === "large"
      ? [disc("ring", 0.55), disc("stone", 0.43), ...glyph(player, 0.17)]
      : [
          style === "small" ? svg("path", { class: "tile", d: tile(0, 0) }) : disc("ring", 0.36),
          ...glyph(player, style === "small" ? 0.22 : 0.18),
        ];
  return svg(
    "g",
    { class: "mark", "data-cell": cell, "data-player": player, transform: `translate(${x} ${y})` },
    ...parts,
  );
}

/** @type {(snapshot: Snapshot, rx: number) => SVGElement} */
export const frame = ({ rows, columns }, rx) =>
  svg("rect", { class: "frame", x: -0.04, y: -0.04, width: columns + 0.08, height: rows + 0.08, rx });

/** @type {Look["ground"]} */
function tiles(snapshot) {
  const d = snapshot.cells.flatMap((marks, y) => marks.map((_, x) => tile(x, y))).join("");
  return [frame(snapshot, 0.2), svg("path", { class: "tiles", d })];
}

/** @type {Look["ground"]} */
function squaredPaper({ rows, columns }) {
  let d = "";
  for (let x = 1; x < columns; x++) d += `M${x} 0V${rows}`;
  for (let y = 1; y < rows; y++) d += `M0 ${y}H${columns}`;
  return [
    svg("rect", { class: "paper rule", width: columns, height: rows, rx: 0.25 }),
    svg("path", { class: "rule", d }),
  ];
}

/** @type {Look["aim"]} */
function crosshair({ rows, columns }, cell, selected) {
  const { x, y } = cornerOf(cell);
  return selected ? [svg("path", { class: "crosshair", d: `M${x} 0h1V${rows}h-1zM0 ${y}H${columns}v1H0z` })] : [];
}

/** @type {Record<"small" | "large", Look>} */
export const GRID = {
  small: { style: "small", corner: cornerOf, ground: tiles, aim: crosshair },
  large: { style: "large", corner: cornerOf, ground: squaredPaper, aim: crosshair },
};

/** @type {(snapshot: Snapshot) => Look} */
export const lookOf = ({ variant, rows, columns }) =>
  gameOf(variant)?.look ?? GRID[Math.max(rows, columns) <= 7 ? "small" : "large"];

/** @type {(cells: string[], kind: string, look: Look) => SVGElement} a stroke through the middle of each */
export function lineThrough(cells, kind, { corner }) {
  const points = cells.map(corner).map(({ x, y }) => `${x + 0.5} ${y + 0.5}`);
  return svg("path", { class: kind, d: `M${points.join(" ")}` });
}

/** @type {(snapshot: Snapshot, cell: string, selected: boolean) => SVGElement} what a move there would do */
export function preview(snapshot, cell, selected) {
  const [look, { turn }] = [lookOf(snapshot), snapshot];
  const mark = markAt(cell, turn, look);
  mark.setAttribute("class", selected ? "mark preview selected" : "mark preview");
  return svg("g", { "data-player": turn }, ...look.aim(snapshot, cell, selected), mark);
}
