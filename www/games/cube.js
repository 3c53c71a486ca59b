// Cube: its four layers as flat grids, two by two, since a slanted stack would leave cells too thin for a finger.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
/** @import { Game, Look } from "./game.js" */
import { lineThrough, tile } from "../board/drawing.js";
import { cellLabel, cornerOf, rowLabel } from "../cells.js";
import { svg } from "../dom.js";
import { message } from "../languages/language.js";
import { cubeLines } from "../pkg/extras.js";

const SIDE = 4;
const INDICES = [0, 1, 2, 3];
/** The room above and before the first layer for its labels, and from one layer's corner to the next one's. */
const [MARGIN, PITCH] = [0.42, SIDE + 0.56];

/** @param {string} cell */
const layerOf = (cell) => Math.floor(cornerOf(cell).y / SIDE);

/** @type {Look["corner"]} */
function corner(cell) {
  const [{ x, y }, layer] = [cornerOf(cell), layerOf(cell)];
  return { x: MARGIN + (layer % 2) * PITCH + x, y: MARGIN + Math.floor(layer / 2) * PITCH + (y % SIDE) };
}

/** Browsers lay out tiny fonts badly, so text is large and scaled down. @type {(text: string, x: number, y: number, kind?: string) => SVGElement} */
const label = (text, x, y, kind = "label") =>
  svg("text", { class: kind, transform: `translate(${x} ${y}) scale(.01)` }, text);

/** @param {number} layer */
function layerShapes(layer) {
  const { x, y } = corner(cellLabel(layer * SIDE, 0));
  const [before, above] = [x - 0.23, y - 0.23];
  return [
    svg("rect", { class: "frame", x: x - 0.03, y: y - 0.03, width: SIDE + 0.06, height: SIDE + 0.06, rx: 0.2 }),
    svg("path", {
      class: "tiles",
      d: INDICES.flatMap((row) => INDICES.map((column) => tile(x + column, y + row))).join(""),
    }),
    ...INDICES.map((row) => label(rowLabel(layer * SIDE + row), before, y + row + 0.5)),
    ...INDICES.map((column) => label(`${column + 1}`, x + column + 0.5, above)),
    svg("circle", { class: "layer", cx: before + 0.03, cy: above + 0.03, r: 0.21 }),
    label(`${layer + 1}`, before + 0.03, above + 0.03, "label on-layer"),
  ];
}

/** @type {(line: string[], snapshot: Snapshot) => SVGElement} in the colour of whoever has begun it, and faint if both have */
function aimedLine(line, { cells }) {
  const owners = [...new Set(line.map(cornerOf).flatMap(({ x, y }) => cells[y][x] ?? []))];
  // Not rings, which would pass for O's marks.
  const tints = line
    .map(corner)
    .map(({ x, y }) => svg("rect", { x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.12 }));
  const group = svg(
    "g",
    { class: owners.length > 1 ? "through blocked" : "through" },
    lineThrough(line, "", look),
    ...tints,
  );
  if (owners.length === 1) group.dataset.player = owners[0];
  return group;
}

/** @type {Required<Look>["step"]} the arrows follow the screen, and Page Up and Page Down the layers */
function step(key, row, column) {
  const [layer, line] = [Math.floor(row / SIDE), row % SIDE];
  /** @type {(down: number, across: number) => [number, number]} */
  const onScreen = (down, across) => {
    const [y, x] = [Math.floor(layer / 2) * SIDE + line + down, (layer % 2) * SIDE + column + across];
    if (Math.min(x, y) < 0 || Math.max(x, y) >= 2 * SIDE) return [row, column];
    return [(2 * Math.floor(y / SIDE) + Math.floor(x / SIDE)) * SIDE + (y % SIDE), x % SIDE];
  };
  /** @type {Record<string, [number, number] | undefined>} */
  const moves = {
    ArrowUp: onScreen(-1, 0),
    ArrowDown: onScreen(1, 0),
    ArrowLeft: onScreen(0, -1),
    ArrowRight: onScreen(0, 1),
    PageUp: [layer > 0 ? row - SIDE : row, column],
    PageDown: [layer < SIDE - 1 ? row + SIDE : row, column],
  };
  return moves[key];
}

/** @type {Look} */
const look = {
  style: "small",
  size: { width: MARGIN + PITCH + SIDE, height: MARGIN + PITCH + SIDE },
  corner,
  ground: () => INDICES.flatMap(layerShapes),
  aim: (snapshot, cell) => cubeLines(cell).map((line) => aimedLine(line, snapshot)),
  step,
  placeRows(grid) {
    for (const [row, element] of grid.querySelectorAll(/** @type {"div"} */ ("[role=row]")).entries()) {
      for (const [axis, value] of Object.entries(corner(cellLabel(row, 0))))
        element.style.setProperty(`--${axis}`, `${value}`);
    }
  },
};

/** @type {Game} */
export const cube = {
  summary: "summary.cube",
  sample: "cube A1 A4 F2 G3 K3 J3 P4",
  figures: [
    ["cube B1 G2 B2 L4 B3 M2 B4", "lesson.inLayer"],
    ["cube B2 G4 F2 L4 J2 M1 N2", "lesson.straightDown"],
    ["cube B1 G4 F2 L1 J3 M2 N4", "lesson.stairs"],
    ["cube A1 C4 F2 L1 K3 M2 P4", "lesson.corners"],
  ],
  smallPrint: "help.layers",
  xWins: "by force",
  look,
  cellNotes: ({ cells }) =>
    cells.flatMap((marks, row) =>
      marks.map((_, column) => [cellLabel(row, column), message("cell.layer", { number: Math.floor(row / SIDE) + 1 })]),
    ),
  partAround: ({ legal }, cell) => ({
    cells: legal.filter((each) => layerOf(each) === layerOf(cell)),
    headline: message("hint.layer", { number: layerOf(cell) + 1 }),
  }),
  linesThrough: cubeLines,
  lessons: [
    {
      id: "throughLayers",
      name: "lesson.line",
      idea: "idea.throughLayers",
      aim: "score 1",
      example: "B2 A4 F2 H1 J2 O4 N2",
      positions: ["A4 D1 E4 G2 M4 L1", "C1 A3 G2 F4 O4 M1", "A2 D4 K2 E4 P2 N1", "A1 C4 F2 L1 P4 M3"],
    },
    {
      id: "cubeFork",
      name: "lesson.fork",
      idea: "idea.fork",
      aim: "score 3",
      example: "A1 H1 A2 G4 E4 K2 I4 N3 A4",
      positions: ["B1 D4 B3 E1 F2 L3 N2 O1", "A1 C2 F2 H3 C3 J1 G3 M3", "D1 A2 H2 E4 M4 J1 N4 K2"],
    },
  ],
};
