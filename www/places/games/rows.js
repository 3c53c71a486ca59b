/** @import { App } from "../../app/app.js" */
import { isUnavailable } from "../../app/unavailable.js";

/** @param {App} app */
export const rowsOf = (app) => app.features.flatMap((feature) => feature.rows?.(app) ?? []);

/** The games in which someone elsewhere is waiting for the player. @param {App} app */
export const awaitedIn = (app) => rowsOf(app).filter(({ key, isAwaited }) => isAwaited && !app.saves.isRemoved(key));

/** Fetches news of the games that go on elsewhere. If that fails, the list says so, should it be open. @param {App} app */
export async function refreshRows(app) {
  await app.saves.loaded;
  try {
    const trouble = (await Promise.all(app.features.map(({ refresh }) => refresh?.(app)))).find(Boolean);
    const { sheet } = app.stack;
    // A note that has an Undo must not be taken away.
    if (sheet?.id !== "games" || sheet.note?.undo) return;
    if (trouble && !sheet.note) app.note(trouble);
    else if (!trouble) app.stack.showSheet({ ...sheet, note: undefined });
    app.update();
  } catch (error) {
    if (!isUnavailable(error)) throw error;
  }
}
