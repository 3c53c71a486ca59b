// The languages on offer, and changing to one. boot.js reads what this writes.

import { unavailable } from "../unavailable.js";
/** @import { Shelf } from "./storage.js" */
import { fetchJson } from "./on-demand.js";

const root = document.documentElement;

export const languagesOffered = () =>
  `${root.dataset.languages}`.split(" ").map((code) => ({
    code,
    name: new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
    isInUse: code === root.lang,
  }));

/** @type {(code: string, words: URL, shelf: Shelf, link: string, signal: AbortSignal) => Promise<void>} the link keeps the game where nothing can be stored */
export async function reopenIn(code, words, shelf, link, signal) {
  // Out of reach of its host, a reload would leave no page at all.
  await fetchJson(words).catch(() => Promise.reject(unavailable()));
  signal.throwIfAborted();
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (!shelf.set("tictactoe.language", code)) {
    address.searchParams.set("lang", code);
    address.hash ||= link;
  }
  history.replaceState(null, "", address);
  location.reload();
  // The job must not be done, and so started again, while the page goes.
  await new Promise(() => {});
}
