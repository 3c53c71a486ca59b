// A board to play on, in any element: a picture under a grid of buttons. It takes data and reports cells.

import { cellLabel, labelsOf } from "../cells.js";
/** @import { Look } from "../games/game.js" */
/** @import { Player, Snapshot } from "../pkg/tictactoe.js" */
/** @import { Attributes } from "../dom.js" */
import { html, setAttribute, svg } from "../dom.js";
import { lookOf, preview } from "./drawing.js";
import { listenToBoard } from "./input.js";
import { Picture } from "./picture.js";

/**
 * @typedef {object} CellView
 * @property {string} name
 * @property {string} label its name as it is shown
 * @property {number} row
 * @property {number} column
 * @property {HTMLButtonElement} button
 * @property {boolean} [legal] as last drawn, like the next two; reading the page for every cell is slow
 * @property {Player | null} [mark]
 * @property {string} [note]
 *
 * @typedef {object} Scene
 * @property {Snapshot} snapshot
 * @property {Look} [look] if not its game's own
 * @property {Player} [placedMark] the mark that a press puts on a free cell, where a press is not a move and takes any mark off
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
 * @typedef {{ board: string, empty: string }} Words
 */

export class Board {
  /** @type {CellView[]} in reading order */
  cells = [];
  /** @type {Scene | undefined} */
  scene;
  /** @type {Element[]} */
  #aimedLabels = [];
  /** @type {Look | undefined} */
  #look;
  #frame;
  #sheet;
  #columnLabels;
  #rowLabels;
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
    this.#sheet = findOrAdd(frame, ".sheet", { class: "sheet" });
    // The labels are outside the grid. A screen reader counts headers as a row and a column, and would
    // call A1 "row 2, column 2". Each cell's name has its letter and number already.
    this.#columnLabels = findOrAdd(this.#sheet, ".column-labels", { class: "column-labels", "aria-hidden": "true" });
    this.#rowLabels = findOrAdd(this.#sheet, ".row-labels", { class: "row-labels", "aria-hidden": "true" });
    this.grid = findOrAdd(this.#sheet, "[role=grid]", { role: "grid", "aria-label": words.board });
    this.#sheet.querySelector("svg")?.remove();
    this.#picture = new Picture(this.#sheet);
    this.#picture.element.append(this.#shapes, this.#aim);
    listenToBoard(this, handlers);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { snapshot, notes, shapes } = scene;
    const { look = lookOf(snapshot), placedMark } = scene;
    const hasMoved = snapshot !== this.scene?.snapshot || look !== this.#look;
    if (snapshot.variant !== this.scene?.snapshot.variant || look !== this.#look) this.#fit(snapshot, look);
    this.scene = scene;
    if (hasMoved) {
      this.#picture.draw(snapshot, look);
      this.reveal(snapshot.moves.at(-1));
    }
    this.aim(undefined);
    this.#shapes.replaceChildren(...shapes);
    // Both lists are in reading order.
    let next = 0;
    for (const cell of this.cells) {
      const { name, button } = cell;
      const legal = placedMark !== undefined || snapshot.legal[next] === name;
      const mark = snapshot.cells[cell.row][cell.column];
      const note = notes.get(name);
      if (legal) next++;
      if (legal !== cell.legal) setAttribute(button, "aria-disabled", legal ? null : "true");
      if (mark !== cell.mark || note !== cell.note)
        button.setAttribute("aria-label", `${cell.label}, ${mark ?? this.#words.empty}${note ?? ""}`);
      cell.legal = legal;
      cell.mark = mark;
      cell.note = note;
    }
  }

  /** @type {(name: string | undefined) => CellView | undefined} */
  cell = (name) => this.cells.find((each) => each.name === name);

  /** @type {(pressed: CellView | undefined) => CellView | undefined} the cell that a press plays */
  moveFor(pressed) {
    const { snapshot, placedMark } = this.scene ?? {};
    if (placedMark && pressed?.mark) return pressed;
    return (pressed && snapshot && this.cell(lookOf(snapshot).landing?.(snapshot, pressed.name))) ?? pressed;
  }

  /** @param {CellView | undefined} pointed where to preview the next mark, unless a cell is selected */
  aim(pointed) {
    const cell = this.moveFor(pointed);
    const { snapshot, acceptsMoves, selected, placedMark } = this.scene ?? {};
    const aimed = selected ? this.cell(selected) : acceptsMoves && cell?.legal && cell;
    for (const label of this.#aimedLabels.splice(0)) label.classList.remove("aimed");
    this.#aim.replaceChildren();
    if (!aimed || !snapshot) return;
    this.#aim.append(
      preview({ ...snapshot, turn: aimed.mark ?? placedMark ?? snapshot.turn }, aimed.name, selected !== undefined),
    );
    this.#aimedLabels = [this.#columnLabels.children[aimed.column], this.#rowLabels.children[aimed.row]];
    for (const label of this.#aimedLabels) label.classList.add("aimed");
  }

  /** @param {string | undefined} name a cell to pan to if the board is zoomed, or none for the board's middle */
  reveal(name) {
    this.#pan(name, false);
  }

  /** @param {boolean} zoomed whether cells stay large enough for a finger, and the board pans */
  zoom(zoomed) {
    if (this.#frame.classList.contains("zoomed") === zoomed) return;
    this.#frame.classList.toggle("zoomed", zoomed);
    this.#pan(this.scene?.snapshot.moves.at(-1), true);
  }

  /**
   * Scrolls the frame alone. `scrollIntoView` would also scroll the page, away from the box.
   * @param {string | undefined} name a cell, or none to centre the whole board
   * @param {boolean} centred whether the cell goes to the middle, or only far enough to show its neighbours
   */
  #pan(name, centred) {
    const frame = this.#frame;
    if (!frame.classList.contains("zoomed")) return;
    const cell = this.cell(name);
    // Measuring now would lay the page out in the middle of a move.
    requestAnimationFrame(() => {
      const [view, target] = [frame, cell?.button ?? this.#sheet].map((part) => part.getBoundingClientRect());
      /** @type {(middle: number, viewSize: number) => number} how far to scroll along one axis */
      const distance = (middle, viewSize) => {
        const offset = middle - viewSize / 2;
        const slack = cell && !centred ? Math.max(viewSize / 2 - 2 * target.width, 0) : 0;
        return Math.sign(offset) * Math.max(Math.abs(offset) - slack, 0);
      };
      frame.scrollBy(
        distance(target.x + target.width / 2 - view.x, frame.clientWidth),
        distance(target.y + target.height / 2 - view.y, frame.clientHeight),
      );
    });
  }

  /** @type {(snapshot: Snapshot, look: Look) => void} */
  #fit(snapshot, look) {
    this.#look = look;
    const labels = labelsOf(look);
    const { rows, columns } = snapshot;
    const [frame, grid] = [this.#frame, this.grid];
    const hadFocus = grid.contains(document.activeElement);
    if (grid.childElementCount !== rows || grid.firstElementChild?.childElementCount !== columns) {
      /** @param {number} row */
      const cellsOf = (row) => repeat(columns, (column) => gridCell(row + column === 0));
      grid.replaceChildren(...repeat(rows, (row) => html("div", { role: "row" }, ...cellsOf(row))));
    }
    this.#columnLabels.replaceChildren(...repeat(columns, (column) => html("span", {}, labels.column(column))));
    this.#rowLabels.replaceChildren(...repeat(rows, (row) => html("span", {}, labels.row(row))));
    this.cells = [...grid.querySelectorAll("button")].map((button, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const name = cellLabel(row, column);
      return { name, label: look.labels ? labels.column(column) + labels.row(row) : name, row, column, button };
    });
    const { style, placeRows, size = { width: columns, height: rows } } = look;
    Object.assign(frame.dataset, { style, game: snapshot.variant, moves: look.landing ? "columns" : "cells" });
    this.#sheet.style.setProperty("--rows", String(size.height));
    this.#sheet.style.setProperty("--columns", String(size.width));
    placeRows?.(grid);
    if (hadFocus && !grid.contains(document.activeElement)) this.cells[0].button.focus();
  }
}

/** @type {(count: number, make: (index: number) => Element) => Element[]} */
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(isTabStop: boolean) => Element} */
const gridCell = (isTabStop) =>
  html("div", { role: "gridcell" }, html("button", { type: "button", tabindex: isTabStop ? 0 : -1 }));

/** @type {(parent: Element, selector: string, attributes: Attributes) => HTMLElement} */
const findOrAdd = (parent, selector, attributes) =>
  parent.querySelector(selector) ?? parent.appendChild(html("div", attributes));
