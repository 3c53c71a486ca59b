// The saved games, the scores and the settings, shared with every other tab.

/** @import { Id } from "../../languages/language.js" */
/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Shelf } from "../../services/storage.js" */
/** @import { Profile, Score } from "./profile.js" */
import * as rules from "../../pkg/tictactoe.js";
import { Copies, VERSION } from "./copies.js";
import { countScores, mergeProfiles, PROFILE, profileOf, readProfile, remainsOf } from "./profile.js";
import { Tabs } from "./tabs.js";
import { migrate, OLD_KEY, OLD_TAB_KEY } from "./version-1.js";

export const MOST_GAMES = 250;
const DEFAULTS = {
  sound: true,
  showValues: false,
  zoom: false,
  level: "easy",
  firstName: "",
  secondName: "",
  migrated: "",
  /** The last rooms where this browser had a game to finish, and a friend to wait for. */
  room: "",
  invitation: "",
  /** As `progress.js` writes it. */
  progress: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * @param {Game | Profile} item
 * @returns {item is Game}
 */
const isGame = (item) => item.id !== PROFILE;

const ITEMS = {
  /** @param {string} text */
  read: (text) => (text.startsWith("{") ? readProfile(text) : rules.read(text)),
  /** @type {(one: Game | Profile, other: Game | Profile) => Game | Profile} */
  merge: (one, other) => (isGame(one) || isGame(other) ? rules.merge(one.text, other.text) : mergeProfiles(one, other)),
};

/** @type {(game: Game) => number} the lower, the sooner it makes room */
const worth = ({ empty, finished }) => (empty ? 0 : finished ? 1 : 2);

export class Library {
  /** @type {Game} this tab's game, which is never removed */
  current;
  /** @type {Record<string, Score | undefined> | undefined} */
  #scores;
  /** @type {Set<Id>} */
  #notices = new Set();
  #isBlocked = false;
  #copies;
  #tabs;
  #services;

  /** @param {{ local: Shelf, session: Shelf, now: () => number, newId: () => string }} services */
  constructor(services) {
    const { local, session, now, newId } = services;
    this.#services = services;
    this.#copies = new Copies(local, ITEMS, newId);
    this.#tabs = new Tabs(services);
    this.#read();
    const own = rules.read(this.#tabs.ownGame ?? "") ?? this.game(session.get(OLD_TAB_KEY)) ?? this.games.at(0);
    const stored = this.game(own?.id);
    this.current = own ?? rules.first(newId(), now());
    // A visit alone stores no game, and a reload must not change one.
    if (own) this.open(stored ? rules.merge(stored.text, own.text) : own);
    else this.#save();
  }

  /** The latest first. */
  get games() {
    return [...this.#copies.items.values()].filter(isGame).sort((a, b) => b.changed - a.changed);
  }

  /** @param {string | null | undefined} id */
  game(id) {
    const item = this.#copies.items.get(id ?? "");
    return item && isGame(item) ? item : undefined;
  }

  /** @type {(name: string) => Score} */
  score(name) {
    this.#scores ??= countScores(this.profile, this.games);
    return this.#scores[name] ?? [0, 0, 0];
  }

  /** @returns {Settings} */
  get settings() {
    const { settings } = this.profile;
    const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
      const value = settings[name]?.[0];
      return [name, typeof value === typeof usual ? value : usual];
    });
    return Object.fromEntries(entries);
  }

  /** @type {(name: keyof Settings, value: boolean | string) => void} */
  set(name, value) {
    const at = Math.max(this.#services.now(), (this.profile.settings[name]?.[1] ?? 0) + 1);
    this.#copies.put(profileOf({ settings: { [name]: [value, at] } }));
    this.#save();
  }

  /** @returns {Id[]} what the player should know about saving */
  get problems() {
    const { unsaved, foundDamage } = this.#copies;
    const problems = new Set(this.#notices);
    if (foundDamage) problems.add("storage.damaged");
    if (unsaved.size > 0 || this.#isBlocked) problems.add("storage.unsaved");
    return [...problems];
  }

  /**
   * @param {Game} game becomes this tab's game, and is stored before this returns
   * @param {Game} [base] what it was made from
   */
  open(game, base) {
    const [left, before] = [this.current, this.game(game.id)];
    this.#copies.put(game, base);
    this.current = this.game(game.id) ?? game;
    if (JSON.stringify(before?.point) !== JSON.stringify(this.current.point)) this.#scores = undefined;
    if (left.id !== game.id && this.game(left.id)?.empty && this.#removable().some(({ id }) => id === left.id)) {
      this.#copies.forget(left.id);
    }
    this.#save();
    this.#tabs.show(this.current, this.#services.now());
  }

  /** @param {(Game | Profile)[]} items are stored, and this tab's game stays as it is */
  add(...items) {
    for (const item of items) this.#copies.put(item);
    this.#scores = undefined;
    this.#save();
  }

  /** Takes in what other tabs have stored. */
  refresh() {
    const wasKept = this.game(this.current.id) !== undefined;
    this.#read();
    // If another tab removed this game just as it was opened here, this stores it again.
    if (wasKept) this.open(this.game(this.current.id) ?? this.current);
    else this.#save();
  }

  /** The page is closing, or going to sleep. */
  leave() {
    this.#save();
    this.#tabs.leave();
  }

  get profile() {
    const item = this.#copies.items.get(PROFILE);
    return item && !isGame(item) ? item : profileOf({});
  }

  #read() {
    const { local, now } = this.#services;
    const keys = local.keys();
    this.#isBlocked = !keys;
    if (!keys) return;
    this.#copies.refresh(keys);
    this.#scores = undefined;
    if (keys.some((key) => Number(/^tictactoe\.(\d+)\.item\./.exec(key)?.[1]) > VERSION)) {
      this.#notices.add("storage.newer");
    }
    const [text, { migrated }] = [local.get(OLD_KEY), this.settings];
    const at = Math.max(now(), (this.profile.settings.migrated?.[1] ?? 0) + 1);
    const old = text && text !== migrated ? migrate(text, migrated, at) : undefined;
    if (!old) return;
    // The profile says that the games were taken in, so it is stored after them.
    for (const item of [...old.games, old.profile]) this.#copies.put(item);
    if (old.damaged) this.#notices.add("storage.damaged");
  }

  #save() {
    const copies = this.#copies;
    for (const id of [...copies.unsaved.keys()].sort((a, b) => Number(a === PROFILE) - Number(b === PROFILE))) {
      if (!copies.store(id) && !this.#makeRoomFor(id)) return;
    }
    if (copies.items.size <= MOST_GAMES) return;
    const surplus = this.#removable().slice(0, Math.max(this.games.length - MOST_GAMES, 0));
    if (surplus.filter((game) => copies.replace(game.id, remainsOf(game))).length > 0) copies.store(PROFILE);
  }

  /** @type {(id: string) => boolean} whether the item was stored */
  #makeRoomFor(id) {
    const copies = this.#copies;
    const games = this.#removable().filter((game) => !copies.unsaved.has(game.id));
    // Nothing is removed for an item that would not fit even then.
    const room = games.reduce((sum, game) => sum + game.text.length - remainsOf(game).text.length, 0);
    if (room < 2 * (copies.items.get(id)?.text.length ?? 0)) return false;
    for (const game of games) {
      if (!copies.replace(game.id, remainsOf(game))) return false;
      if (!game.empty) this.#notices.add("storage.crowded");
      copies.joinSmallest(PROFILE);
      if (copies.store(id)) return true;
    }
    return false;
  }

  /** The games that no tab has open and Back does not lead to, in the order that they make room. */
  #removable() {
    const open = [this.current.id, this.current.previous, ...this.#tabs.openElsewhere(this.#services.now())];
    return this.games
      .filter(({ id }) => !open.includes(id))
      .sort((a, b) => worth(a) - worth(b) || a.changed - b.changed);
  }
}
