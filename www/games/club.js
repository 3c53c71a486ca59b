// Five in a row as its clubs show it: stones on crossings, letters for columns, and rows from the bottom. It is only
// a view. Records, links and saves keep our own names, which have a capital where the clubs' have a small letter.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
/** @import { Look } from "./game.js" */
import { GRID } from "../board/drawing.js";
import { cornerOf, rowLabel } from "../cells.js";
import { setText, svg } from "../dom.js";
import { clubCell } from "../pkg/extras.js";

/** @typedef {ReturnType<typeof make>} Club */

/** @type {Look["ground"]} */
function crossings({ rows, columns }) {
  let d = "";
  for (let x = 0.5; x < columns; x++) d += `M${x} .5V${rows - 0.5}`;
  for (let y = 0.5; y < rows; y++) d += `M.5 ${y}H${columns - 0.5}`;
  const corners = [3.5, rows - 3.5].flatMap((cy) => [3.5, columns - 3.5].map((cx) => ({ cx, cy })));
  const centre = rows % 2 && columns % 2 ? [{ cx: columns / 2, cy: rows / 2 }] : [];
  const stars = Math.min(rows, columns) >= 13 ? [...corners, ...centre] : [];
  return [
    svg("rect", { class: "wood", width: columns, height: rows, rx: 0.25 }),
    svg("path", { class: "rule", d }),
    ...stars.map((point) => svg("circle", { class: "star-point", r: 0.11, ...point })),
  ];
}

/** @type {Required<Look>["decorate"]} */
function number({ moves }, marks) {
  const numbers = new Map(moves.map((cell, index) => [cell, `${index + 1}`]));
  for (const [cell, mark] of marks) {
    // Browsers lay out tiny fonts badly, so text is large and scaled down.
    const text =
      mark.querySelector("text") ?? mark.appendChild(svg("text", { transform: "translate(.5 .5) scale(.01)" }));
    const label = numbers.get(cell) ?? "";
    setText(text, label);
    text.classList.toggle("long", label.length > 2);
  }
}

/** @type {(snapshot: Snapshot, isNumbered: boolean) => { key: string, look: Look, name: (cell: string) => string, read: (text: string) => ReturnType<typeof clubCell> }} */
function make({ variant, rows }, isNumbered) {
  /** @type {Required<Look>["labels"]} */
  const labels = { row: (row) => `${rows - row}`, column: (column) => rowLabel(column).toLowerCase() };
  /** @param {string} cell */
  const name = (cell) => labels.column(cornerOf(cell).x) + labels.row(cornerOf(cell).y);
  return {
    key: `${variant} ${isNumbered}`,
    look: { ...GRID.large, theme: "club", ground: crossings, decorate: isNumbered ? number : undefined, labels },
    name,
    read: (text) => clubCell(variant, text),
  };
}

/** @type {Club | undefined} the same object for as long as it fits, so that views can tell when it changes */
let latest;

/** @type {(snapshot: Snapshot, isNumbered: boolean) => Club} */
export function clubFor(snapshot, isNumbered) {
  if (latest?.key !== `${snapshot.variant} ${isNumbered}`) latest = make(snapshot, isNumbered);
  return latest;
}
