// Records in other programs' forms, which the worker reads and writes; pictures; and backups.

import { dateOf, dayOf } from "../app/dates.js";
/** @import { App } from "../app/app.js" */
/** @import { Message, Study } from "../pkg/extras.js" */
import { imageOf } from "../board/image.js";
import { message } from "../languages/language.js";
import * as rules from "../pkg/extras.js";
import { openRecord } from "../places/play/links.js";
import { takeInBackup, writeBackup } from "../saves/backup.js";

/** Enough for the rules to see that a record is over their limit of 4 MiB, even in UTF-16. */
const MOST_RECORD_BYTES = 8 * 1024 * 1024 + 4;
/** Ten thousand long games come to a tenth of this. */
const MOST_BACKUP_MEGABYTES = 200;

/** @type {(app: App, source: string | File) => void} */
export function open(app, source) {
  const { files } = app.services;
  /** @type {(headline: Message, cause: Message) => void} */
  const refuse = (headline, cause) => {
    if (app.stack.sheet?.id === "open") app.note(cause);
    if (app.stack.sheet?.id === "open" || typeof source !== "string") app.tell(headline, cause);
    else app.refuse(cause);
  };
  app.request({
    async run(ask, signal) {
      const start = typeof source === "string" ? source : await files.read(source, MOST_RECORD_BYTES);
      if (start === undefined) return refuse(message("open.refused"), message("open.unreadable"));
      // No record is JSON.
      if (textOf(start.slice(0, 99)).trimStart().startsWith("{"))
        return restore(app, source, (cause) => refuse(message("backup.refused"), cause));
      const read = await ask("readRecord", { source: start });
      signal.throwIfAborted();
      // A live game may have begun meanwhile.
      const refusal =
        "refusal" in read ? read.refusal : app.refusal(/** @type {any} */ (app.offered.get("import")).command);
      if (refusal || !("records" in read)) return refuse(message("open.refused"), /** @type {Message} */ (refusal));
      app.stack.showSheet(undefined);
      if (read.records.length > 1) await openStudy(app, read.records);
      else openRecord(app.play, rules.positionAt(read.records[0]));
    },
  });
}

/** @param {string | Uint8Array} source */
const textOf = (source) => (typeof source === "string" ? source : new TextDecoder().decode(source));

/** @type {(app: App, records: string[]) => Promise<void>} */
async function openStudy(app, records) {
  const { saves } = app;
  // A file that is opened twice is one study.
  const isSame = (/** @type {Study} */ { text }) =>
    `${rules.studyLines(text).map(({ record }) => record)}` === `${records}`;
  const known = saves.studies.find((each) => each.mainLine === records[0] && isSame(each));
  const study = known ?? saves.keep("study", rules.studyOf(saves.newId(), undefined, records, saves.now()));
  saves.setRemoved(`study/${study.id}`, false);
  if (app.top.name === "study") app.leave();
  app.open("study", { id: study.id }, () => app.announce(message("open.lines", { count: records.length })));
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
  const own = top.lines?.() ?? (game ? rules.matchLines(game.text) : []);
  const lines = [...own, ...(study ? rules.studyLines(study.text) : [])].map(({ record }) => record);
  const records = format === "sgf" ? [...lines, top.position.line] : [top.position.record];
  app.request({
    async run(ask) {
      if (format === "png") return give(await imageOf(top.position.snapshot));
      const written = await ask("writeRecord", { records, format });
      if ("refusal" in written) app.tell(message("save.refused"), written.refusal);
      else give(new Blob([written.text]));
    },
  });
}
