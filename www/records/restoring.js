// Taking in a backup.

/** @import { App } from "../app/app.js" */
/** @import { Message } from "../pkg/extras.js" */
import { message } from "../languages/language.js";
import { takeInBackup } from "../saves/backup.js";

/** Ten thousand long games come to a tenth of this. */
const MOST_BACKUP_MEGABYTES = 200;

/** @param {string | Uint8Array} source */
export const textOf = (source) => (typeof source === "string" ? source : new TextDecoder().decode(source));

/** Once begun it runs to its end, whatever the player does meanwhile. @type {(app: App, source: string | File, refuse: (cause: Message) => void) => Promise<void>} */
export async function restore(app, source, refuse) {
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
