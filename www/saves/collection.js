// The entries of one kind, by id. Whoever owns a kind declares it with one of these.
// A kind whose name starts with "local." means something in this browser alone, and is in no backup.

/** @import { Store } from "./store.js" */

/** @template T */
export class Collection {
  #store;
  #kind;
  #isSound;
  #now;

  /**
   * @param {{ store: Store, now: () => number }} saves
   * @param {string} kind
   * @param {(value: unknown) => boolean} isSound a backup may have been edited, and any other value counts as absent
   */
  constructor({ store, now }, kind, isSound) {
    this.#store = store;
    this.#kind = kind;
    this.#isSound = isSound;
    this.#now = now;
  }

  /** @type {(id: string) => T | undefined} */
  get(id) {
    const value = this.#store.get(`${this.#kind}/${id}`)?.value;
    return this.#isSound(value) ? value : undefined;
  }

  /** @returns {{ id: string, value: T, at: number }[]} */
  get all() {
    const sound = this.#store.all(this.#kind).filter(({ value }) => this.#isSound(value));
    return sound.map(({ key, value, at }) => ({ id: key.slice(this.#kind.length + 1), value, at }));
  }

  /** @type {(id: string, value: T | null) => () => void} null clears it. Returns how to take the change back. */
  set(id, value) {
    const key = `${this.#kind}/${id}`;
    const before = this.#store.get(key);
    // It must stand over the value that it replaces, though the clock may have gone back.
    const at = Math.max(this.#now(), (before?.at ?? 0) + 1);
    if (JSON.stringify(value) !== JSON.stringify(before?.value ?? null)) this.#store.put({ key, value, at });
    return () => void this.set(id, before?.value ?? null);
  }
}
