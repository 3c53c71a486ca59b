// Records in other programs' forms, which the worker reads and writes; pictures; and backups.

/** @import { Job } from "../app/jobs.js" */
/** @import { Optional } from "../languages/language.js" */
/** @import { Opened } from "../pkg/engine.js" */
/** @import { Summary } from "./opened-sheet.js" */
import { dateOf, dayOf } from "../app/dates.js";
import { unseen } from "../app/narration.js";
/** @import { App } from "../app/app.js" */
/** @import { Message, Study } from "../pkg/extras.js" */
import { imageOf } from "../board/image.js";
import { message } from "../languages/language.js";
import * as rules from "../pkg/extras.js";
import { openRecord } from "../places/play/links.js";
import { takeInBackup, writeBackup } from "../saves/backup.js";
import { OPENED } from "./index.js";

/** Enough for the rules to see that a record is over their limit of 4 MiB, even in UTF-16. */
const MOST_RECORD_BYTES = 8 * 1024 * 1024 + 4;
/** Ten thousand long games come to a tenth of this. */
const MOST_BACKUP_MEGABYTES = 200;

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

/** @param {string | Uint8Array} source */
const textOf = (source) => (typeof source === "string" ? source : new TextDecoder().decode(source));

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
  app.open("study", { id }, () => app.announce(news));
  return wasListed ? undefined : remover("study", id);
}

/** Once begun it runs to its end, whatever the player does meanwhile. @type {(app: App, source: string | File, refuse: (cause: Message) => void) => Promise<void>} */
async function restore(app, source, refuse) {
  const mostBytes = MOST_BACKUP_MEGABYTES * 1e6;
  if (typeof source !== "string" && source.size > mostBytes)
    return refuse(message("backup.tooLarge", { count: MOST_BACKUP_MEGABYTES }));
  const text = textOf(typeof source === "string" ? source : ((await app.services.files.read(source, mostBytes)) ?? ""));
  let shown = 0;
  const result = await takeInBackup(text, app.saves, async (share) => {
    const percent = 10 * Math.floor(10 * share);
    if (percent > shown) {
      shown = percent;
      if (app.stack.sheet) app.note(message("backup.opening", { percent }));
      app.show({ headline: message("backup.opening", { percent }), details: [], busy: true });
      app.update();
    }
    await app.services.pause(0);
  });
  if ("refusal" in result) return refuse(result.refusal);
  app.stack.showSheet(undefined);
  app.refresh();
  const { added, hasChanged } = result;
  app.tell(
    message(app.saves.store.isUnsaved ? "backup.noRoom" : hasChanged ? "backup.merged" : "backup.same"),
    added > 0 && message("backup.added", { count: added }),
  );
}

/** @type {(app: App, format: string) => void} */
export function save(app, format) {
  const { top, saves } = app;
  const { files, now } = app.services;
  const name = `${format === "json" ? "tictactoe" : top.position.snapshot.variant}-${dateOf(dayOf(now()))}.${format}`;
  /** @param {Blob} contents */
  const give = (contents) => {
    files.save(name, contents);
    app.tell(message("save.done", { name }));
  };
  if (format === "json" && saves.store.lack) return app.tell(message("save.refused"), message(saves.store.lack));
  if (format === "json") return give(new Blob([writeBackup(saves)]));
  // A game's file has its study's lines too. A format with one line gets the moves on the board.
  const [game, study] = [saves.game(top.gameId ?? ""), saves.study(top.gameId ?? "")];
  const lines = top.studyText ? [] : (top.lines?.() ?? (game ? rules.matchLines(game.text) : []));
  const all = [...lines.map(({ record }) => record), ...(top.studyText ? [] : [top.position.line])];
  const records = format === "sgf" ? all : [top.position.record];
  app.request({
    async run(ask) {
      if (format === "png") return give(await imageOf(top.position.snapshot, app.club?.look));
      const written = await ask("writeRecord", { records, study: top.studyText ?? study?.text, format });
      if ("refusal" in written) app.tell(message("save.refused"), written.refusal);
      else give(new Blob([written.text]));
    },
  });
}
