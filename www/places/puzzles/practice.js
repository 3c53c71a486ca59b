// Endless puzzles, which get harder as they are solved, and bring back what was missed in one's own games.

/** @import { App } from "../../app/app.js" */
/** @import { Ask } from "../../app/jobs.js" */
/** @import { Source } from "./puzzle.js" */
import { unseen } from "../../app/narration.js";
import { describeGame } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { isText } from "../../saves/json.js";
import { Progress } from "./progress.js";

/** One puzzle in this many comes from the player's games, while they have any to give. */
const OWN_EVERY = 3;
/** None of this many of the latest puzzles is set again, while there are others. */
const MOST_SEEN = 100;
/** A newcomer to a game starts with these: a win in one, and a plain block. */
const FIRST_PUZZLES = /** @type {const} */ (["win", "block"]);
/** Some games hardly have those, and then any puzzle will do. */
const MOST_TRIES_FOR_FIRST = 4;

/**
 * @typedef {object} State
 * @property {string} variant
 * @property {number} [posed] how many puzzles have been looked for
 * @property {number} [found]
 * @property {string} [id] this puzzle's, under which its outcome is saved
 * @property {string} [own] the game that it is from
 * @property {string[]} [records] of the puzzles set here, this one last
 * @property {boolean} [wasWrong]
 * @property {boolean} [wasShown]
 */

/** @implements {Source} */
export class Practice {
  name = /** @type {const} */ ("practice");
  address = "#practice";
  button = { id: "nextPuzzle" };
  #app;
  #state;

  /**
   * @param {App} app
   * @param {State} state
   */
  constructor(app, state) {
    this.#app = app;
    this.#state = state;
  }

  write = () => ({ ...this.#state, name: this.name });

  get variant() {
    return this.#state.variant;
  }

  get #progress() {
    return new Progress(this.#app.saves);
  }

  /** @type {Source["find"]} */
  async find(ask, signal) {
    const [{ services }, { variant, posed = 0, found = 0, records = [] }] = [this.#app, this.#state];
    const missed = posed % OWN_EVERY === 1 ? await this.#findMissed(ask) : undefined;
    const stage = this.#progress.stage(variant);
    const tried = this.#progress.outcomes.all.filter(({ value }) => value.variant === variant);
    const isFirst = stage === 1 && posed - found < MOST_TRIES_FOR_FIRST;
    const first = isFirst ? FIRST_PUZZLES.at(Math.max(tried.length, found)) : undefined;
    const saved = tried.sort((a, b) => a.at - b.at).map(({ value }) => value.record);
    const seen = [...saved.filter(isText).filter((record) => !records.includes(record)), ...records].slice(-MOST_SEEN);
    const task = missed?.task ?? (await ask("puzzle", { variant, seed: services.seed(posed), stage, first, seen }));
    signal.throwIfAborted();
    this.#state = {
      variant,
      posed: posed + 1,
      found: found + Number(task !== null),
      id: services.newId(),
      own: missed?.id,
      records: [...records, ...(task ? [task.record] : [])].slice(-MOST_SEEN),
    };
    const game = describeGame(rules.positionAt(variant).snapshot).name;
    return {
      task,
      news: [
        missed ? message("puzzle.yours") : unseen(message("puzzle.from", { game, stage })),
        found === 0 && message("puzzle.whatCounts"),
      ],
    };
  }

  /** @param {Ask} ask */
  async #findMissed(ask) {
    const { mined } = this.#progress;
    const games = this.#app.saves.games.filter(
      ({ id, variant, counted }) => counted && variant === this.variant && !mined.get(id),
    );
    const game = games.sort((a, b) => b.date - a.date).at(0);
    if (!game) return undefined;
    const { record } = rules.view(rules.showEnd(game.text, 0).text).position;
    const [first, second] = game.seats;
    const task = await ask("missed", { record, side: second.kind === "here" ? "" : first.mark });
    if (!task) mined.set(game.id, true);
    return task ? { task, id: game.id } : undefined;
  }

  /** Looking costs nothing. The first wrong move costs a point. @type {Source["note"]} */
  note(event) {
    const [{ id = "", variant, own, wasWrong, wasShown }, progress] = [this.#state, this.#progress];
    this.#state = { ...this.#state, wasWrong: wasWrong || event === "wrong", wasShown: wasShown || event === "shown" };
    if (event !== "wrong" || wasWrong || wasShown || own) return undefined;
    const stage = progress.stage(variant);
    progress.outcomes.set(id, { variant, record: this.#state.records?.at(-1), gain: -1 });
    return progress.stage(variant) < stage && message("puzzle.easier");
  }

  solved() {
    const [{ id = "", variant, own, wasWrong, wasShown }, progress] = [this.#state, this.#progress];
    if (wasShown) return [];
    const [stage, before] = [progress.stage(variant), progress.outcomes.get(id)];
    // A copy of this tab may have solved it already, perhaps on another day.
    const record = this.#state.records?.at(-1);
    progress.outcomes.set(id, { variant, record, gain: own ? 0 : wasWrong ? -1 : 1, day: progress.today, ...before });
    // A mistake of one's own comes back until it is put right at the first try.
    if (own && !wasWrong) progress.mined.set(own, true);
    return [progress.stage(variant) > stage && message("puzzle.harder")];
  }

  get headline() {
    return this.#state.wasShown
      ? message("puzzle.solvedWithHelp")
      : message("puzzle.solved", { count: this.#progress.solved });
  }
}
