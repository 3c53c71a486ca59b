// What the coach draws on the board, in cell units, and adds to the cells' names.

import { other } from "../app/narration.js";
import { lineThrough, lookOf, markAt } from "../board/drawing.js";
import { svg } from "../dom.js";
/** @import { Optional } from "../languages/language.js" */
/** @import { Marks } from "../app/place.js" */
/** @import { Explained, CellValue } from "../pkg/engine.js" */
/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
import { block } from "../games/ultimate-look.js";
import { message } from "../languages/language.js";
import { describeValue } from "./values.js";

const SYMBOLS = { win: "▲", draw: "=", loss: "▼" };
/** These are about the opponent's lines. */
const DEFENSIVE = ["blocks", "blocks-board", "stops-fork", "stops-run", "resists", "sends"];

/** @type {(marks: Marks, snapshot: Snapshot) => { shapes: SVGElement[], notes: [string, Optional][] }} */
export function annotations(marks, snapshot) {
  const { advice, mistake, reply, part = [], correct = [], candidates = [], losing = [], dangers = [], values } = marks;
  const drawn = reply ?? advice;
  const run = drawn?.reason === "wins-by-run" ? drawn.cells : [];
  /** @type {[string | undefined, Optional][]} */
  const notes = [
    ...noting(values?.cells ?? [], (value) => [value.cell, describeValue(value)]),
    ...noting(values?.best ?? [], (cell) => [cell, message("cell.best")]),
    ...noting(candidates, (cell, index) => [cell, message("cell.candidate", { number: index + 1 })]),
    ...noting(run, (cell, index) => [cell, message("cell.step", { number: index + 1 })]),
    ...noting(part, (cell) => [cell, message("cell.inHint")]),
    [advice?.cell, correct.length === 0 && message("cell.suggested")],
    ...noting([...new Set(dangers.flat())], (cell) => [cell, message("cell.danger")]),
    [mistake, message("cell.mistake")],
    [reply?.cell, message("cell.reply")],
    ...noting(correct, (cell) => [cell, message("cell.correct")]),
  ];
  const shapes = [
    ...(dangers.length > 0 ? [dangerShape(dangers, snapshot)] : []),
    ...part.map((cell) => box(cell, "part", snapshot)),
    ...(drawn ? reasonShapes(drawn, snapshot, drawn === advice) : []),
    ...(mistake ? [box(mistake, "mistaken", snapshot), ghost(mistake, snapshot.turn, snapshot)] : []),
    ...(reply && run.length === 0 ? [ghost(reply.cell, reply.player, snapshot)] : []),
    ...[...new Set([...(advice ? [advice.cell] : []), ...correct])].map((cell) => box(cell, "suggested", snapshot)),
    ...(values?.cells ?? []).flatMap((value) =>
      isCrowded(snapshot) && candidates.includes(value.cell)
        ? []
        : valueShape(value, snapshot, values?.best.includes(value.cell)),
    ),
    ...(run.length > 0 ? [] : candidates).map((cell, index) =>
      badge(cell, index, losing.includes(cell) ? "candidate losing" : "candidate", snapshot),
    ),
    ...run.map((cell, index) => {
      const step = badge(cell, index, "step", snapshot);
      step.dataset.player = index % 2 === 0 ? drawn?.player : other(drawn?.player ?? "X");
      return step;
    }),
  ];
  return {
    shapes,
    notes: notes.flatMap(([cell, note]) => (cell ? [/** @type {[string, Optional]} */ ([cell, note])] : [])),
  };
}

/** @type {<T>(items: T[], note: (item: T, index: number) => [string, Optional]) => [string, Optional][]} */
const noting = (items, note) => items.map(note);

/** @type {(snapshot: Snapshot) => boolean} whether a cell has room for only one thing */
const isCrowded = (snapshot) => lookOf(snapshot).style !== "small" || snapshot.rows > 7;

/** @type {(cell: string, kind: "suggested" | "mistaken" | "involved" | "part", snapshot: Snapshot) => SVGElement} */
function box(cell, kind, snapshot) {
  const { x, y } = lookOf(snapshot).corner(cell);
  const inset = kind === "involved" ? 0.39 : 0.13;
  const side = 1 - 2 * inset;
  return svg("rect", { class: kind, x: x + inset, y: y + inset, width: side, height: side, rx: 0.14 });
}

/** @type {(cell: string, player: Player, snapshot: Snapshot) => SVGElement} a mark that is not on the board yet */
function ghost(cell, player, snapshot) {
  const mark = markAt(cell, player, lookOf(snapshot));
  mark.classList.add("preview");
  return mark;
}

/** @type {(lines: string[][], snapshot: Snapshot) => SVGElement} in the colour of whoever would complete them */
const dangerShape = (lines, snapshot) =>
  threats(lines, snapshot.misere ? snapshot.turn : other(snapshot.turn), snapshot);

/** @type {(lines: string[][], owner: Player, snapshot: Snapshot) => SVGElement} */
const threats = (lines, owner, snapshot) =>
  svg("g", { "data-player": owner }, ...lines.map((line) => lineThrough(line, "threat", lookOf(snapshot))));

/** @type {(advice: Explained, snapshot: Snapshot, showsTargets: boolean) => SVGElement[]} the targets are the boards that it sends to */
function reasonShapes({ cell, player, cells, lines, reason }, snapshot, showsTargets) {
  const { boards } = snapshot;
  const targets = boards.filter((board) => showsTargets && cells.includes(board.cells[4]));
  const involved =
    boards.length > 0
      ? targets.map((board) => block(board, "destination", other(player)))
      : cells
          .filter((each) => each !== cell && reason !== "wins-by-run")
          .map((each) => box(each, "involved", snapshot));
  const owner = DEFENSIVE.includes(reason) ? other(player) : player;
  return [threats(lines, owner, snapshot), ...involved];
}

/** Browsers lay out tiny fonts badly, so text is large and scaled down. @type {(cell: string, kind: string, snapshot: Snapshot, ...parts: SVGElement[]) => SVGElement} */
function centred(cell, kind, snapshot, ...parts) {
  const { x, y } = lookOf(snapshot).corner(cell);
  return svg("g", { class: kind, transform: `translate(${x + 0.5} ${y + 0.5}) scale(.01)` }, ...parts);
}

/** @type {(cell: string, index: number, kind: string, snapshot: Snapshot) => SVGElement} */
function badge(cell, index, kind, snapshot) {
  const shape = centred(cell, `badge ${kind}`, snapshot, svg("circle", { r: 39 }), svg("text", {}, `${index + 1}`));
  shape.classList.toggle("first", index === 0);
  // In a large cell it stands in the corner, clear of a value.
  const size = snapshot.rows > 4 ? 0.42 : 0.3;
  if (!isCrowded(snapshot))
    shape.setAttribute("transform", `${shape.getAttribute("transform")} translate(-27 -27) scale(${size})`);
  return shape;
}

/** @type {(value: CellValue, snapshot: Snapshot, isBest?: boolean) => SVGElement} */
function valueShape({ cell, value, moves, percent }, snapshot, isBest) {
  const text = value ? `${SYMBOLS[value]}${moves || ""}` : `~${percent}`;
  const ring = isBest ? [svg("rect", { x: -46, y: -30, width: 92, height: 60, rx: 20 })] : [];
  return centred(cell, "valued", snapshot, ...ring, svg("text", { class: `value ${value ?? "estimate"}` }, text));
}
