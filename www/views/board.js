// Puts the mode's position on the board, and turns the cells that it reports into commands.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
import { Board } from "../board/board.js";
import { rowLabel } from "../cells.js";
import { byId, setAttribute } from "../dom.js";
import { cellNotes } from "../model/narration.js";

/** @type {(table: Table, language: Language) => () => void} */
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
    onLetter(letter, { name, row, column }) {
      /** @type {Record<string, Parameters<Table["run"]> | undefined>} */
      const keys = {
        r: ["row", rowLabel(row)],
        c: ["column", `${column + 1}`],
        a: ["around", name],
        b: ["board", name],
        m: ["legal"],
        s: ["score"],
        t: ["threats"],
        l: ["last"],
      };
      const command = keys[letter];
      if (letter === "l") board.cell(table.mode.view.snapshot.moves.at(-1))?.button.focus();
      if (command) table.run(...command);
      return command !== undefined;
    },
  });
  /** @type {unknown[]} */
  let drawn = [];

  return () => {
    const { mode, library, extras, selected, moment } = table;
    const { settings } = library;
    setAttribute(document.body, "data-moment", moment?.kind ?? null);
    const { view, marks, acceptsMoves } = mode;
    const inputs = [view, marks, acceptsMoves, selected, settings.showValues, settings.zoom];
    if (inputs.every((input, index) => input === drawn[index])) return;
    drawn = inputs;
    const coach = extras?.annotations(settings.showValues ? marks : { ...marks, values: undefined }, view.snapshot);
    /** @type {Map<string, string>} */
    const notes = new Map();
    for (const [cell, note] of [...cellNotes(view.snapshot), ...(coach?.notes ?? [])]) {
      if (note) notes.set(cell, `${notes.get(cell) ?? ""}, ${language.say(note)}`);
    }
    board.draw({ snapshot: view.snapshot, acceptsMoves, selected, notes, shapes: coach?.shapes ?? [] });
    board.zoom(settings.zoom);
    if (marks.advice) board.reveal(marks.advice.cell);
  };
}
