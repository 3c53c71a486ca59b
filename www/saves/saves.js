// All that the page keeps: games, studies, people, scores and settings.

/** @import { Match, Study } from "../pkg/extras.js" */
/** @import { Services } from "../services/browser.js" */
import { Collection } from "./collection.js";
import { isText } from "./json.js";
import { People } from "./people.js";
import { Scores } from "./scores.js";
import { Store } from "./store.js";

const SETTINGS = { sound: true, showValues: false, zoom: false, lookOut: false, club: false, numbered: false };

/** @typedef {typeof SETTINGS} Settings */

export class Saves {
  /** Settles once all that is saved has been read. */
  loaded = Promise.resolve();
  #settings;
  #removed;

  /** @param {Services} services */
  constructor(services) {
    this.now = services.now;
    this.newId = services.newId;
    this.store = new Store(services);
    /** @type {Collection<string>} what this browser alone needs to remember, by name */
    this.local = new Collection(this, "local.setting", isText);
    this.people = new People(this);
    this.scores = new Scores(this);
    /** @type {Collection<boolean>} */
    this.#settings = new Collection(this, "setting", (value) => value !== undefined);
    /** @type {Collection<true>} */
    this.#removed = new Collection(this, "removed", (value) => value === true);
  }

  /** Reads as much as the first move needs, and the rest behind it. @param {Services} services */
  static async open(services) {
    const saves = new Saves(services);
    const { store } = saves;
    await store.open();
    await store.readAhead("local.setting/", "setting/", "name/", "same/");
    const isFirstVisit = saves.people.settle();
    const keys = services.local.keys() ?? [];
    if (keys.some((key) => key.startsWith("tictactoe.2.") || (key === "tictactoe" && !saves.local.get("migrated")))) {
      // Tabs that start at once must agree on the people first.
      if (isFirstVisit) await store.flush();
      await store.refresh();
      const { migrate } = await services.load({ load: () => import("./migration.js") });
      await migrate(saves, services);
    }
    saves.loaded = store.refresh();
    return saves;
  }

  get isLoaded() {
    return this.store.isLoaded;
  }

  /** @type {(id: string) => Match | undefined} */
  game = (id) => this.store.get(`game/${id}`)?.value;

  /** @type {(id: string) => Study | undefined} */
  study = (id) => this.store.get(`study/${id}`)?.value;

  /** @returns {Match[]} */
  get games() {
    return this.store.all("game").map(({ value }) => value);
  }

  /** @returns {Study[]} */
  get studies() {
    return this.store.all("study").map(({ value }) => value);
  }

  /**
   * @template {Match | Study} T
   * @param {"game" | "study"} kind
   * @param {T} value
   * @param {T} [base] what it was made from
   * @returns {T} with whatever else was known of it
   */
  keep(kind, value, base) {
    const key = `${kind}/${value.id}`;
    this.store.put({ key, value, at: 0 }, base);
    return this.store.get(key)?.value;
  }

  /** @type {(key: string) => boolean} whether the player has taken something out of Your games */
  isRemoved = (key) => this.#removed.get(key) ?? false;

  /** @type {(key: string, isRemoved: boolean) => () => void} */
  setRemoved = (key, isRemoved) => this.#removed.set(key, isRemoved || null);

  /** @returns {Settings} */
  get settings() {
    const entries = Object.entries(SETTINGS).map(([name, usual]) => {
      const value = this.#settings.get(name);
      return [name, typeof value === typeof usual ? value : usual];
    });
    return Object.fromEntries(entries);
  }

  /** @type {(name: keyof Settings, value: boolean) => void} */
  set(name, value) {
    this.#settings.set(name, value);
  }
}
