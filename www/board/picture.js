// A position as one drawing, in any element. Alone it is a thumbnail; a board lays its buttons over one.

import { cellLabel, cornerOf } from "../cells.js";
/** @import { Look } from "../games/game.js" */
/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";
import { lineThrough, lookOf, markAt } from "./drawing.js";

export class Picture {
  element = svg("svg", { class: "picture", "aria-hidden": "true" });
  #ground = svg("g");
  #lines = svg("g");
  #marks = svg("g", { class: "marks" });
  #covers = svg("g");
  /** @type {Map<string, SVGElement>} the marks, by cell */
  #drawn = new Map();
  /** @type {SVGElement[]} the marks that stand out: the last move's, and a winning line's */
  #highlighted = [];
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {Look | undefined} */
  #look;

  /** @param {Element} parent */
  constructor(parent) {
    this.element.append(this.#ground, this.#lines, this.#marks, this.#covers);
    parent.append(this.element);
  }

  /** @param {Snapshot} snapshot its cells say where the marks are; its moves only say which came last */
  draw(snapshot, look = lookOf(snapshot)) {
    const { variant, rows, columns, moves, lines } = snapshot;
    const { style, size = { width: columns, height: rows } } = look;
    const before = variant === this.#snapshot?.variant && look === this.#look ? this.#snapshot : undefined;
    [this.#snapshot, this.#look] = [snapshot, look];
    if (!before) {
      this.element.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
      Object.assign(this.element.dataset, { style, game: variant, theme: look.theme ?? "" });
      this.element.classList.toggle("reverse", snapshot.misere);
      this.#marks.replaceChildren();
      this.#drawn.clear();
    }
    if (!before || style === "nested") this.#ground.replaceChildren(...look.ground(snapshot));
    this.#drawChangedCells(snapshot, before);
    look.decorate?.(snapshot, this.#drawn);

    const last = moves.at(-1) ?? "";
    const isNextMove = before?.moves.length === moves.length - 1;
    this.#highlight(last, isNextMove, look.covers ? [] : lines.flat());
    this.#covers.replaceChildren(...(look.covers?.(snapshot, isNextMove) ?? []));
    this.#marks.classList.toggle("decided", snapshot.status !== "playing");
    // Tiles side by side show their own line.
    this.#lines.replaceChildren(...(style === "large" || look.size ? lines : []).map((line) => strike(line, snapshot)));
  }

  /** @type {(snapshot: Snapshot, before: Snapshot | undefined) => void} */
  #drawChangedCells(snapshot, before) {
    for (let row = 0; row < snapshot.rows; row++) {
      const [marks, oldMarks] = [snapshot.cells[row], before?.cells[row]];
      for (let column = 0; column < marks.length; column++) {
        const mark = marks[column];
        if (mark === (oldMarks?.[column] ?? null)) continue;
        const cell = cellLabel(row, column);
        this.#drawn.get(cell)?.remove();
        if (mark) this.#drawn.set(cell, this.#marks.appendChild(markAt(cell, mark, lookOf(snapshot))));
        else this.#drawn.delete(cell);
      }
    }
  }

  /** @type {(last: string, isNextMove: boolean, winning: string[]) => void} */
  #highlight(last, isNextMove, winning) {
    for (const shape of this.#highlighted) shape.classList.remove("last", "fresh", "winning");
    this.#highlighted = [];
    for (const cell of [last, ...winning]) {
      const shape = this.#drawn.get(cell);
      if (!shape) continue;
      shape.classList.toggle("last", cell === last);
      shape.classList.toggle("fresh", cell === last && isNextMove);
      showWinning(shape, winning.indexOf(cell));
      this.#highlighted.push(shape);
    }
  }
}

/** @type {(shape: SVGElement, order: number) => void} `order` is its place in the winning lines, or -1 */
export function showWinning(shape, order) {
  if (order < 0) return;
  shape.classList.add("winning");
  shape.style.setProperty("--order", `${order}`);
}

/** @type {(line: string[], snapshot: Snapshot) => SVGElement} a band under a line, in the colour of its marks */
function strike(line, snapshot) {
  const { x, y } = cornerOf(line[0]);
  const shape = lineThrough(line, "strike", lookOf(snapshot));
  shape.dataset.player = /** @type {Player} */ (snapshot.cells[y][x]);
  return shape;
}
