// The address bar. An invitation stays there, but a link to a game would undo the saved game at each reload.

import { roomIn } from "../fragments.js";
import { isMeantAsLink } from "../pkg/tictactoe.js";

const plain = () => location.pathname + location.search;

/**
 * @param {(fragment: string) => void} open is called for the link that the page was opened with, and each later one
 * @param {() => void} leave is called when the address has, or changes to, no link
 */
export function watchAddress(open, leave) {
  /** @param {() => void} clear */
  const take = (clear) => {
    const { hash } = location;
    if (roomIn(hash)) return open(hash);
    if (!isMeantAsLink(hash)) return leave();
    clear();
    open(hash);
  };
  const replace = () => history.replaceState(null, "", plain());
  take(replace);
  // This one added a step to the history. Only emptied, that would be a step where Back does nothing.
  addEventListener("hashchange", ({ oldURL }) => take(oldURL.includes("#") ? replace : () => history.back()));
}

/** @returns {(table: { home: { room?: string } }) => void} */
export function addressView() {
  /** @type {string | undefined} */
  let shown;
  return ({ home: { room } }) => {
    if (room !== shown && room !== roomIn(location.hash))
      history.pushState(null, "", plain() + (room ? `#live/${room}` : ""));
    shown = room;
  };
}
