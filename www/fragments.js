// The fragments of an address that name no game.

/** @type {(text: string) => string | undefined} the room that an invitation names */
export const roomIn = (text) => /#live\/([a-z\d/]*)/i.exec(text)?.[1].replace(/\/?$/, "") || undefined;

/** @param {string} fragment that of a mode, which a reload or a link comes back to */
export const modeIn = (fragment) =>
  /** @type {"study" | "practice" | "daily" | undefined} */ (/^#(study|practice|daily)$/.exec(fragment)?.[1]);
