// Opening a record, which the worker reads. It becomes a game or a study.

/** @import { Job } from "../app/jobs.js" */
/** @import { Optional } from "../languages/language.js" */
/** @import { Opened } from "../pkg/engine.js" */
/** @import { Summary } from "./opened-sheet.js" */
import { unseen } from "../app/narration.js";
/** @import { App } from "../app/app.js" */
/** @import { Message, Study } from "../pkg/extras.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/extras.js";
import { openRecord } from "../places/play/links.js";
import { OPENED } from "./index.js";
import { restore, textOf } from "./restoring.js";

/** Enough for the rules to see that a record is over their limit of 4 MiB, even in UTF-16. */
const MOST_RECORD_BYTES = 8 * 1024 * 1024 + 4;

/**
 * @typedef {object} Reading A record that was opened, kept while another of its games or the other rule may be chosen.
 * @property {string | Uint8Array} source
 * @property {number} index of the game
 * @property {boolean} [isExact] the player's choice of rule
 * @property {string[][]} [games] the players of each
 * @property {() => void} [undo] removes what it added to Your games, unless that has been changed since
 */

/** @type {WeakMap<App, Reading>} */
export const readings = new WeakMap();

/** @type {(app: App, source: string | File) => void} */
export function open(app, source) {
  /** @type {(headline: Message, cause: Message) => void} */
  const refuse = (headline, cause) => {
    if (app.stack.sheet?.id === "open") app.note(cause);
    if (app.stack.sheet?.id === "open" || typeof source !== "string") app.tell(headline, cause);
    else app.refuse(cause);
  };
  app.request({
    async run(ask, signal) {
      const start = typeof source === "string" ? source : await app.services.files.read(source, MOST_RECORD_BYTES);
      if (start === undefined) return refuse(message("open.refused"), message("open.unreadable"));
      // No record is JSON.
      if (textOf(start.slice(0, 99)).trimStart().startsWith("{"))
        return restore(app, source, (cause) => refuse(message("backup.refused"), cause));
      const refusal = await read(app, { source: start, index: 0 }, ask, signal);
      if (refusal) refuse(message("open.refused"), refusal);
    },
  });
}

/** Opens the last record again, in place of what it gave. @type {(app: App, change: Partial<Reading>) => void} */
export function reopen(app, change) {
  const last = readings.get(app);
  if (!last) return app.decline(message("refusal.notHere"));
  app.request({
    async run(ask, signal) {
      const refusal = await read(app, { ...last, ...change }, ask, signal);
      if (refusal) app.note(refusal);
    },
  });
}

/** @type {(app: App, reading: Reading, ...job: Parameters<Job["run"]>) => Promise<Optional>} gives any refusal */
async function read(app, { source, index, isExact, undo }, ask, signal) {
  const { saves, services } = app;
  const { games, game } = await ask("readRecord", { source, id: saves.newId(), now: saves.now(), index, isExact });
  // Fetched now, so that what follows happens at once.
  for (const part of [app.kindOf("study"), OPENED]) if (part) await app.fetch(part);
  signal.throwIfAborted();
  // A live game may have begun meanwhile.
  const refusal = app.refusal(/** @type {any} */ (app.offered.get("import")).command);
  if (refusal || ("refusal" in game && games.length < 2)) return refusal || /** @type {any} */ (game).refusal;

  /** @type {(notes: Message[], offers?: Omit<Summary, "notes" | "index">) => void} */
  const tell = (notes, offers) => {
    const argument = JSON.stringify({ notes: notes.map(services.language.say), index, ...offers });
    app.stack.showSheet({ id: "opened", argument });
  };
  if ("refusal" in game) {
    readings.set(app, { source, index, games, undo });
    app.tell(message("open.refused"), game.refusal);
    return void tell([game.refusal]);
  }
  undo?.();
  app.stack.showSheet(undefined);
  readings.set(app, { source, index, isExact, games, undo: show(app, game) });
  const offersClub = game.hasClubCells && !saves.settings.club;
  const otherRule = game.hasOtherRule ? (app.top.position.snapshot.exact ? "free" : "exact") : undefined;
  if (game.notes.length > 0 || games.length > 1) tell(game.notes, { offersClub, otherRule });
  app.announce(...(app.status.news ?? []), ...game.notes.map(unseen));
}

/** A plain game opens as a game, and any other as a study. @type {(app: App, game: Opened) => Reading["undo"]} */
function show(app, { record, study: text, lineCount, hasComments, hasNames }) {
  const { saves, play } = app;
  const [position, own] = [rules.positionAt(record), /** @type {Study} */ (rules.readStudy(text))];
  /** @type {(kind: "game" | "study", id: string) => () => void} */
  const remover = (kind, id) => {
    const kept = saves[kind](id)?.text;
    return () => void (kept && saves[kind](id)?.text === kept && saves.setRemoved(`${kind}/${id}`, true));
  };
  if (lineCount === 1 && !hasComments && !(hasNames && position.movers.length === 0)) {
    openRecord(play, position);
    // The game's study keeps the players' names, for its export.
    const { id } = play.match;
    if (hasNames) saves.keep("study", rules.mergeStudies(rules.studyOf(id, undefined, [record], own.date).text, text));
    const removers = [remover("game", id), remover("study", id)];
    return () => void removers.map((remove) => remove());
  }
  // A file that is opened twice is one study.
  const known = saves.studies.find((each) => each.mainLine === record && rules.areAlike(each.text, text));
  const { id } = known ?? saves.keep("study", own);
  const wasListed = known && !saves.isRemoved(`study/${id}`);
  saves.setRemoved(`study/${id}`, false);
  if (app.top.name === "study") app.leave();
  const news = lineCount > 1 ? message("open.lines", { count: lineCount }) : message("open.commented");
  // The moves after a set-up position are likely to be its solution.
  const played = rules.positionAt(record, 0).snapshot.cells.flat().some(Boolean) ? 0 : undefined;
  app.open("study", { id, played }, () => app.announce(news));
  return wasListed ? undefined : remover("study", id);
}
