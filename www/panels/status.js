// The one status region, and the note under the buttons for text too long for it.

/** @import { Player } from "../pkg/tictactoe.js" */
import { byId, html, setText, show } from "../dom.js";

const status = byId("status", HTMLElement);
const note = byId("note", HTMLElement);

/**
 * @param {string} headline
 * @param {string} detail
 * @param {object} options
 * @param {Player} [options.player] whose colour the headline takes
 * @param {boolean} [options.thinking]
 * @param {string} [options.note] shown below the buttons, and spoken with the rest
 * @param {string} [options.spoken] spoken with the rest, for text that is shown elsewhere
 */
export function say(headline, detail, { player, thinking = false, note: noteText = "", spoken = noteText } = {}) {
  // New nodes each time, so that a repeated message is announced again.
  const parts = [html("strong", player ? { "data-player": player } : {}, headline), " ", html("span", {}, detail)];
  if (spoken) parts.push(" ", html("span", { class: "unseen" }, spoken));
  status.replaceChildren(...parts);
  status.classList.toggle("thinking", thinking);
  setText(note, noteText);
  show(note, noteText !== "");
  if (noteText) note.scrollIntoView({ block: "nearest" });
}

/** @param {string} cause */
export const refuse = (cause) => say("Illegal move. Enter your move.", cause);

export const reportEngineFailure = () =>
  say("The computer could not start", "Your game is safe. Check your connection, then try again or reload the page.");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
