// Puts the mode's position on the board, and turns the cells that it reports into commands.

/** @import { Language } from "../languages/language.js" */
/** @import { Extras, Table } from "../model/table.js" */
import { Board } from "../board/board.js";
import { byId } from "../dom.js";
import { cellNotes } from "../model/narration.js";

/** @type {(table: Table, language: Language) => (table: Table, extras?: Extras) => void} */
export function boardView(table, language) {
  const words = {
    board: language.text("grid.name"),
    row: language.text("grid.row"),
    empty: language.text("cell.empty"),
  };
  const frame = byId("board", HTMLElement);
  const board = new Board(frame, words, {
    onPlay: (cell) => table.run("move", cell),
    onSelect: (cell) => table.run("select", cell),
  });
  /** @type {unknown[]} */
  let drawn = [];

  return ({ mode, library: { settings } }, extras) => {
    const { view, marks, acceptsMoves } = mode;
    frame.classList.toggle("whole", settings.wholeBoard);
    const inputs = [view, marks, acceptsMoves, settings.showValues];
    if (inputs.every((input, index) => input === drawn[index])) return;
    drawn = inputs;
    const coach = extras?.annotations(settings.showValues ? marks : { ...marks, values: [] }, view.snapshot);
    /** @type {Map<string, string[]>} */
    const notes = new Map();
    for (const [cell, note] of [...cellNotes(view.snapshot), ...(coach?.notes ?? [])]) {
      if (note) notes.set(cell, [...(notes.get(cell) ?? []), language.say(note)]);
    }
    board.draw({ snapshot: view.snapshot, acceptsMoves, notes, shapes: coach?.shapes ?? [] });
    if (marks.advice) board.reveal(marks.advice.cell);
  };
}
