// A board to play on, in any element: a picture under a grid of buttons. It takes data and reports cells.

import { cellLabel, rowLabel } from "../cells.js";
/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { html, setAttribute, svg } from "../dom.js";
import { preview, styleOf } from "./drawing.js";
import { listenToBoard } from "./input.js";
import { Picture } from "./picture.js";

/**
 * @typedef {object} CellView
 * @property {string} name
 * @property {number} row
 * @property {number} column
 * @property {HTMLButtonElement} button
 * @property {boolean} [legal] as last drawn, like the next two; reading the page for every cell is slow
 * @property {string | null} [mark]
 * @property {string} [note]
 *
 * @typedef {object} Scene
 * @property {Snapshot} snapshot
 * @property {boolean} acceptsMoves
 * @property {string} [selected] the cell that one more tap will play
 * @property {Map<string, string>} notes the ends of cells' accessible names, such as ", last move"
 * @property {SVGElement[]} shapes drawn over the marks, in cell units
 *
 * @typedef {object} Handlers
 * @property {(cell: string) => void} onPlay
 * @property {(cell: string) => void} onSelect
 * @property {(letter: string, cell: CellView) => boolean} onLetter whether the key did anything
 *
 * @typedef {{ board: string, row: string, empty: string }} Words
 */

export class Board {
  /** @type {CellView[]} in reading order */
  cells = [];
  /** @type {Scene | undefined} */
  scene;
  /** @type {Element[]} */
  #aimedLabels = [];
  #frame;
  #sheet;
  #picture;
  #words;
  #shapes = svg("g");
  #aim = svg("g");

  /**
   * @param {HTMLElement} frame empty, or holding a board that was painted before any script ran
   * @param {Words} words
   * @param {Handlers} handlers
   */
  constructor(frame, words, handlers) {
    this.#frame = frame;
    this.#words = words;
    this.#sheet = frame.querySelector("div") ?? frame.appendChild(html("div", { class: "sheet" }));
    this.grid =
      this.#sheet.querySelector("div") ??
      this.#sheet.appendChild(html("div", { role: "grid", "aria-label": words.board }));
    this.#sheet.querySelector("svg")?.remove();
    this.#picture = new Picture(this.#sheet);
    this.#picture.element.append(this.#shapes, this.#aim);
    listenToBoard(this, handlers);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { snapshot, notes, shapes } = scene;
    const hasMoved = snapshot !== this.scene?.snapshot;
    if (snapshot.variant !== this.scene?.snapshot.variant) this.#fit(snapshot);
    this.scene = scene;
    if (hasMoved) {
      this.#picture.draw(snapshot);
      this.reveal(snapshot.moves.at(-1));
    }
    this.aim(undefined);
    this.#shapes.replaceChildren(...shapes);
    // Both lists are in reading order.
    let next = 0;
    for (const cell of this.cells) {
      const { name, button } = cell;
      const legal = snapshot.legal[next] === name;
      const mark = snapshot.cells[cell.row][cell.column];
      const note = notes.get(name);
      if (legal) next++;
      if (legal !== cell.legal) setAttribute(button, "aria-disabled", legal ? null : "true");
      if (mark !== cell.mark || note !== cell.note)
        button.setAttribute("aria-label", `${name}, ${mark ?? this.#words.empty}${note ?? ""}`);
      cell.legal = legal;
      cell.mark = mark;
      cell.note = note;
    }
  }

  /** @type {(name: string | undefined) => CellView | undefined} */
  cell = (name) => this.cells.find((each) => each.name === name);

  /** @param {CellView | undefined} cell where to preview the next mark, unless a cell is selected */
  aim(cell) {
    const { snapshot, acceptsMoves, selected } = this.scene ?? {};
    const aimed = selected ? this.cell(selected) : acceptsMoves && cell?.legal && cell;
    for (const label of this.#aimedLabels.splice(0)) label.classList.remove("aimed");
    this.#aim.replaceChildren();
    if (!aimed || !snapshot) return;
    this.#aim.append(preview(snapshot, aimed.name, selected !== undefined));
    const rows = this.grid.children;
    this.#aimedLabels = [rows[0].children[aimed.column + 1], rows[aimed.row + 1].children[0]];
    for (const label of this.#aimedLabels) label.classList.add("aimed");
  }

  /** @param {string | undefined} name a cell to pan to, if the board is zoomed */
  reveal(name) {
    if (!this.#frame.classList.contains("zoomed")) return;
    const { button } = this.cell(name) ?? this.cells[this.cells.length >> 1];
    requestAnimationFrame(() => button.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  /** @param {boolean} zoomed whether cells stay large enough for a finger, and the board pans */
  zoom(zoomed) {
    if (this.#frame.classList.contains("zoomed") === zoomed) return;
    this.#frame.classList.toggle("zoomed", zoomed);
    this.reveal(this.scene?.snapshot.moves.at(-1));
  }

  /** @param {Snapshot} snapshot */
  #fit(snapshot) {
    const { rows, columns } = snapshot;
    const [frame, grid] = [this.#frame, this.grid];
    const hadFocus = grid.contains(document.activeElement);
    if (grid.childElementCount !== rows + 1 || grid.firstElementChild?.childElementCount !== columns + 1) {
      grid.replaceChildren(...gridRows(rows, columns, this.#words.row));
    }
    this.cells = [...grid.querySelectorAll("button")].map((button, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      return { name: cellLabel(row, column), row, column, button };
    });
    frame.dataset.style = styleOf(snapshot);
    this.#sheet.style.setProperty("--rows", String(rows));
    this.#sheet.style.setProperty("--columns", String(columns));
    if (hadFocus && !grid.contains(document.activeElement)) this.cells[0].button.focus();
  }
}

/** @type {(rows: number, columns: number, corner: string) => Element[]} */
function gridRows(rows, columns, corner) {
  /** @type {(header: Element, make: (column: number) => Element) => Element} */
  const row = (header, make) =>
    html("div", { role: "row" }, header, ...Array.from({ length: columns }, (_, i) => make(i)));
  const headers = row(html("span", { role: "columnheader" }, html("span", { class: "unseen" }, corner)), (column) =>
    html("span", { role: "columnheader" }, String(column + 1)),
  );
  const body = Array.from({ length: rows }, (_, index) =>
    row(html("span", { role: "rowheader" }, rowLabel(index)), (column) =>
      html("div", { role: "gridcell" }, html("button", { type: "button", tabindex: index + column === 0 ? 0 : -1 })),
    ),
  );
  return [headers, ...body];
}
