// A board to play on, in any element: a picture under a grid of buttons. It takes data and reports cells.

import { cellLabel, rowLabel } from "../cells.js";
/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { html, setAttribute, svg } from "../dom.js";
import { boardOutline, markAt, styleOf } from "./drawing.js";
import { listenToBoard } from "./input.js";
import { Picture } from "./picture.js";

/**
 * @typedef {object} CellView
 * @property {string} name
 * @property {number} row
 * @property {number} column
 * @property {HTMLButtonElement} button
 * @property {boolean} [legal] as last drawn, like `label`; reading the page for every cell is slow
 * @property {string} [label]
 *
 * @typedef {object} Scene
 * @property {Snapshot} snapshot
 * @property {boolean} acceptsMoves
 * @property {Map<string, string[]>} notes added to cells' accessible names
 * @property {SVGElement[]} shapes drawn over the marks, in cell units
 *
 * @typedef {{ onPlay: (cell: string) => void, onSelect: (cell: string) => void }} Handlers
 * @typedef {{ board: string, row: string, empty: string }} Words
 */

export class Board {
  /** @type {CellView[]} in reading order */
  cells = [];
  /** @type {Scene | undefined} */
  scene;
  /** @type {CellView | undefined} the cell that one more tap will play */
  selected;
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
      this.aim(undefined);
      this.reveal(snapshot.moves.at(-1));
    }
    this.#shapes.replaceChildren(...shapes);
    const legal = new Set(snapshot.legal);
    for (const cell of this.cells) {
      const { name, row, column, button } = cell;
      const label = [name, snapshot.cells[row][column] ?? this.#words.empty, ...(notes.get(name) ?? [])].join(", ");
      if (label !== cell.label) button.setAttribute("aria-label", label);
      if (legal.has(name) !== cell.legal) setAttribute(button, "aria-disabled", legal.has(name) ? null : "true");
      cell.label = label;
      cell.legal = legal.has(name);
    }
  }

  /**
   * Previews the next mark, and in Ultimate where it would send the opponent.
   * @param {CellView | undefined} cell
   * @param {boolean} selected whether one more tap will play it
   * @returns {boolean} whether the cell can be played
   */
  aim(cell, selected = false) {
    this.selected = undefined;
    this.#aim.replaceChildren();
    if (!cell?.legal || !this.scene?.acceptsMoves) return false;
    const { boards, sends, turn } = this.scene.snapshot;
    const preview = markAt(cell.name, turn);
    preview.classList.add("preview", ...(selected ? ["selected"] : []));
    const targets = sends.find((send) => send.cell === cell.name)?.boards ?? [];
    this.#aim.append(
      preview,
      ...targets.map((index) => boardOutline(boards[index], "destination", turn === "X" ? "O" : "X")),
    );
    if (selected) this.selected = cell;
    return true;
  }

  /**
   * Pans a large board to a cell once the frame is laid out, without scrolling the page.
   * @param {string | undefined} name
   */
  reveal(name) {
    requestAnimationFrame(() => {
      const cell = this.cells.find((each) => each.name === name)?.button.getBoundingClientRect();
      if (!cell) return;
      const frame = this.#frame.getBoundingClientRect();
      const clear = 2 * cell.width;
      /** @type {(before: number, after: number) => number} */
      const shift = (before, after) => Math.min(before - clear, 0) + Math.max(after + clear / 2, 0);
      this.#frame.scrollBy(
        shift(cell.left - frame.left, cell.right - frame.right),
        shift(cell.top - frame.top, cell.bottom - frame.bottom),
      );
    });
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
    requestAnimationFrame(() => {
      frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
    });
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
