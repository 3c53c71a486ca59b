// Saving a backup, and opening one.

/** @import { FILES } from "../services/files.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import { takeInBackup, writeBackup } from "./saves/backup.js";
import { Studies } from "./saves/studies.js";

/** A browser stores about five. */
const MOST_MEGABYTES = 10;

/** No record is JSON. @param {string} text its start is enough */
export const isBackup = (text) => text.trimStart().startsWith("{");

/** @type {(table: Table, name: string, files: typeof FILES) => void} */
export function saveBackup(table, name, files) {
  files.save(name, new Blob([writeBackup(table.library, new Studies(table.services.local))]));
  table.tell(message("save.done", { name }));
}

/** @type {(table: Table, source: string | File, files: typeof FILES) => Promise<void>} */
export async function restoreBackup(table, source, files) {
  const mostBytes = MOST_MEGABYTES * 1e6;
  const text = typeof source === "string" ? source : await files.read(source, mostBytes);
  table.errand = undefined;
  const result =
    new Blob([source]).size > mostBytes
      ? { refusal: message("backup.tooLarge", { count: MOST_MEGABYTES }) }
      : takeInBackup(text ?? "", table.library, new Studies(table.services.local));
  if ("refusal" in result) return table.tell(message("backup.refused"), result.refusal);
  table.sheet = undefined;
  table.run("refresh");
  const { added, changed, isWhole } = result;
  table.tell(
    message(isWhole ? (changed ? "backup.merged" : "backup.same") : "backup.noRoom"),
    added > 0 && message("backup.added", { count: added }),
  );
}
