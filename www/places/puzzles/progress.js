// How far a player has come with puzzles. Each puzzle is an entry of its own, and every figure is counted
// from those, so that tabs and backups add up, and a date that goes back changes nothing.

/** @import { Saves } from "../../saves/saves.js" */
import { dayOf } from "../../app/dates.js";
import { Collection } from "../../saves/collection.js";
import { fieldsOf, isCount, isText } from "../../saves/json.js";

export const STAGES = 5;
const POINTS_A_STAGE = 3;

/**
 * @typedef {object} Outcome What came of one puzzle.
 * @property {number} [day] on which it was solved, if it counts
 * @property {string} [variant]
 * @property {string} [record] its position
 * @property {number} [gain] the point that it won or lost towards that variant's next stage
 * @property {string} [signs] a daily puzzle's moves: `+` right, `-` wrong, `?` shown
 *
 * @typedef {{ solved?: number, points?: Record<string, number>, day?: number, streak?: number, longest?: number }} Totals
 */

/** @param {unknown} value */
const count = (value) => (isCount(value) ? value : 0);

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null;

export class Progress {
  #totals;

  /** @param {Saves} saves */
  constructor(saves) {
    this.today = dayOf(saves.now());
    /** @type {Collection<Outcome>} */
    this.outcomes = new Collection(saves, "puzzle", isObject);
    /** @type {Collection<string>} the signs so far of each day's puzzle */
    this.tries = new Collection(saves, "daily", isText);
    /** @type {Collection<true>} the games that have no more to teach */
    this.mined = new Collection(saves, "mined", (value) => value === true);
    /** @type {Collection<Totals>} what a version 2 save had reached */
    this.#totals = new Collection(saves, "progress", isObject);
  }

  get solved() {
    const carried = this.#totals.all.reduce((sum, { value }) => sum + count(value.solved), 0);
    return carried + this.outcomes.all.filter(({ value }) => isCount(value.day)).length;
  }

  /** The days on which a puzzle was solved. */
  get #days() {
    const days = new Set(this.outcomes.all.map(({ value }) => value.day).filter(isCount));
    for (const { day, streak } of this.#totals.all.map(({ value }) => value))
      for (let back = 0; back < Math.min(count(streak), 10_000); back++) days.add(count(day) - back);
    return days;
  }

  /** @type {(days: Set<number>, last: number) => number} */
  static #runTo(days, last) {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }

  /** The days in a row. It stands until a whole day has gone by. */
  get streak() {
    const days = this.#days;
    return Progress.#runTo(days, days.has(this.today) ? this.today : this.today - 1);
  }

  get longest() {
    const days = this.#days;
    const runs = [...days].filter((day) => !days.has(day + 1)).map((day) => Progress.#runTo(days, day));
    return Math.max(0, ...runs, ...this.#totals.all.map(({ value }) => count(value.longest)));
  }

  /** @type {(variant: string) => number} from 1 */
  stage(variant) {
    /** @param {number} points */
    const within = (points) => Math.min(Math.max(points, 0), STAGES * POINTS_A_STAGE - 1);
    const start = Math.max(0, ...this.#totals.all.map(({ value }) => count(fieldsOf(value.points)[variant])));
    const outcomes = this.outcomes.all.filter(({ value }) => value.variant === variant).sort((a, b) => a.at - b.at);
    const points = outcomes.reduce((sum, { value }) => within(sum + Math.sign(Number(value.gain) || 0)), within(start));
    return 1 + Math.floor(points / POINTS_A_STAGE);
  }
}
