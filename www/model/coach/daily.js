// Today's puzzle. The date is its seed, so it is the same for everyone and needs no server.

/** @import { Table } from "../table.js" */
/** @import { Source } from "./solving.js" */
import { message } from "../../languages/language.js";
import { button } from "../buttons.js";
import { PRESETS } from "../games.js";
import { changeProgress, dateOf, dayOf, readProgress, withSolved } from "../saves/progress.js";
import { copy } from "../sending.js";

const STAGE = 2;
const SIGNS = { right: "+", wrong: "-", shown: "?" };
/** @type {Record<string, string | undefined>} they differ in shape, and not only in colour */
const SQUARES = { "+": "✅", "-": "❌", "?": "💡" };
const MOST_SIGNS = 30;

/** @implements {Source} */
export class Daily {
  name = "daily";
  #tries = 0;
  #table;
  #day;
  #preset;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#day = dayOf(table.services.now());
    this.#preset = PRESETS[this.#day % PRESETS.length];
    this.card = { title: message("menu.daily"), date: dateOf(this.#day) };
  }

  get #signs() {
    const { dailyDay, daily } = readProgress(this.#table.library);
    return dailyDay === this.#day ? daily : "";
  }

  get #isSolved() {
    return this.#signs.endsWith(".");
  }

  get buttons() {
    return [button("shareResult", "button.shareResult", { disabled: !this.#isSolved })];
  }

  /** @type {Source["commands"]} */
  commands = () => {
    const share = () => (this.#isSolved ? this.#share() : this.#table.announce(message("daily.solveFirst")));
    return { shareResult: share, share, nextPuzzle: (table) => table.run("practice") };
  };

  /** @type {Source["find"]} */
  async find(ask) {
    const { variant, name } = this.#preset;
    const task = await ask("puzzle", { variant, seed: this.#day + 100_000 * this.#tries, stage: STAGE });
    if (!task) this.#tries++;
    // A new start takes back the right moves, and only those.
    if (!this.#isSolved && this.#signs) this.#write(this.#signs.replaceAll(SIGNS.right, ""));
    return { task, news: [message("daily.from", { game: message(name) }), this.#isSolved && message("daily.again")] };
  }

  /** @param {string} daily */
  #write(daily) {
    changeProgress(this.#table.library, () => ({ dailyDay: this.#day, daily }));
  }

  /** @type {Source["note"]} */
  note(event) {
    const signs = this.#signs;
    const isRepeat = event === "shown" && signs.endsWith(SIGNS.shown);
    if (!this.#isSolved && !isRepeat && signs.length < MOST_SIGNS) this.#write(signs + SIGNS[event]);
  }

  /** @type {Source["solved"]} */
  solved() {
    const [{ library }, signs] = [this.#table, this.#signs];
    const [wasShown, count] = [signs.includes(SIGNS.shown), signs.split(SIGNS.wrong).length - 1];
    if (!this.#isSolved) {
      this.#write(`${signs}.`);
      if (!wasShown) changeProgress(library, (progress) => withSolved(progress, this.#day));
    }
    const how = message(wasShown ? "daily.helped" : count > 0 ? "daily.misses" : "daily.clean", { count });
    const days = wasShown ? 0 : readProgress(library).streak;
    const streak = days > 1 ? message("daily.streak", { count: days }) : message("daily.first");
    return { headline: message("daily.solved"), details: [how, streak] };
  }

  #share() {
    const { services, extras } = this.#table;
    const squares = [...this.#signs].map((sign) => SQUARES[sign] ?? "").join("");
    const [date, game, address] = [dateOf(this.#day), message(this.#preset.name), `${services.address}#daily`];
    const text = extras?.say(message("daily.result", { date, game, squares, address })) ?? "";
    return copy(this.#table, text, "daily.copied", "daily.copyByHand", [message("daily.noSpoilers")]);
  }
}
