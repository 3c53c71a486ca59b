// A hint in two steps: first the idea and the part of the board, and then the move.

/** @import { App } from "../app/app.js" */
/** @import { Advice } from "../pkg/engine.js" */
/** @import { Message, Snapshot } from "../pkg/tictactoe.js" */
import { unseen } from "../app/narration.js";
import { gameOf } from "../app/variants.js";
import { cellLabel, cornerOf, labelsOf } from "../cells.js";
import { message } from "../languages/language.js";
import { motifOf } from "./advice.js";
import { advise } from "./index.js";

/** A longer row says too little, so the part is then a square of this side. */
const LONGEST_ROW = 7;
const SQUARE = 3;

/** @type {(app: App, snapshot: Snapshot, cell: string) => { cells: string[], headline: Message }} the cells are the legal ones there */
function partAround(app, snapshot, cell) {
  const { variant, legal, rows, columns, boards } = snapshot;
  const own = gameOf(variant)?.partAround?.(snapshot, cell);
  if (own) return own;
  /** @type {(keyOf: (corner: { x: number, y: number }) => unknown) => string[]} */
  const sharing = (keyOf) => legal.filter((each) => keyOf(cornerOf(each)) === keyOf(cornerOf(cell)));
  const { x, y } = cornerOf(cell);
  if (boards.length === 0 && Math.max(rows, columns) > LONGEST_ROW) {
    const [left, top] = [x - (x % SQUARE), y - (y % SQUARE)];
    const from = cellLabel(top, left);
    const to = cellLabel(Math.min(top + SQUARE, rows) - 1, Math.min(left + SQUARE, columns) - 1);
    const cells = sharing((corner) => `${Math.floor(corner.x / SQUARE)} ${Math.floor(corner.y / SQUARE)}`);
    return { cells, headline: message("hint.square", { from, to }) };
  }
  const labels = labelsOf(app.club?.look);
  // Whichever leaves more to find.
  const [row, column] = [sharing((corner) => corner.y), sharing((corner) => corner.x)];
  return row.length >= column.length
    ? { cells: row, headline: message("hint.row", { row: labels.row(y) }) }
    : { cells: column, headline: message("hint.column", { column: labels.column(x) }) };
}

/** @type {(app: App, advice: Advice) => void} */
function showMove(app, advice) {
  advise(app, app.top.position, { advice, part: undefined });
  app.tell(advice.outlook, ...advice.why);
}

/** @param {App} app */
export function hint(app) {
  const { position } = app.top;
  const found = app.advice.get(position)?.hint;
  if (found) return showMove(app, found);
  app.show({ headline: message("coach.hinting"), details: [], busy: true });
  app.request({
    async run(ask) {
      const advice = await ask("hint", { record: position.record });
      if (app.top.position !== position) return;
      const { cells, headline } = partAround(app, position.snapshot, advice.cell);
      advise(app, position, { hint: advice, part: cells });
      // With one cell in the part, there is nothing left to hold back.
      if (cells.length === 1) showMove(app, advice);
      else app.tell(headline, motifOf(advice.reason), unseen(message("hint.again")));
    },
  });
}
