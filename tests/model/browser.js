// A browser for the page's model, in Node. As in Chromium, each tab has its own copy of
// localStorage, which hears of the other tabs' writes only some time later.

import { readFileSync } from "node:fs";
import { Language } from "../../www/languages/language.js";
import { laterCommands } from "../../www/model/later.js";
import { keepsSheet } from "../../www/model/sheets.js";
import { Table } from "../../www/model/table.js";
import { commandFor } from "../../www/model/typed.js";
import * as rules from "../../www/pkg/tictactoe.js";
import { Shelf } from "../../www/services/storage.js";
import { catalogue } from "../support/catalogues.js";

rules.initSync({ module: readFileSync(new URL("../../www/pkg/tictactoe_bg.wasm", import.meta.url)) });

export const X_WINS = "A1 B1 A2 B2 A3";

/** Whole numbers below a limit, by the Lehmer generator. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

const size = (entries) => Object.entries(entries).flat().join("").length;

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

export class Browser {
  tabs = [];
  /** Every write, in order. */
  log = [];
  quota = Infinity;
  time = 1_800_000_000_000;
  random = seeded(7);
  ids = 0;

  constructor(stored = {}, code = "en") {
    this.language = new Language(catalogue(code));
    this.log.push(...Object.entries(stored));
  }

  get stored() {
    return Object.fromEntries([...new Map(this.log)].filter(([, text]) => text !== undefined));
  }

  get size() {
    return size(this.stored);
  }

  open(session = {}) {
    const tab = new Tab(this, session);
    this.tabs.push(tab);
    return tab;
  }

  /** Lets the computer move and every tab hear every write, until nothing more happens. */
  async settle() {
    for (let round = 0; round < 30; round++) {
      const before = this.log.length;
      for (const tab of this.tabs) tab.hear();
      await new Promise(setImmediate);
      if (this.log.length === before) return;
    }
    throw new Error("The tabs never stop writing.");
  }
}

class Tab {
  /** While this is set, every write fails. */
  failing = false;
  /** Called after each draw. */
  onDraw = () => {};
  /** Answers in the engine's place. */
  ask = async (_service, { record }) => {
    const { legal } = rules.view(rules.receive(record, "", "engine", 0).game.text).snapshot;
    return legal[this.browser.random(legal.length)];
  };

  constructor(browser, session) {
    Object.assign(this, { browser, session: storage(session) });
    this.#load();
  }

  #load() {
    const { browser } = this;
    this.heard = browser.log.length;
    this.local = storage(browser.stored, (key, text) => {
      const grows = text !== undefined && text.length > (this.local[key]?.length ?? -1);
      if (
        (text !== undefined && this.failing) ||
        (grows && browser.quota < Infinity && size({ ...this.local, [key]: text }) > browser.quota)
      ) {
        throw new DOMException("", "QuotaExceededError");
      }
      browser.log.push([key, text]);
    });
    const extras = {
      ask: (...request) => this.ask(...request),
      commands: laterCommands(browser.language),
      say: browser.language.say,
      keepsSheet: (id) => keepsSheet(table, id),
      valuesJob: () => undefined,
    };
    const services = {
      local: new Shelf(() => this.local),
      session: new Shelf(() => this.session),
      now: () => ++browser.time,
      newId: () => `${browser.random(36 ** 3).toString(36)}-${browser.ids++}`,
      seed: () => 1,
      // A page that has been left runs no timers, and nothing here is slow enough for a notice.
      pause: (_ms, signal) =>
        signal && table === this.table ? Promise.resolve().then(() => signal.throwIfAborted()) : new Promise(() => {}),
      extras: async () => extras,
      address: "https://example.org/",
      copy: async (text) => Boolean(Object.assign(this, { copied: text })),
      share: async () => false,
    };
    const table = new Table(services, () => this.onDraw());
    this.table = table;
    table.extras = extras;
    table.update();
  }

  /** Takes in the writes so far, as storage events would tell of them. */
  hear() {
    for (const [key, text] of this.browser.log.slice(this.heard)) {
      if (text === undefined) delete this.local[key];
      else this.local[key] = text;
    }
    this.heard = this.browser.log.length;
    this.table.run("refresh");
  }

  reload() {
    this.table.library.leave();
    this.#load();
  }

  close() {
    this.table.library.leave();
    this.browser.tabs.splice(this.browser.tabs.indexOf(this), 1);
  }

  type(...lines) {
    for (const line of lines) this.table.run(...commandFor(line, this.table));
    return this;
  }

  play = (moves) => this.type(...moves.split(" "));

  get view() {
    return this.table.play.view;
  }

  get moves() {
    return this.view.snapshot.moves.join(" ");
  }

  get score() {
    return this.table.library.score(this.view.score);
  }

  get status() {
    const { headline, details } = this.table.status;
    return [headline, ...details].filter(Boolean).map(this.browser.language.say).join(" ");
  }

  /** The games that have moves, the latest first, each as all of its lines. */
  get games() {
    return this.table.library.games.filter(({ empty }) => !empty).map(({ text }) => linesOf(text));
  }
}

/** A stored game's lines, read as docs/formats.md describes them. A move may end like `=easy`. */
export function pliesOf(text) {
  const lines = [];
  for (const [word, from, ...moves] of text.split("\n").map((row) => row.split(" "))) {
    if (word === "line") lines.push([...(lines.at(-1) ?? []).slice(0, Number(from)), ...moves]);
  }
  return lines;
}

export const linesOf = (text) => pliesOf(text).map((line) => line.join(" ").replace(/=\w+/g, ""));
