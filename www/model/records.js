// Files in and out: records in other forms, which the worker reads and writes, and backups.

/** @import { Message } from "../pkg/tictactoe.js" */
/** @import { Files } from "../services/files.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { scratch } from "./coach/guest.js";
import { Study } from "./coach/study.js";
import { linesOf } from "./lines.js";
import { openGame } from "./links.js";
import { isBackup, MOST_MEGABYTES, takeInBackup, writeBackup } from "./saves/backup.js";
import { dateOf, dayOf } from "./saves/progress.js";
import { Studies } from "./saves/studies.js";
import { MOST_CHARACTERS } from "./typed.js";

/** Enough for the rules to see that a record is too long, even in UTF-16. */
const MOST_BYTES = 2 * MOST_CHARACTERS + 2;

/** @type {(table: Table, text: string) => void} a match with several lines */
function study(table, text) {
  const game = rules.study("", text, table.services.now());
  new Study(table, { id: table.services.newId(), game, taken: 0, edited: true, deleted: [] });
  table.announce(message("open.lines", { count: linesOf(game).length }));
}

/** @type {(table: Table, source: string | File, files: Files) => Promise<void>} */
async function restore(table, source, files) {
  const mostBytes = MOST_MEGABYTES * 1e6;
  const isTooLarge = typeof source !== "string" && source.size > mostBytes;
  const text = typeof source === "string" ? source : await files.read(source, mostBytes);
  table.errand = undefined;
  const result = isTooLarge
    ? { refusal: message("backup.tooLarge", { count: MOST_MEGABYTES }) }
    : takeInBackup(text ?? "", table.library, new Studies(table.services.local));
  if ("refusal" in result) return table.tell(message("backup.refused"), result.refusal);
  table.sheet = undefined;
  table.run("refresh");
  const { added, changed } = result;
  table.tell(
    message(changed ? "backup.merged" : "backup.same"),
    added > 0 && message("backup.added", { count: added }),
  );
}

/** @type {(files: Files) => Handlers} */
export const recordCommands = (files) => ({
  /** @param {string | File} source */
  import(table, source) {
    const isFromSheet = table.sheet === "open";
    /** @param {Message} cause */
    const refuse = (cause) =>
      isFromSheet || typeof source !== "string" ? table.tell(message("open.refused"), cause) : table.refuse(cause);
    table.errand = table.withNotice({
      key: `import ${table.services.newId()}`,
      async run(ask) {
        const text = typeof source === "string" ? source : await files.read(source, MOST_BYTES);
        if (text && isBackup(text)) return restore(table, source, files);
        const read = text === undefined ? { refusal: message("open.unreadable") } : await ask("readRecord", { text });
        table.errand = undefined;
        // A live game may have begun meanwhile, and has its own answer.
        if (table.home.commands.import) return void table.run("import");
        if ("refusal" in read) return void refuse(read.refusal);
        table.sheet = undefined;
        if ("lines" in read) study(table, read.lines);
        else openGame(table, read.record, "typed");
      },
    });
  },

  export(table, format) {
    const date = dateOf(dayOf(table.services.now()));
    if (format === "json") {
      const name = `tictactoe-${date}.json`;
      files.save(name, new Blob([writeBackup(table.library, new Studies(table.services.local))]));
      return table.tell(message("save.done", { name }));
    }
    if (!["sgf", "psq", "png"].includes(format)) return table.refuse(message("save.formats"));
    const { view, game = scratch(view.record) } = table.mode;
    const name = `${view.snapshot.variant}-${date}.${format}`;
    table.errand = table.withNotice({
      key: `export ${name}`,
      async run(ask) {
        const written = format === "png" ? undefined : await ask("writeRecord", { text: game.text, format });
        table.errand = undefined;
        if (written && "refusal" in written) return table.tell(message("save.refused"), written.refusal);
        files.save(name, written ? new Blob([written.text]) : await files.picture(view.snapshot));
        table.tell(message("save.done", { name }));
      },
    });
  },
});
