// Where one is in a search, and the ways to move through it.

/** @import { Search, SearchTree } from "../pkg/extras.js" */

export const METHODS = /** @type {const} */ (["minimax", "alpha-beta", "window"]);

/** A run starts slowly enough to follow. It then speeds up, since the longest search has a million steps. */
const RUN = { firstPauseMs: 900, speedUp: 1.06, shortestPauseMs: 50 };

export class Stepper {
  record = "classic";
  /** @type {typeof METHODS[number]} */
  method = "alpha-beta";
  /** How many steps have been taken. */
  taken = 0;
  /** @type {number | undefined} */
  #timer;
  #Search;
  #search;
  #draw;

  /**
   * @param {typeof Search} Searching
   * @param {() => void} draw
   */
  constructor(Searching, draw) {
    this.#Search = Searching;
    this.#search = new Searching(this.record, this.method);
    this.#draw = draw;
  }

  get length() {
    return this.#search.length;
  }

  get isRunning() {
    return this.#timer !== undefined;
  }

  /** @returns {SearchTree} */
  get tree() {
    return this.#search.after(this.taken);
  }

  /** @type {(record: string, method: Stepper["method"], taken: number) => void} */
  open(record, method, taken) {
    this.#search.free();
    [this.record, this.method, this.#search] = [record, method, new this.#Search(record, method)];
    this.#goTo(taken);
  }

  /** @param {string} button */
  press(button) {
    if (button === "run" && !this.isRunning) return this.#run(RUN.firstPauseMs);
    const { taken, length } = this;
    /** @type {Record<string, number>} */
    const wanted = { start: 0, back: taken - 1, step: taken + 1, branch: this.#search.endOfBranch(taken), end: length };
    this.#goTo(wanted[button] ?? taken);
  }

  /** @param {number} pauseMs for one step */
  #run(pauseMs) {
    const stride = Math.max(1, Math.round(RUN.shortestPauseMs / pauseMs));
    this.#goTo(this.taken + stride, () =>
      setTimeout(() => this.#run(pauseMs / RUN.speedUp), Math.max(pauseMs, RUN.shortestPauseMs)),
    );
  }

  /** @type {(taken: number, goOn?: () => number) => void} */
  #goTo(taken, goOn) {
    clearTimeout(this.#timer);
    this.taken = Math.min(Math.max(Math.trunc(taken) || 0, 0), this.length);
    this.#timer = this.taken < this.length ? goOn?.() : undefined;
    this.#draw();
  }
}
