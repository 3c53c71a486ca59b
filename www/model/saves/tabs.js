// Which game each tab has open: for the other tabs, so that they keep it, and for a reload.

/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Shelf } from "../../services/storage.js" */
import { VERSION } from "./copies.js";

const PREFIX = `tictactoe.${VERSION}.tab.`;
const OWN_GAME = `tictactoe.${VERSION}.game`;
/** A tab that crashed or was discarded never says that it has gone. */
const TRUSTED_MS = 30 * 24 * 3600 * 1000;

export class Tabs {
  #local;
  #session;
  #key;
  /** @type {string | undefined} */
  #announced;

  /** @param {{ local: Shelf, session: Shelf, newId: () => string }} services */
  constructor({ local, session, newId }) {
    this.#local = local;
    this.#session = session;
    this.#key = PREFIX + newId();
  }

  /** The text of the game that this tab had before it was reloaded. */
  get ownGame() {
    return this.#session.get(OWN_GAME);
  }

  /** @type {(game: Game, now: number) => void} */
  show({ id, text }, now) {
    this.#session.set(OWN_GAME, text);
    if (id !== this.#announced && this.#local.set(this.#key, `${id} ${now}`)) this.#announced = id;
  }

  leave() {
    this.#local.remove(this.#key);
    this.#announced = undefined;
  }

  /** @type {(now: number) => string[]} the ids of the games that other tabs have open */
  openElsewhere(now) {
    const keys = this.#local.keys()?.filter((key) => key.startsWith(PREFIX) && key !== this.#key) ?? [];
    return keys.flatMap((key) => {
      const [id, since] = this.#local.get(key)?.split(" ") ?? [];
      if (now - Number(since) < TRUSTED_MS) return [id];
      this.#local.remove(key);
      return [];
    });
  }
}
