// Items that several tabs may change at once. Storage has no locks and the last write to a key
// wins, so a change never goes to an old key: it is stored under a new key, and only then are the
// copies that it took in removed. An item is all of its stored copies, merged.

/** @import { Shelf } from "../../services/storage.js" */

export const VERSION = 2;
const PREFIX = `tictactoe.${VERSION}.item.`;
const DAMAGED_PREFIX = "tictactoe.damaged.";

/** @template {{ id: string, text: string }} Item */
export class Copies {
  /** @type {Map<string, Item>} by id */
  items = new Map();
  /** @type {Map<string, Item>} what has yet to be stored, by id */
  unsaved = new Map();
  foundDamage = false;
  /** @type {Map<string, Item>} what was stored when we last looked, by key */
  #stored = new Map();
  #shelf;
  #kind;
  #newId;

  /**
   * @param {Shelf} shelf
   * @param {{ read: (text: string) => Item | null, merge: (one: Item, other: Item) => Item }} kind
   * @param {() => string} newId
   */
  constructor(shelf, kind, newId) {
    this.#shelf = shelf;
    this.#kind = kind;
    this.#newId = newId;
  }

  /** @param {string[]} keys all that the storage has now */
  refresh(keys) {
    const before = this.#stored;
    /** @type {Set<string>} */
    const changed = new Set();
    this.#stored = new Map();
    for (const key of keys.filter((each) => each.startsWith(PREFIX))) {
      const [text, known] = [this.#shelf.get(key), before.get(key)];
      if (text === undefined) continue;
      const item = text === known?.text ? known : this.#kind.read(text);
      if (item) this.#stored.set(key, item);
      else this.#setAside(key, text);
      if (item && item !== known) changed.add(item.id);
    }
    for (const [key, item] of before) if (this.#stored.get(key) !== item) changed.add(item.id);
    for (const id of changed) this.#gather(id);
  }

  /**
   * @param {Item} item a change, which stands where its dates are no older
   * @param {Item} [base] what it was made from; if that is all that is known, there is nothing to merge
   */
  put(item, base) {
    const known = this.items.get(item.id);
    const merged = known && known !== base ? this.#kind.merge(item, known) : item;
    if (merged.text === known?.text) return;
    this.items.set(item.id, merged);
    this.unsaved.set(item.id, merged);
  }

  /**
   * @param {string} id
   * @returns {boolean} whether the item is now stored as one copy
   */
  store(id) {
    const [item, key, old] = [this.items.get(id), PREFIX + this.#newId(), this.#keysOf(id)];
    if (!item || !this.#shelf.set(key, item.text)) return false;
    this.#stored.set(key, item);
    this.unsaved.delete(id);
    this.#remove(old);
    return true;
  }

  /**
   * Removes an item, and leaves a smaller one in its place. That needs no free room, so it fails
   * only where storage takes no writes at all, and then nothing is lost.
   * @param {string} id
   * @param {Item} remains
   * @returns {boolean} whether it was done
   */
  replace(id, remains) {
    const [key, ...others] = this.#keysOf(id);
    if (!key || !this.#shelf.set(key, remains.text)) return false;
    this.#stored.set(key, remains);
    this.#remove(others);
    this.forget(id);
    this.#gather(remains.id);
    return true;
  }

  /** @param {string} id an item whose copies would pile up, since there is no room to store it whole */
  joinSmallest(id) {
    const copies = [...this.#stored].filter(([, item]) => item.id === id);
    const [one, other] = copies.sort(([, a], [, b]) => a.text.length - b.text.length);
    const [joined, key] = [other && this.#kind.merge(one[1], other[1]), PREFIX + this.#newId()];
    if (!joined || !this.#shelf.set(key, joined.text)) return;
    this.#stored.set(key, joined);
    this.#remove([one[0], other[0]]);
  }

  /** @param {string} id */
  forget(id) {
    this.#remove(this.#keysOf(id));
    this.unsaved.delete(id);
    this.items.delete(id);
  }

  /** @type {(id: string) => string[]} sorted, so that every tab merges in the same order */
  #keysOf = (id) => [...this.#stored].flatMap(([key, item]) => (item.id === id ? [key] : [])).sort();

  /** @param {string[]} keys */
  #remove(keys) {
    for (const key of keys) {
      this.#shelf.remove(key);
      this.#stored.delete(key);
    }
  }

  /** @param {string} id */
  #gather(id) {
    const copies = [this.unsaved.get(id), ...this.#keysOf(id).map((key) => this.#stored.get(key))];
    const [first, ...others] = copies.filter((copy) => copy !== undefined);
    if (first) this.items.set(id, others.reduce(this.#kind.merge, first));
    else this.items.delete(id);
  }

  /** @type {(key: string, text: string) => void} */
  #setAside(key, text) {
    this.foundDamage = true;
    if (this.#shelf.set(key.replace(PREFIX, DAMAGED_PREFIX), text)) this.#shelf.remove(key);
  }
}
