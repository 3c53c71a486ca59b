// Every entry, in IndexedDB. Each write gives its entry the next serial number, so "all after the last
// one that I read" is both the first load and the news from other tabs.

/** @import { IDBPDatabase } from "../pkg/idb.js" */
/** @import { Entry } from "./entries.js" */
import { openDB } from "../pkg/idb.js";
import { isSame, merge } from "./entries.js";

/** A release that stores what this one cannot read, such as a new game or row, must raise this and the journal's prefix. */
const VERSION = 3;

export class Database {
  /** A later version of the page has changed it. */
  isNewer = false;
  /** The last read failed, though the browser allows a database, so there may be more than has been read. */
  isUnread = false;
  /** @type {string | undefined} */
  #failure;
  /** @type {Promise<IDBPDatabase> | undefined} */
  #opening;
  #lastRead = 0;
  #name;

  /** @param {string | undefined} name with none, nothing is stored */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} use
   * @returns {Promise<T | undefined>} undefined if the browser refuses: it is blocked, full, or has dropped the connection
   */
  async #attempt(use) {
    if (!this.#name) return undefined;
    try {
      this.#opening ??= openDB(this.#name, VERSION, {
        upgrade: (database) =>
          database
            .createObjectStore("entries", { keyPath: "serial", autoIncrement: true })
            .createIndex("key", "key", { unique: true }),
        blocking: () => this.#close(),
      });
      return await use(await this.#opening);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#failure = error.name;
      this.isNewer = error.name === "VersionError";
      this.#close();
    }
  }

  #close() {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }

  /** @type {(count: number) => Promise<Entry[] | undefined>} up to this many that have not been read yet */
  async readOn(count) {
    const after = IDBKeyRange.lowerBound(this.#lastRead, true);
    const rows = await this.#attempt((database) => database.getAll("entries", after, count));
    this.isUnread = !rows && this.#failure !== "SecurityError";
    this.#lastRead = rows?.at(-1)?.serial ?? this.#lastRead;
    return rows;
  }

  /** @type {(prefix: string) => Promise<Entry[] | undefined>} */
  readStartingWith = (prefix) =>
    this.#attempt((database) =>
      database.getAllFromIndex("entries", "key", IDBKeyRange.bound(prefix, `${prefix}\uFFFF`)),
    );

  /**
   * Merges entries with those that are there, and waits until they have reached the disk.
   * @type {(entries: Entry[]) => Promise<Entry[] | undefined>} as they now stand
   */
  write = (entries) =>
    this.#attempt(async (database) => {
      const { store, done } = database.transaction("entries", "readwrite", { durability: "strict" });
      const writes = entries.map(async (entry) => {
        const stored = await store.index("key").get(entry.key);
        const { key, value, at } = stored ? merge(stored, entry) : entry;
        if (stored && isSame(stored, { key, value, at })) return stored;
        if (stored) await store.delete(stored.serial);
        await store.add({ key, value, at });
        return { key, value, at };
      });
      const [written] = await Promise.all([Promise.all(writes), done]);
      return written;
    });
}
