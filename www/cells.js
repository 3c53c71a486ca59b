// The labels along the board's edges, which together name each cell.

/** @param {number} row from 0 */
export const rowLabel = (row) => String.fromCharCode(65 + row);

/**
 * @param {number} row from 0
 * @param {number} column from 0
 */
export const cellLabel = (row, column) => `${rowLabel(row)}${column + 1}`;

const LABELS = { row: rowLabel, column: (/** @type {number} */ column) => `${column + 1}` };

/** @type {(look?: { labels?: typeof LABELS }) => typeof LABELS} what is shown, which in the clubs' view is not ours */
export const labelsOf = (look) => look?.labels ?? LABELS;

/**
 * The top left corner of a cell that the engine named, in cell units.
 * @param {string} cell
 */
export const cornerOf = (cell) => ({ x: Number(cell.slice(1)) - 1, y: cell.charCodeAt(0) - 65 });

/** @type {(one: string[], other: string[]) => number} how many moves two lines have in common before they part */
export function shared(one, other) {
  const parting = one.findIndex((cell, index) => cell !== other[index]);
  return parting < 0 ? one.length : parting;
}
