// A position as one drawing, in any element. Alone it is a thumbnail; a board lays its buttons over one.

import { cornerOf } from "../cells.js";
/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";
import { cover, ground, lineThrough, markAt, styleOf } from "./drawing.js";

export class Picture {
  element = svg("svg", { class: "picture", "aria-hidden": "true" });
  #ground = svg("g");
  #lines = svg("g");
  #marks = svg("g", { class: "marks" });
  #covers = svg("g");
  /** @type {Map<string, SVGElement>} by cell and mark, so that a move adds one node */
  #drawn = new Map();
  /** @type {Snapshot | undefined} */
  #snapshot;

  /** @param {Element} parent */
  constructor(parent) {
    this.element.append(this.#ground, this.#lines, this.#marks, this.#covers);
    parent.append(this.element);
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const { variant, rows, columns, cells, moves, boards, lines, turn } = snapshot;
    const [style, isSameGame] = [styleOf(snapshot), variant === this.#snapshot?.variant];
    const isNextMove = isSameGame && moves.length === (this.#snapshot?.moves.length ?? 0) + 1;
    this.#snapshot = snapshot;
    if (!isSameGame) {
      this.element.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
      this.element.dataset.style = style;
    }
    if (!isSameGame || style === "nested") this.#ground.replaceChildren(...ground(snapshot));

    const winning = lines.flat();
    /** @type {(shape: SVGElement, cell: string) => void} */
    const place = (shape, cell) => {
      if (shape.classList.toggle("winning", winning.includes(cell)))
        shape.style.setProperty("--order", `${winning.indexOf(cell)}`);
    };
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const [index, cell] of moves.entries()) {
      const { x, y } = cornerOf(cell);
      const mark = /** @type {Player} */ (cells[y][x]);
      const key = cell + mark + style;
      const shape = before.get(key) ?? this.#marks.appendChild(markAt(cell, mark, style));
      shape.classList.toggle("fresh", shape.classList.toggle("last", index === moves.length - 1) && isNextMove);
      place(shape, style === "nested" ? "" : cell);
      before.delete(key);
      this.#drawn.set(key, shape);
    }
    for (const gone of before.values()) gone.remove();

    this.#covers.replaceChildren();
    for (const board of boards) {
      if (board.status === "playing") continue;
      const shape = this.#covers.appendChild(cover(board, board.status));
      place(shape, board.cells[4]);
      shape.classList.toggle("fresh", isNextMove && board.cells.includes(moves[moves.length - 1]));
    }
    this.#marks.classList.toggle("decided", snapshot.status !== "playing");
    this.element.classList.toggle("reverse", snapshot.misere);
    this.#lines.dataset.player = turn === "X" ? "O" : "X";
    this.#lines.replaceChildren(...(style === "large" ? lines : []).map((line) => lineThrough(line, "strike")));
  }
}
