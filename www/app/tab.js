// Writes a tab's places down, and opens them again after a reload.

/** @import { Shelf } from "../services/storage.js" */
/** @import { App } from "./app.js" */
/** @import { Written } from "./stack.js" */
import { message } from "../languages/language.js";
import { Play } from "../places/play/play.js";
import { parseJson } from "../saves/json.js";
import { lastMove } from "./narration.js";
import { isUnavailable } from "./unavailable.js";

export const TAB_KEY = "tictactoe.3.tab";

/** @type {(session: Shelf) => (app: App) => void} */
export function tabWriter(session) {
  let written = "";
  return ({ stack }) => {
    const text = JSON.stringify(stack.write());
    if (text !== written && session.set(TAB_KEY, text)) written = text;
  };
}

/**
 * @param {App} app
 * @param {boolean} isReturning this is a reload, or a tab restored; a new visit gets the game alone
 * @returns {Promise<boolean>} whether the tab had written itself down
 */
export async function openTab(app, isReturning) {
  const written = /** @type {Written | undefined} */ (parseJson(app.services.session.get(TAB_KEY) ?? ""));
  const [game, ...others] = written?.places ?? [];
  const play = await Play.open(app, game?.state);
  app.stack.push(play);
  if (play.position.snapshot.moves.length > 0) app.announce(lastMove(play.position));
  if (!written || !isReturning) return false;
  try {
    const modules = await Promise.all(
      others.map(({ name }) => app.kindOf(name)).map((kind) => kind && app.fetch(kind)),
    );
    for (const [index, module] of modules.entries()) if (module) app.stack.push(module.open(app, others[index].state));
    if (app.top !== play) app.announce();
    const sheet = app.offered.get(written.sheet?.id ?? "")?.command;
    if (sheet?.load) await app.fetch({ ...sheet, load: sheet.load });
    if (sheet) app.stack.showSheet(written.sheet);
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    app.tell(message("status.noExtras"), message("status.tryLater"));
  }
  return true;
}
