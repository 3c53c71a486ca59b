// Turns clicks, taps and keys on the board into coordinates.

/** @import { Board, CellView, Handlers } from "./board.js" */
/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { lookOf } from "./drawing.js";

/** A finger can slip off a cell narrower than this many pixels, so there one tap selects and a second plays. */
export const SAFE_TO_TAP = 44;

/**
 * @param {Board} board
 * @param {Handlers} handlers
 */
export function listenToBoard(board, { onPlay, onSelect, onLetter }) {
  const { grid } = board;
  let touched = false;

  /** @param {Event} event */
  const cellOf = ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    return board.cells.find((cell) => cell.button === button);
  };

  grid.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
  });
  grid.addEventListener("click", (event) => {
    const cell = board.moveFor(cellOf(event));
    if (!cell || !board.scene) return;
    // A whole column is hard to miss, however narrow.
    const isSmall = cell.button.offsetWidth < SAFE_TO_TAP && !lookOf(board.scene.snapshot).landing;
    const needsConfirming = touched && isSmall && cell.name !== board.scene.selected;
    touched = false;
    if (needsConfirming && cell.legal && board.scene.acceptsMoves) onSelect(cell.name);
    else onPlay(cell.name);
  });
  grid.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") board.aim(cellOf(event));
  });
  grid.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") board.aim(undefined);
  });
  grid.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    // The board is one tab stop: the cell that was last focused.
    grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    cell.button.tabIndex = 0;
    if (!touched && cell.button.matches(":focus-visible")) board.aim(cell);
  });
  grid.addEventListener("focusout", () => {
    if (!touched) board.aim(undefined);
  });
  grid.addEventListener("keydown", (event) => {
    touched = false;
    const cell = cellOf(event);
    if (!cell || !board.scene || event.altKey) return;
    const target = destination(event, cell, board.scene.snapshot);
    // On a keyboard with another script, a key counts by its place.
    const letter = event.key.charCodeAt(0) > 0x36f ? event.code.slice(3) : event.key;
    if (target !== undefined) board.cells[target].button.focus();
    else if (event.ctrlKey || event.metaKey || !onLetter(letter.toLowerCase(), cell)) return;
    event.preventDefault();
  });
}

/**
 * The index of the cell that a key moves to, if it is one of the grid's keys.
 * @param {KeyboardEvent} event
 * @param {CellView} from
 * @param {Snapshot} snapshot
 */
function destination({ key, ctrlKey, metaKey }, { row, column }, snapshot) {
  const { rows, columns } = snapshot;
  const wholeBoard = ctrlKey || metaKey;
  /** @type {Record<string, [number, number] | undefined>} */
  const moves = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, rows - 1), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, columns - 1)],
    Home: [wholeBoard ? 0 : row, 0],
    End: [wholeBoard ? rows - 1 : row, columns - 1],
    PageUp: [0, column],
    PageDown: [rows - 1, column],
  };
  const move = lookOf(snapshot).step?.(key, row, column) ?? moves[key];
  return move && move[0] * columns + move[1];
}
