// Draws a snapshot on the board, touching only the cells that changed.

/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
import { byId, html, setAttribute, svg } from "../dom.js";
import { cellLabel, rowLabel } from "../labels.js";
import { describeCell, other } from "../words.js";
import { boardCover, boardOutline, gridLines, lineThrough, markShape, styleOf } from "./drawing.js";

/**
 * @typedef {object} CellView
 * @property {string} name
 * @property {number} row
 * @property {number} column
 * @property {HTMLButtonElement} button
 * @property {Player | null} mark
 * @property {boolean} [legal] as last drawn, like `label`; reading the page for every cell is slow
 * @property {string} [label]
 *
 * @typedef {object} Annotations What the coach adds to a position.
 * @property {SVGElement[]} shapes drawn over the board
 * @property {Map<string, string>} notes added to cells' accessible names
 */

/** The coach's layers, from the bottom up. */
const LAYERS = /** @type {const} */ (["advice", "values"]);

export class BoardView {
  frame = byId("frame", HTMLElement);
  grid = byId("grid", HTMLElement);
  /** @type {CellView[]} in reading order */
  cells = [];
  /** @type {Snapshot | undefined} */
  snapshot;
  #sheet = byId("sheet", HTMLElement);
  #under = byId("under", SVGElement);
  #over = byId("over", SVGElement);
  #playable = svg("g");
  #results = svg("g");
  #destinations = svg("g");
  #annotations = svg("g");
  /** @type {Map<(typeof LAYERS)[number], Annotations>} */
  #layers = new Map();
  /** The shape that index.html has already painted. */
  #shape = "3 3 small";
  /** @type {Element | undefined} */
  #preview;
  /** @type {Element | undefined} */
  #last;
  #acceptsMoves = false;

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} acceptsMoves whether it is a person's turn
   */
  render(snapshot, acceptsMoves) {
    this.#fit(snapshot);
    this.snapshot = snapshot;
    this.#acceptsMoves = acceptsMoves;
    this.aim(undefined);
    const legal = new Set(snapshot.legal);
    const lastMove = snapshot.moves.at(-1);
    /** @type {Element | undefined} */
    let last;
    for (const cell of this.cells) {
      const mark = snapshot.cells[cell.row][cell.column];
      if (mark !== cell.mark) cell.button.replaceChildren(...(mark ? [markShape(mark)] : []));
      if (legal.has(cell.name) !== cell.legal)
        setAttribute(cell.button, "aria-disabled", legal.has(cell.name) ? null : "true");
      cell.mark = mark;
      cell.legal = legal.has(cell.name);
      if (cell.name === lastMove) last = cell.button;
    }
    if (last !== this.#last) this.#last?.classList.remove("last");
    last?.classList.add("last");
    this.#last = last;
    const { boards, lines, turn } = snapshot;
    this.#playable.replaceChildren(...boards.filter((b) => b.playable).map((b) => boardOutline(b, "playable", turn)));
    this.#results.replaceChildren(...boards.flatMap(boardCover), ...lines.map((line) => lineThrough(line, "strike")));
    this.#layers.clear();
    this.#describe();
  }

  /**
   * Replaces one layer of the coach's marks, until the next render.
   * @param {(typeof LAYERS)[number]} layer
   * @param {Annotations} annotations
   */
  annotate(layer, annotations) {
    this.#layers.set(layer, annotations);
    this.#describe();
  }

  #describe() {
    const { snapshot } = this;
    if (!snapshot) return;
    const layers = LAYERS.flatMap((name) => this.#layers.get(name) ?? []);
    this.#annotations.replaceChildren(...layers.flatMap(({ shapes }) => shapes));
    for (const cell of this.cells) {
      let label = describeCell(snapshot, cell.name, cell.mark);
      for (const { notes } of layers) if (notes.has(cell.name)) label += `, ${notes.get(cell.name)}`;
      if (label !== cell.label) cell.button.setAttribute("aria-label", label);
      cell.label = label;
    }
  }

  /**
   * Previews the next mark, and in Ultimate where it would send the opponent.
   * @param {CellView | undefined} cell
   * @param {boolean} selected whether one more tap will play it
   * @returns {boolean} whether the cell can be played
   */
  aim(cell, selected = false) {
    this.#preview?.remove();
    this.#destinations.replaceChildren();
    if (!cell || !this.#acceptsMoves || !this.snapshot?.legal.includes(cell.name)) return false;
    const { boards, sends, turn } = this.snapshot;
    this.#preview = cell.button.appendChild(markShape(turn));
    this.#preview.setAttribute("class", selected ? "preview selected" : "preview");
    const targets = sends.find((send) => send.cell === cell.name)?.boards ?? [];
    this.#destinations.append(...targets.map((index) => boardOutline(boards[index], "destination", other(turn))));
    return true;
  }

  /**
   * Pans a large board to a cell once the frame is laid out, without scrolling the page.
   * @param {string} name
   */
  reveal(name) {
    requestAnimationFrame(() => {
      const cell = this.cells.find((each) => each.name === name)?.button.getBoundingClientRect();
      if (!cell) return;
      const frame = this.frame.getBoundingClientRect();
      const clear = 2 * cell.width;
      /** @type {(before: number, after: number) => number} */
      const shift = (before, after) => Math.min(before - clear, 0) + Math.max(after + clear / 2, 0);
      this.frame.scrollBy(
        shift(cell.left - frame.left, cell.right - frame.right),
        shift(cell.top - frame.top, cell.bottom - frame.bottom),
      );
    });
  }

  /** @param {Snapshot} snapshot */
  #fit(snapshot) {
    const { rows, columns } = snapshot;
    const shape = `${rows} ${columns} ${styleOf(snapshot)}`;
    if (shape === this.#shape && this.snapshot) return;
    const hadFocus = this.grid.contains(document.activeElement);
    if (shape !== this.#shape) this.grid.replaceChildren(...gridRows(rows, columns));
    this.#shape = shape;
    this.cells = [...this.grid.querySelectorAll("button")].map((button, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      return { name: cellLabel(row, column), row, column, button, mark: null };
    });
    this.frame.dataset.style = styleOf(snapshot);
    this.#sheet.style.setProperty("--rows", String(rows));
    this.#sheet.style.setProperty("--columns", String(columns));
    for (const layer of [this.#under, this.#over]) layer.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    this.#under.replaceChildren(this.#playable, ...gridLines(snapshot));
    this.#over.replaceChildren(this.#results, this.#destinations, this.#annotations);
    if (hadFocus && !this.grid.contains(document.activeElement)) this.cells[0].button.focus();
    requestAnimationFrame(() => {
      const { frame } = this;
      frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
    });
  }
}

/**
 * @param {number} rows
 * @param {number} columns
 */
function gridRows(rows, columns) {
  /** @type {(header: Element, make: (column: number) => Element) => Element} */
  const row = (header, make) =>
    html("div", { role: "row" }, header, ...Array.from({ length: columns }, (_, i) => make(i)));
  const corner = html("span", { role: "columnheader" }, html("span", { class: "unseen" }, "Row"));
  const headers = row(corner, (column) => html("span", { role: "columnheader" }, String(column + 1)));
  const body = Array.from({ length: rows }, (_, index) =>
    row(html("span", { role: "rowheader" }, rowLabel(index)), (column) =>
      html("div", { role: "gridcell" }, html("button", { type: "button", tabindex: index + column === 0 ? 0 : -1 })),
    ),
  );
  return [headers, ...body];
}
