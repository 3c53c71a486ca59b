// All that a two-player game can start without: the computer, the coach, reading aloud, records and the sheets.

import { byId } from "./dom.js";
/** @import { Language } from "./languages/language.js" */
/** @import { CommandId, Handlers } from "./model/commands.js" */
/** @import { Doorway } from "./model/doorway.js" */
/** @import { Mode, Table } from "./model/table.js" */
import { message } from "./languages/language.js";
import { coachCommands } from "./model/coach/commands.js";
import { valuesJob } from "./model/coach/guest.js";
import { readingCommands } from "./model/reading.js";
import { recordCommands } from "./model/records.js";
import { SENDING_COMMANDS } from "./model/sending.js";
import { keepsSheet, SHEET_COMMANDS } from "./model/sheets.js";
import { wordCommands } from "./model/words.js";
import { FILES } from "./services/files.js";
import { reopenIn } from "./services/languages.js";
import { askToPersist } from "./services/offline.js";
import { onDemand } from "./services/on-demand.js";
import { Thinker } from "./services/thinker.js";
import { cardView } from "./views/coach/card.js";
import { guestView } from "./views/coach/guest.js";
import { annotations } from "./views/coach/marks.js";
import { movesView } from "./views/moves.js";
import { SHEETS, sheetView } from "./views/sheets/frame.js";

/**
 * @param {Table} table
 * @param {Language} language
 */
export function connect(table, language) {
  askToPersist();
  const thinker = new Thinker(new URL("worker.js", import.meta.url));
  const moves = byId("history", HTMLElement);
  moves.setAttribute("aria-label", language.text("sheet.moves"));
  const views = [
    guestView(table),
    cardView(table, language),
    sheetView(table, language),
    movesView(moves, table, language),
  ];
  const live = onDemand(new URL("live", import.meta.url), (/** @type {typeof import("./live.js")} */ module) =>
    module.connect(table, language, { sheets: SHEETS, views }),
  );
  /** @type {(doorway: Doorway, signal: AbortSignal) => Promise<void>} */
  const enterRoom = async (doorway, signal) => (await live()).enter(doorway, signal);
  const invite = () => {
    table.status = { headline: message("status.connecting"), details: [], busy: true };
    table.errand = { key: "invite", isPart: true, run: async (_, signal) => (await live()).invite(signal) };
  };
  /** @type {Handlers} */
  const commands = {
    ...coachCommands(),
    ...readingCommands(language),
    ...recordCommands(FILES),
    ...wordCommands(language),
    ...SENDING_COMMANDS,
    ...SHEET_COMMANDS,
    invite,
    language(_, code) {
      const { local } = table.services;
      table.errand = {
        key: code,
        isPart: true,
        run: (_, signal) => reopenIn(code, local, table.play.view.link, signal),
      };
    },
  };
  const draw = () => {
    for (const view of views) view();
  };
  return {
    ask: thinker.ask.bind(thinker),
    commands,
    say: language.say,
    keepsSheet: (/** @type {CommandId} */ id) => keepsSheet(table, id),
    valuesJob: (/** @type {Mode} */ mode) => valuesJob(table, mode),
    annotations,
    draw,
    enterRoom,
  };
}
