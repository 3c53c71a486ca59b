// A day's puzzle of one game. The date is its seed, so it is the same for everyone and needs no server.

import { dateOf } from "../../app/dates.js";
/** @import { App } from "../../app/app.js" */
/** @import { Source } from "./puzzle.js" */
import { PRESETS } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import { copy } from "../../records/sending.js";
import { Progress } from "./progress.js";

const STAGE = 2;
const SIGNS = { right: "+", wrong: "-", shown: "?" };
/** @type {Record<string, string | undefined>} they differ in shape, and not only in colour */
const SQUARES = { "+": "✅", "-": "❌", "?": "💡" };
const GAMES_IN_TURN = ["classic", "5x5k4", "gomoku", "ultimate", "misere"];
const MOST_SIGNS = 30;

/** @implements {Source} */
export class Daily {
  name = /** @type {const} */ ("daily");
  #tries = 0;
  #app;
  #preset;
  #key;

  /**
   * @param {App} app
   * @param {{ day: number, variant: string }} state
   */
  constructor(app, { day, variant }) {
    this.#app = app;
    this.day = day;
    this.#preset = PRESETS.find((preset) => preset.variant === variant) ?? PRESETS[0];
    // Save 2 had one puzzle a day, with the games in turn, and that one is still saved under the day alone.
    this.#key =
      this.#preset.variant === GAMES_IN_TURN[day % GAMES_IN_TURN.length] ? `${day}` : `${day} ${this.#preset.variant}`;
    this.address = `#daily/${this.#preset.variant}`;
  }

  write = () => ({ name: this.name, day: this.day, variant: this.#preset.variant });

  get #progress() {
    return new Progress(this.#app.saves);
  }

  /** A tab that was left overnight has yesterday's. */
  get isToday() {
    return this.day === this.#progress.today;
  }

  get #result() {
    return this.#progress.outcomes.get(`daily ${this.#key}`);
  }

  get #signs() {
    return `${this.#result?.signs ?? this.#progress.tries.get(this.#key) ?? ""}`;
  }

  get button() {
    return { id: "share", disabled: !this.#result };
  }

  get headline() {
    return message(this.isToday ? "daily.solved" : "daily.solvedEarlier");
  }

  /** @type {Source["find"]} */
  async find(ask) {
    const { variant, name } = this.#preset;
    const task = await ask("puzzle", { variant, seed: this.day + 100_000 * this.#tries, stage: STAGE, seen: [] });
    if (!task) this.#tries++;
    // A new start takes back the right moves, and only those.
    if (this.#signs) this.#write(this.#signs.replaceAll(SIGNS.right, ""));
    return {
      task,
      news: [
        message("daily.from", { game: message(name) }),
        message(this.#result ? "daily.again" : "daily.whatCounts"),
      ],
    };
  }

  /** @param {string} signs */
  #write(signs) {
    if (!this.#result) this.#progress.tries.set(this.#key, signs);
  }

  /** @type {Source["note"]} */
  note(event) {
    const signs = this.#signs;
    const isRepeat = event === "shown" && signs.endsWith(SIGNS.shown);
    if (!isRepeat && signs.length < MOST_SIGNS) this.#write(signs + SIGNS[event]);
    return undefined;
  }

  solved() {
    const [progress, signs] = [this.#progress, this.#signs];
    if (!this.#result) progress.outcomes.set(`daily ${this.#key}`, { day: this.day, signs });
    const count = signs.split(SIGNS.wrong).length - 1;
    const how = message(signs.includes(SIGNS.shown) ? "daily.helped" : count > 0 ? "daily.misses" : "daily.clean", {
      count,
    });
    return [how, progress.streak > 1 ? message("daily.streak", { count: progress.streak }) : message("daily.first")];
  }

  share() {
    const app = this.#app;
    if (!this.#result) return app.decline(message("daily.solveFirst"));
    const squares = [...this.#signs].map((sign) => SQUARES[sign] ?? "").join("");
    const [date, game, address] = [dateOf(this.day), message(this.#preset.name), app.services.address + this.address];
    copy(
      app,
      app.services.language.text("daily.result", { date, game, squares, address }),
      "daily.copied",
      "daily.copyByHand",
      [message("daily.noSpoilers")],
    );
  }
}
