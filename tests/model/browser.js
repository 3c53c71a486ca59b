// A browser for the page's model, in Node. As in Chromium, each tab has its own copy of
// localStorage, which hears of the other tabs' writes only some time later.

import "fake-indexeddb/auto";
import { App } from "../../www/app/app.js";
import { openTab, tabWriter } from "../../www/app/tab.js";
import { unavailable } from "../../www/app/unavailable.js";
import { FEATURES } from "../../www/features.js";
import { Language } from "../../www/languages/language.js";
import { rowsOf } from "../../www/places/games/rows.js";
import { Progress } from "../../www/places/puzzles/progress.js";
import { useStudyRules } from "../../www/saves/entries.js";
import { Saves } from "../../www/saves/saves.js";
import { followHistory } from "../../www/services/history.js";
import { Shelf } from "../../www/services/storage.js";
import { catalogue } from "../support/catalogues.js";
import { extras, rules } from "../support/rules.js";
import { answer } from "./engine.js";
import { FakeHistory } from "./history.js";

useStudyRules(extras);

export const X_WINS = "A1 B1 A2 B2 A3";
export const DAY = 86_400_000;

/** Whole numbers below a limit, by the Lehmer generator. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** Web Storage over a plain object. `write` is told of each change first, and may throw. */
const storage = (entries, write = () => {}) =>
  Object.setPrototypeOf(entries, {
    getItem: (key) => entries[key] ?? null,
    setItem(key, text) {
      write(key, text);
      entries[key] = text;
    },
    removeItem(key) {
      write(key, undefined);
      delete entries[key];
    },
  });

/** The databases that take no writes. */
const full = new Set();
const { add } = IDBObjectStore.prototype;
IDBObjectStore.prototype.add = function (value) {
  if (!full.has(this.transaction.db.name)) return add.call(this, value);
  this.transaction.abort();
  throw new DOMException("", "QuotaExceededError");
};

const tick = () => new Promise(setImmediate);
const never = () => new Promise(() => {});
let browsers = 0;

export class Browser {
  tabs = [];
  /** Every write to localStorage, in order. */
  log = [];
  /** While this is set, localStorage takes no writes. */
  isLocalFull = false;
  time = 1_800_000_000_000;
  uptime = 0;
  address = "https://example.org/";
  /** A static host. */
  network = { fetch: async () => ({ status: 404, text: async () => "<" }) };
  random = seeded(7);
  #ids = 0;
  name = `b${(browsers++).toString(36).padStart(3, "0")}`;

  constructor(stored = {}, code = "en") {
    this.language = new Language(catalogue(code));
    this.log.push(...Object.entries(stored));
  }

  newId = () =>
    `${this.random(36 ** 2)
      .toString(36)
      .padStart(2, "0")}${this.name}${(this.#ids++).toString(36).padStart(4, "0")}`;

  get stored() {
    return Object.fromEntries([...new Map(this.log)].filter(([, text]) => text !== undefined));
  }

  /** Whether the database refuses writes too. */
  set isFull(isFull) {
    this.isLocalFull = isFull;
    full[isFull ? "add" : "delete"](this.name);
  }

  async open(fragment = "", session = {}) {
    const tab = new Tab(this, session, fragment);
    this.tabs.push(tab);
    await tab.load();
    return tab;
  }

  /** Lets every tab finish its work and hear every write, until nothing more happens. */
  async settle() {
    for (let round = 0; round < 30; round++) {
      for (const tab of this.tabs) await tab.idle();
      const before = this.log.length;
      for (const tab of this.tabs) await tab.hear();
      if (this.log.length === before) return;
    }
    throw new Error("The tabs never stop writing.");
  }
}

class Tab {
  /** Answers in the engine's place. */
  ask = (service, request, options) => answer(service, request, options, this.browser.random);
  isHidden = false;
  /** While this is set, no part of the page loads. */
  isOffline = false;
  /** What the share sheet does. */
  sharing = "unavailable";
  /** Every file that the page has given, by name. */
  files = {};
  /** How much is under way: loads, and questions to the engine. */
  #busy = 0;
  #draws = 0;
  #page;

  constructor(browser, session, fragment) {
    Object.assign(this, { browser, session: storage(session), history: new FakeHistory(fragment) });
  }

  /** As main.js does. */
  async load() {
    const { browser, history } = this;
    const page = Symbol();
    this.#page = page;
    const isGone = () => this.#page !== page;
    /** A page that has been left gets no more answers. */
    const waitFor = async (work) => {
      this.#busy++;
      const [outcome] = await Promise.allSettled([work]);
      this.#busy--;
      return isGone() ? never() : outcome.status === "fulfilled" ? outcome.value : Promise.reject(outcome.reason);
    };
    this.heard = browser.log.length;
    const local = storage(browser.stored, (key, text) => {
      if (text !== undefined && browser.isLocalFull) throw new DOMException("", "QuotaExceededError");
      if (!isGone()) browser.log.push([key, text]);
    });
    this.local = local;
    const services = {
      local: new Shelf(() => local),
      session: new Shelf(() => (isGone() ? undefined : this.session)),
      databaseName: browser.name,
      channel: { postMessage() {} },
      now: () => ++browser.time,
      uptime: () => browser.uptime,
      newId: browser.newId,
      seed: (step = 0) => 1 + step,
      // Nothing here is slow enough for a notice, and a tab that only follows leaves the computer's move to the other.
      async pause(ms, signal) {
        if (ms > 0 && !(signal && ms < 1000)) await never();
        await waitFor(tick());
        signal?.throwIfAborted();
        browser.uptime += ms;
      },
      isHidden: () => this.isHidden,
      address: browser.address,
      copy: async (text) => Boolean(Object.assign(this, { copied: text })),
      share: async () => this.sharing,
      files: {
        read: (file) => waitFor(file.arrayBuffer()).then((bytes) => new Uint8Array(bytes)),
        save: (name, blob) => Object.assign(this.files, { [name]: blob }),
      },
      network: {
        fetch: browser.network.fetch,
        socket: (url) => Object.assign(browser.network.socket(url), { isGone }),
      },
      language: browser.language,
      load: (part) =>
        waitFor(this.isOffline ? Promise.reject(unavailable()) : import("../../www/games/index.js").then(part.load)),
      ask: async (service, request, options) => {
        const result = await waitFor(this.ask(service, request, options));
        options.signal.throwIfAborted();
        this.onAnswer?.(service, request, result);
        return result;
      },
    };
    const saves = await Saves.open(services);
    const views = [() => this.#draws++, () => this.onDraw?.()];
    const app = new App(services, saves, FEATURES, () => isGone() || views.map((view) => view(app)));
    this.app = app;
    const fragment = (await openTab(app, history.state !== null)) ? "" : history.location.hash;
    views.push(tabWriter(services.session), followHistory(app, history.newWindow()));
    if (fragment) app.run("visit", fragment);
    else app.update();
    saves.store.onNews = () => isGone() || app.refresh();
    await this.idle();
  }

  /** Waits until this tab has nothing more to do. */
  async idle() {
    for (let quiet = 0, draws = -1; quiet < 2; ) {
      await tick();
      await this.browser.network.settle?.();
      await this.app.saves.store.flush();
      quiet = draws === this.#draws && this.#busy === 0 && !this.history.isGoing ? quiet + 1 : 0;
      draws = this.#draws;
    }
    return this;
  }

  /** Takes in the writes so far, as storage events and the channel would tell of them. */
  async hear() {
    for (const [key, text] of this.browser.log.slice(this.heard)) {
      if (text === undefined) delete this.local[key];
      else this.local[key] = text;
    }
    this.heard = this.browser.log.length;
    await this.app.saves.store.refresh();
    this.app.refresh();
    return this.idle();
  }

  async reload() {
    await this.load();
    return this;
  }

  close() {
    this.#page = undefined;
    this.browser.tabs.splice(this.browser.tabs.indexOf(this), 1);
  }

  /** The browser's own Back. */
  back() {
    this.history.go(-1);
    return this.idle();
  }

  /** Follows a link to this page, in this tab. */
  visit(address) {
    this.history.navigate(address.slice(address.indexOf("#")));
    return this.idle();
  }

  async type(...lines) {
    for (const line of lines) {
      this.app.type(line);
      await this.idle();
    }
    return this;
  }

  play = (moves) => this.type(...moves.split(" "));

  run(id, argument) {
    this.app.run(id, argument);
    return this.idle();
  }

  /** Gives a seat to the person of this name, through its sheet. */
  async seat(index, name) {
    await this.run("seat", `${index}`);
    await this.run("namePerson", name);
    return this.app.stack.sheet ? this.run("done") : this;
  }

  /** The link that Send link gives. */
  async send() {
    await this.type("share");
    return this.copied;
  }

  async backUp() {
    this.files = {};
    await this.type("export json");
    return Object.values(this.files)[0].text();
  }

  openFile = (text) => this.run("import", new File([text], "file"));

  get saves() {
    return this.app.saves;
  }

  /** The places, from the bottom, and then any sheet. */
  get where() {
    const { places, sheet } = this.app.stack;
    return [...places.map(({ name }) => name), ...(sheet ? [sheet.id] : [])].join(" ");
  }

  get moves() {
    return this.app.top.position.snapshot.moves.join(" ");
  }

  /** The top place's lines. */
  get lines() {
    const { top } = this.app;
    return (top.studyText ? extras.studyLines(top.studyText) : top.lines()).map(({ moves }) => moves.join(" "));
  }

  /** Each seat as its name or the id of its words, and its mark. */
  get seats() {
    return this.app.play.score.seats.map(({ name, level, player }) => `${level?.id ?? name.id ?? name} ${player}`);
  }

  get score() {
    const { seats, ties } = this.app.play.score;
    return [seats[0].wins, ties, seats[1].wins];
  }

  /** The score between two people, by their names, or levels. */
  scoreOf = (one, other, variant = "classic") =>
    this.saves.scores.of(
      variant,
      [one, other].map((name) => this.saves.people.called(name) ?? name),
    );

  /** The status's messages, in the order that they are spoken. */
  get messages() {
    const { news = [], headline, details } = this.app.status;
    return [...news, headline, ...details].filter(Boolean);
  }

  /** Their ids. */
  get said() {
    return this.messages.map(({ id }) => id);
  }

  argsOf = (id) => this.messages.findLast((each) => each.id === id)?.args;

  get row() {
    return this.app.top.buttons
      .map(({ id, primary, disabled }) => (primary ? id.toUpperCase() : disabled ? `(${id})` : id))
      .join(" ");
  }

  /** What Your games lists, the latest first. */
  get rows() {
    return rowsOf(this.app)
      .filter(({ key }) => !this.saves.isRemoved(key))
      .sort((a, b) => b.date - a.date);
  }

  get progress() {
    return new Progress(this.saves);
  }

  /** The saved games, the latest first, each as all of its lines. */
  get games() {
    return this.saves.games
      .toSorted((a, b) => b.date - a.date)
      .map(({ text }) => rules.matchLines(text).map(({ moves }) => moves.join(" ")));
  }
}

export const open = (...lines) => new Browser().open().then((tab) => tab.type(...lines));

/** A tab with P as X and Q as O. */
export const pAndQ = async () => (await (await open()).seat(0, "P")).seat(1, "Q");
