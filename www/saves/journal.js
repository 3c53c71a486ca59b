// Changes that are on their way to the database. localStorage takes each at once, so a move is safe
// before its click returns. It has no locks, and the last write to a key wins, so every change goes
// under a new key.

/** @import { Shelf } from "../services/storage.js" */
/** @import { Entry } from "./entries.js" */
import { kindOf, lacksRules, readEntry, writeEntry } from "./entries.js";
import { parseJson } from "./json.js";

const PREFIX = "tictactoe.3.change.";
const DAMAGED_PREFIX = "tictactoe.damaged.";

export class Journal {
  foundDamage = false;
  /** @type {Set<string>} the slots that this tab has read or written */
  #known = new Set();
  #shelf;
  #newId;

  /** @param {{ local: Shelf, newId: () => string }} services */
  constructor({ local, newId }) {
    this.#shelf = local;
    this.#newId = newId;
  }

  /** @type {(entry: Entry) => string | undefined} its slot, unless storage is full or blocked */
  write(entry) {
    const slot = `${PREFIX}${kindOf(entry.key)}/${this.#newId()}`;
    if (!this.#shelf.set(slot, JSON.stringify(writeEntry(entry)))) return undefined;
    this.#known.add(slot);
    return slot;
  }

  /** @param {string[]} slots */
  remove(slots) {
    for (const slot of slots) {
      this.#shelf.remove(slot);
      this.#known.delete(slot);
    }
  }

  /** @returns {{ slot: string, entry: Entry }[]} what has come since the last time */
  read() {
    const slots =
      this.#shelf.keys()?.filter((key) => key.startsWith(PREFIX) && !lacksRules(key.slice(PREFIX.length))) ?? [];
    const fresh = slots.filter((slot) => !this.#known.has(slot));
    this.#known = new Set(slots);
    return fresh.flatMap((slot) => {
      const text = this.#shelf.get(slot);
      const entry = readEntry(parseJson(text ?? ""));
      if (!entry && text !== undefined) this.setAside(slot, text);
      return entry ? [{ slot, entry }] : [];
    });
  }

  /** Keeps what cannot be read, out of the way. With no room for that, it stays. @type {(key: string, text: string) => void} */
  setAside(key, text) {
    this.foundDamage = true;
    if (this.#shelf.set(DAMAGED_PREFIX + this.#newId(), text)) this.#shelf.remove(key);
  }
}
