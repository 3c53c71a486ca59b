// All that a two-player game can start without: the computer, the coach, reading aloud, records and the sheets.

/** @import { Language } from "./languages/language.js" */
/** @import { CommandId, Handlers } from "./model/commands.js" */
/** @import { Doorway } from "./model/doorway.js" */
/** @import { Mode, Table } from "./model/table.js" */
import { imageOf } from "./board/image.js";
import { byId } from "./dom.js";
import { message } from "./languages/language.js";
import { valuesJob } from "./model/coach/guest.js";
import { laterCommands } from "./model/later.js";
import { keepsSheet } from "./model/sheets.js";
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
    ...laterCommands(language, { ...FILES, picture: imageOf }),
    invite,
    language(_, code) {
      const [{ local }, words] = [table.services, new URL(`languages/${code}/main.json`, import.meta.url)];
      table.errand = {
        key: code,
        isPart: true,
        run: (_, signal) => reopenIn(code, words, local, table.play.view.link, signal),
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
