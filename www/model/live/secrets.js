// This browser's secret for each room, which is all that holds its seat there, and the rooms to go back to.

/** @import { Library } from "../saves/library.js" */
/** @import { Services } from "../table.js" */
import { VERSION } from "../saves/copies.js";

const PREFIX = `tictactoe.${VERSION}.seat.`;
const MOST_ROOMS = 500;

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export class Secret {
  #services;
  #key;
  #own;

  /**
   * @param {Services} services
   * @param {string} room
   * @param {string} [secret]
   */
  constructor(services, room, secret) {
    this.#services = services;
    this.#key = PREFIX + room;
    this.#own = secret ?? this.#stored ?? newSecret();
    this.keep();
  }

  /** If not, a reload loses the seat. */
  get isKept() {
    return this.#stored !== undefined;
  }

  get #stored() {
    const { local, session } = this.#services;
    return /^[\da-f]{32}(?= )/.exec(local.get(this.#key) ?? session.get(this.#key) ?? "")?.[0];
  }

  /** Two tabs that opened a room at once each made one, and both go by the one that is stored. */
  read = () => {
    this.#own = this.#stored ?? this.#own;
    return this.#own;
  };

  keep() {
    const { local, session, now } = this.#services;
    const text = `${this.#own} ${now()}`;
    if (!local.set(this.#key, text)) session.set(this.#key, text);
    /** @param {string} key */
    const date = (key) => Number(local.get(key)?.split(" ")[1]);
    const keys = local.keys()?.filter((key) => key.startsWith(PREFIX)) ?? [];
    if (keys.length <= MOST_ROOMS) return;
    for (const key of keys.sort((a, b) => date(b) - date(a)).slice(MOST_ROOMS)) local.remove(key);
  }
}

/** @type {(library: Library, room: string, as?: "room" | "invitation") => void} for the menu; with no `as`, forgets it */
export function remember(library, room, as) {
  for (const setting of /** @type {const} */ (["room", "invitation"])) {
    const isKnown = library.settings[setting] === room;
    if (isKnown !== (setting === as)) library.set(setting, isKnown ? "" : room);
  }
}
