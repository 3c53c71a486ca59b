// A position as one drawing, in any element. It is the whole of a small board, and lies under a large one's buttons.

import { cellLabel } from "../cells.js";
/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { svg } from "../dom.js";
import { boardCover, boardOutline, gridLines, lineThrough, markAt, styleOf } from "./drawing.js";

export class Picture {
  element = svg("svg", { class: "picture", "aria-hidden": "true" });
  #under = svg("g");
  #rules = svg("g");
  #marks = svg("g", { class: "marks" });
  #over = svg("g");
  /** @type {Map<string, SVGElement>} by cell and mark, so that a move adds one node */
  #drawn = new Map();
  #shape = "";

  /** @param {Element} parent */
  constructor(parent) {
    this.element.append(this.#under, this.#rules, this.#marks, this.#over);
    parent.append(this.element);
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const { rows, columns, cells, moves, boards, lines, turn } = snapshot;
    const shape = `${rows} ${columns} ${styleOf(snapshot)}`;
    if (shape !== this.#shape) {
      this.element.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
      this.element.dataset.style = styleOf(snapshot);
      this.#rules.replaceChildren(...gridLines(snapshot));
      this.#shape = shape;
    }
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const [row, marks] of cells.entries()) {
      for (const [column, mark] of marks.entries()) {
        if (!mark) continue;
        const cell = cellLabel(row, column);
        const drawn = before.get(cell + mark) ?? this.#marks.appendChild(markAt(cell, mark));
        drawn.classList.toggle("last", cell === moves.at(-1));
        before.delete(cell + mark);
        this.#drawn.set(cell + mark, drawn);
      }
    }
    for (const gone of before.values()) gone.remove();
    this.#under.replaceChildren(...boards.filter((b) => b.playable).map((b) => boardOutline(b, "playable", turn)));
    this.#over.replaceChildren(...boards.flatMap(boardCover), ...lines.map((line) => lineThrough(line, "strike")));
  }
}
