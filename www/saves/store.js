// Every entry in memory, where it can be read at once. A change goes to the journal before `put` returns,
// and on to the database soon after.

/** @import { Services } from "../services/browser.js" */
/** @import { Entry } from "./entries.js" */
import { Database } from "./database.js";
import { isSame, kindOf, merge } from "./entries.js";
import { Journal } from "./journal.js";

/** Entries are read and written this many at a time, so that the page never stands still for long. */
const BATCH = 200;

export class Store {
  /** Whether all that is saved has been read. */
  isLoaded = false;
  /** @type {Set<(entry: Entry, before: Entry | undefined) => void>} these hear of each change to an entry */
  watchers = new Set();
  /** Is called when entries have arrived from elsewhere, or a write has failed or been made good. */
  onNews = () => {};
  /** @type {Map<string, Map<string, Entry>>} by kind, and then by key */
  #entries = new Map();
  /** @type {Map<string, string[]>} the keys that the database lacks, each with its slots in the journal */
  #unwritten = new Map();
  /** @type {Set<string>} those of them that the journal could not take */
  #unjournaled = new Set();
  #hasFailed = false;
  /** The database's reads and writes, one after another. */
  #queue = Promise.resolve();
  #database;
  #channel;

  /** @param {Services} services */
  constructor(services) {
    this.journal = new Journal(services);
    this.#database = new Database(services.databaseName);
    this.#channel = services.channel;
  }

  /** Whether a change is nowhere but in this tab. */
  get isUnsaved() {
    return this.#hasFailed && this.#unjournaled.size > 0;
  }

  /** Why some of what is saved is not here, if that is so. */
  get lack() {
    return this.#database.isNewer ? "storage.newer" : this.#database.isUnread ? "storage.unread" : undefined;
  }

  /** @type {(key: string) => boolean} whether a reload would find the entry as it is now */
  isSafe = (key) => this.get(key) !== undefined && !this.#unjournaled.has(key);

  /** @param {string} key */
  get = (key) => this.#entries.get(kindOf(key))?.get(key);

  /** @type {(kind?: string) => Entry[]} */
  all = (kind) =>
    (kind ? [this.#entries.get(kind)] : [...this.#entries.values()]).flatMap((each) => [...(each?.values() ?? [])]);

  /** Reads the journal and the first batch. Few players have more. */
  async open() {
    this.takeOverJournal();
    this.isLoaded = !(await this.#readBatch()).hasMore;
    this.flush();
  }

  /** A tab that was closed may have left changes there, which this one then takes to the database. */
  takeOverJournal() {
    for (const { slot, entry } of this.journal.read()) {
      this.#take(entry);
      this.#unwritten.set(entry.key, [...(this.#unwritten.get(entry.key) ?? []), slot]);
    }
  }

  /** Reads some entries ahead of their turn. @param {string[]} prefixes */
  async readAhead(...prefixes) {
    if (this.isLoaded) return;
    const found = await Promise.all(prefixes.map(this.#database.readStartingWith));
    for (const entry of found.flat()) if (entry) this.#take(entry);
  }

  /** Reads all that is new: at first the rest of the database, and later what other tabs have saved. */
  refresh() {
    // The journal is read first, since an entry leaves it only once the database has it.
    if (this.journal.read().filter(({ entry }) => this.#take(entry)).length > 0) this.onNews();
    return this.#inTurn(async () => {
      let [hasNews, hasMore] = [!this.isLoaded, true];
      while (hasMore) {
        const batch = await this.#readBatch();
        [hasNews, hasMore] = [hasNews || batch.hasNews, batch.hasMore];
      }
      this.isLoaded = true;
      if (hasNews) this.onNews();
    });
  }

  async #readBatch() {
    const entries = (await this.#database.readOn(BATCH)) ?? [];
    return { hasMore: entries.length === BATCH, hasNews: entries.filter((entry) => this.#take(entry)).length > 0 };
  }

  /** @type {(entry: Entry) => boolean} merges in a copy from elsewhere, and says whether that changed anything */
  #take({ key, value, at }) {
    const known = this.get(key);
    return this.#set(known ? merge({ key, value, at }, known) : { key, value, at });
  }

  /** @param {Entry} entry */
  #set(entry) {
    const [kind, before] = [kindOf(entry.key), this.get(entry.key)];
    if (before && isSame(before, entry)) return false;
    this.#entries.set(kind, (this.#entries.get(kind) ?? new Map()).set(entry.key, entry));
    for (const watcher of this.watchers) watcher(entry, before);
    return true;
  }

  /**
   * @param {Entry} entry
   * @param {unknown} [base] the value that it was made from; if that is all that is known, there is nothing to merge
   */
  put(entry, base) {
    const { key } = entry;
    if (!(base && base === this.get(key)?.value ? this.#set(entry) : this.#take(entry))) return;
    const [slot, older] = [this.journal.write(/** @type {Entry} */ (this.get(key))), this.#unwritten.get(key) ?? []];
    if (slot) this.journal.remove(older);
    this.#unwritten.set(key, slot ? [slot] : [...older]);
    if (slot) this.#unjournaled.delete(key);
    else this.#unjournaled.add(key);
    this.flush();
  }

  /**
   * For more entries than the journal could hold.
   * @param {Entry[]} entries
   * @returns {Promise<Entry[]>} those that changed anything
   */
  async putAll(entries) {
    const changed = entries.filter((entry) => this.#take(entry));
    for (const { key } of changed) {
      this.#unwritten.set(key, [...(this.#unwritten.get(key) ?? [])]);
      this.#unjournaled.add(key);
    }
    await this.flush();
    return changed;
  }

  /** Moves every change to the database. What it refuses is tried again with the next change. */
  flush() {
    return this.#inTurn(async () => {
      const wasUnsaved = this.isUnsaved;
      let hasNews = false;
      while (this.#unwritten.size > 0) {
        const batch = [...this.#unwritten].slice(0, BATCH);
        const written = await this.#database.write(batch.map(([key]) => /** @type {Entry} */ (this.get(key))));
        this.#hasFailed = !written;
        if (!written) break;
        // An entry that has changed meanwhile has another list of slots, and goes again.
        for (const [key, slots] of batch.filter(([key, slots]) => this.#unwritten.get(key) === slots)) {
          this.journal.remove(slots);
          this.#unwritten.delete(key);
          this.#unjournaled.delete(key);
        }
        hasNews = written.filter((entry) => this.#take(entry)).length > 0 || hasNews;
        this.#channel.postMessage("changed");
      }
      if (hasNews || this.isUnsaved !== wasUnsaved) this.onNews();
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
