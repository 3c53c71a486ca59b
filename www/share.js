// Getting a game out of the page: by the clipboard or the device's share sheet.

/** @import { Game } from "./pkg/tictactoe.js" */
import { say } from "./panels/status.js";

const ADVICE = {
  Link: "Send it to a friend. They open it, play a move and send theirs back.",
  Record: "Paste it into the move box to open this game again.",
};

/** @param {Game} game */
export const linkTo = (game) => `${location.origin}${location.pathname}${game.link()}`;

/**
 * @param {"Link" | "Record"} what
 * @param {string} text
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    say(`${what} copied`, ADVICE[what]);
  } catch {
    say(`Copy this ${what.toLowerCase()}`, "The browser would not copy it, so it is shown below.", { note: text });
  }
}

/** @param {Game} game */
export async function share(game) {
  const url = linkTo(game);
  try {
    await navigator.share({ title: document.title, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy("Link", url);
  }
}
