// Puts the top place's position on the board, and turns the cells that it reports into commands.

/** @import { App } from "../app/app.js" */
/** @import { Loader } from "../services/loader.js" */
import { cellNotes } from "../app/narration.js";
import { Board } from "../board/board.js";
import { lookOf } from "../board/drawing.js";
import { commandsHere } from "../box/typed.js";
import { labelsOf } from "../cells.js";
import { marksOf } from "../coach/index.js";
import { byId, setAttribute, within } from "../dom.js";

/** @type {(app: App, loader: Loader) => () => void} */
export function boardView(app, loader) {
  const { text, say } = app.services.language;
  const frame = byId("board", HTMLElement);
  const board = new Board(
    frame,
    { board: text("grid.name"), empty: text("cell.empty") },
    {
      onPlay: (cell) => app.run("move", cell),
      onSelect: (cell) => app.run("select", cell),
      onLetter(letter, { name, row, column }) {
        // Where a move is a column, its number is a key.
        if (/^\d$/.test(letter) && lookOf(app.top.position.snapshot).landing) {
          app.run("move", letter);
          return true;
        }
        const command = commandsHere(app).find(({ key }) => key === letter);
        if (command?.id === "last") board.cell(app.top.position.snapshot.moves.at(-1))?.button.focus();
        const labels = labelsOf(app.club?.look);
        const shown = { row: labels.row(row), column: labels.column(column) };
        if (command)
          app.run(command.id, shown[/** @type {"row"} */ (command.id)] ?? app.services.language.nameCell(name));
        return command !== undefined;
      },
    },
  );
  // The focus rests on the frame when its button has gone, and an arrow leads on to the cells.
  frame.tabIndex = -1;
  frame.addEventListener("keydown", (event) => {
    if (event.target !== frame || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (within(frame, "[tabindex='0']")).focus();
  });
  /** @type {unknown[]} */
  let drawn = [];

  return () => {
    const { top, selected, moment, club } = app;
    const { showValues, zoom, lookOut } = app.saves.settings;
    setAttribute(document.body, "data-moment", moment?.kind ?? null);
    const { position, acceptsMoves, placedMark } = top;
    const inputs = [
      position,
      top.marks,
      app.advice.get(position),
      acceptsMoves,
      placedMark,
      club,
      selected,
      showValues,
      zoom,
      lookOut,
      loader.extras,
    ];
    if (inputs.every((input, index) => input === drawn[index])) return;
    drawn = inputs;
    const { snapshot } = position;
    setAttribute(document.body, "data-theme", club?.look.theme ?? null);
    const marks = marksOf(app);
    const coach = loader.extras?.annotations(showValues ? marks : { ...marks, values: undefined }, snapshot);
    /** @type {Map<string, string>} */
    const notes = new Map();
    for (const [cell, note] of [...cellNotes(snapshot), ...(coach?.notes ?? [])]) {
      if (note) notes.set(cell, `${notes.get(cell) ?? ""}, ${say(note)}`);
    }
    board.draw({
      snapshot,
      look: club?.look ?? lookOf(snapshot),
      placedMark,
      acceptsMoves,
      selected,
      notes,
      shapes: coach?.shapes ?? [],
    });
    board.zoom(zoom);
    if (marks.advice) board.reveal(marks.advice.cell);
  };
}
