// Records in and out, in other programs' forms. The worker reads and writes them.

/** @import { Message, Snapshot } from "../pkg/tictactoe.js" */
/** @import { FILES } from "../services/files.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { isBackup, restoreBackup, saveBackup } from "./backups.js";
import { scratch } from "./coach/guest.js";
import { Study } from "./coach/study.js";
import { linesOf } from "./lines.js";
import { openGame } from "./links.js";
import { dateOf, dayOf } from "./saves/progress.js";
import { MOST_CHARACTERS } from "./typed.js";

/** @typedef {typeof FILES & { picture: (snapshot: Snapshot) => Promise<Blob> }} Files */

/** Enough for the rules to see that a record is too long, even in UTF-16. */
const MOST_BYTES = 2 * MOST_CHARACTERS + 2;

/** @type {(table: Table, text: string) => void} a match with several lines */
function study(table, text) {
  const game = rules.study("", text, table.services.now());
  new Study(table, { id: table.services.newId(), game, taken: 0, edited: true, deleted: [] });
  table.announce(message("open.lines", { count: linesOf(game).length }));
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
        if (text && isBackup(text)) return restoreBackup(table, source, files);
        const read =
          text === undefined
            ? { refusal: message("open.unreadable") }
            : await ask("readRecord", { text: text.slice(0, MOST_CHARACTERS) });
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
    if (format === "json") return saveBackup(table, `tictactoe-${date}.json`, files);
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
