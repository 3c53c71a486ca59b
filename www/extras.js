// All that a two-player game can start without: the computer, the coach, reading aloud and the sheets.

import { byId } from "./dom.js";
/** @import { Language } from "./languages/language.js" */
/** @import { Handlers } from "./model/commands.js" */
/** @import { Table } from "./model/table.js" */
import coachEnglish from "./languages/en/coach.json" with { type: "json" };
import sheetsEnglish from "./languages/en/sheets.json" with { type: "json" };
import { coachCommands } from "./model/coach/commands.js";
import { readingCommands } from "./model/reading.js";
import { SHEET_COMMANDS } from "./model/sheets.js";
import { Thinker } from "./services/thinker.js";
import { cardView } from "./views/coach/card.js";
import { annotations } from "./views/coach/marks.js";
import { movesView } from "./views/moves.js";
import { sheetView } from "./views/sheets/frame.js";

/**
 * @param {Table} table
 * @param {Language} language
 */
export function connect(table, language) {
  language.add({ ...coachEnglish, ...sheetsEnglish });
  const thinker = new Thinker(new URL("worker.js", import.meta.url));
  /** @type {Handlers} */
  const commands = { ...coachCommands(), ...readingCommands(language), ...SHEET_COMMANDS };
  const views = [
    cardView(table, language),
    sheetView(table, language),
    movesView(byId("history", HTMLElement), table, language),
  ];
  const draw = () => {
    for (const view of views) view();
  };
  return { ask: thinker.ask.bind(thinker), commands, annotations, draw };
}
