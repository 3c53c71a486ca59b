// The browser's key-value storage, which may be blocked or full.

export class Shelf {
  #open;

  /** @param {() => Storage | undefined} open even getting hold of the storage can throw */
  constructor(open) {
    this.#open = open;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined} undefined if the browser refuses
   */
  #attempt(use) {
    try {
      const storage = this.#open();
      return storage ? use(storage) : undefined;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
  }

  keys = () => this.#attempt(Object.keys);

  /** @param {string} key */
  get = (key) => this.#attempt((storage) => storage.getItem(key)) ?? undefined;

  /** @type {(key: string, text: string) => boolean} whether it was stored */
  set = (key, text) =>
    this.#attempt((storage) => {
      storage.setItem(key, text);
      return true;
    }) ?? false;

  /** @param {string} key */
  remove = (key) => this.#attempt((storage) => storage.removeItem(key));
}
