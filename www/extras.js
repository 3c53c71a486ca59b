// All that a two-player game can start without: the computer, the coach, reading aloud, sending and the sheets.

import { byId } from "./dom.js";
/** @import { Language } from "./languages/language.js" */
/** @import { Handlers } from "./model/commands.js" */
/** @import { Doorway } from "./model/doorway.js" */
/** @import { Table } from "./model/table.js" */
import coachEnglish from "./languages/en/coach.json" with { type: "json" };
import sheetsEnglish from "./languages/en/sheets.json" with { type: "json" };
import { message } from "./languages/language.js";
import { coachCommands } from "./model/coach/commands.js";
import { readingCommands } from "./model/reading.js";
import { SENDING_COMMANDS } from "./model/sending.js";
import { SHEET_COMMANDS } from "./model/sheets.js";
import { onDemand } from "./services/on-demand.js";
import { Thinker } from "./services/thinker.js";
import { cardView } from "./views/coach/card.js";
import { annotations } from "./views/coach/marks.js";
import { movesView } from "./views/moves.js";
import { SHEETS, sheetView } from "./views/sheets/frame.js";

/**
 * @param {Table} table
 * @param {Language} language
 */
export function connect(table, language) {
  language.add({ ...coachEnglish, ...sheetsEnglish });
  const thinker = new Thinker(new URL("worker.js", import.meta.url));
  const views = [
    cardView(table, language),
    sheetView(table, language),
    movesView(byId("history", HTMLElement), table, language),
  ];
  const live = onDemand(new URL("live", import.meta.url), (/** @type {typeof import("./live.js")} */ module) =>
    module.connect(table, language, { sheets: SHEETS, views }),
  );
  /** @type {(doorway: Doorway, signal: AbortSignal) => Promise<void>} */
  const enterRoom = async (doorway, signal) => (await live()).enter(doorway, signal);
  const invite = () => {
    table.status = { headline: message("status.connecting"), details: [], busy: true };
    table.errand = { key: "invite", run: async (_, signal) => (await live()).invite(signal) };
  };
  /** @type {Handlers} */
  const commands = { ...coachCommands(), ...readingCommands(language), ...SENDING_COMMANDS, ...SHEET_COMMANDS, invite };
  const draw = () => {
    for (const view of views) view();
  };
  return { ask: thinker.ask.bind(thinker), commands, annotations, draw, enterRoom };
}
