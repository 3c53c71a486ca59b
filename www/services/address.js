// Links that arrive in the address bar. Left there, one would undo the saved game at each reload.

import { isMeantAsLink } from "../pkg/tictactoe.js";

/** @param {(fragment: string) => void} open is called for the link that the page was opened with, and each later one */
export function watchAddress(open) {
  /** @param {() => void} clear */
  const take = (clear) => {
    const { hash } = location;
    if (!isMeantAsLink(hash)) return;
    clear();
    open(hash);
  };
  take(() => history.replaceState(null, "", location.pathname + location.search));
  // This one added a step to the history. Only emptied, that would be a step where Back does nothing.
  addEventListener("hashchange", () => take(() => history.back()));
}
