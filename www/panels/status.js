// The one status region, and the note under the buttons for text too long for it.

/** @import { Player } from "../pkg/tictactoe.js" */
import { byId, html } from "../dom.js";

const status = byId("status", HTMLElement);
const note = byId("note", HTMLElement);

/**
 * @param {string} headline
 * @param {string} detail
 * @param {object} options
 * @param {Player} [options.player] whose colour the headline takes
 * @param {boolean} [options.thinking]
 * @param {string} [options.note] shown below the buttons, and spoken with the rest
 */
export function say(headline, detail, { player, thinking = false, note: noteText = "" } = {}) {
  // New nodes each time, so that a repeated message is announced again.
  const parts = [html("strong", player ? { "data-player": player } : {}, headline), " ", html("span", {}, detail)];
  if (noteText) parts.push(" ", html("span", { class: "unseen" }, noteText));
  status.replaceChildren(...parts);
  status.classList.toggle("thinking", thinking);
  note.textContent = noteText;
  note.hidden = !noteText;
}

/** @param {string} cause */
export const refuse = (cause) => say("Illegal move. Enter your move.", cause);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
