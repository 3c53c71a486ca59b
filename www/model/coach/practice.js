// Endless puzzles, which get harder as they are solved, and bring back what was missed in one's own games.

/** @import { Ask } from "../jobs.js" */
/** @import { Table } from "../table.js" */
/** @import { Source } from "./solving.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { PRESETS } from "../games.js";
import { changeProgress, dayOf, readProgress, stageOf, withPoints, withSolved } from "../saves/progress.js";

/** One puzzle in this many comes from the player's games, while they have any to give. */
const OWN_EVERY = 3;

/** @implements {Source} */
export class Practice {
  name = "practice";
  buttons = [button("nextPuzzle", "button.nextPuzzle")];
  #preset = PRESETS[0];
  #posed = 0;
  /** @type {Set<string>} what has happened in this puzzle */
  #events = new Set();
  /** @type {string | undefined} the game that it is from */
  #own;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#choose(table.mode.view.snapshot.variant);
  }

  /** @param {string} wanted a variant; if it is no preset, puzzles come from where they did */
  #choose(wanted) {
    this.#preset = PRESETS.find(({ variant }) => variant === wanted) ?? this.#preset;
  }

  get card() {
    const count = readProgress(this.#table.library).solved;
    const label = message("puzzle.count", { count });
    return {
      source: this.#preset.variant,
      button: { id: /** @type {const} */ ("sheet"), argument: "progress", label },
    };
  }

  /** @type {Source["commands"]} */
  commands = (solving) => ({
    nextPuzzle: () => solving.next(),
    puzzlesFrom: (_, variant) => {
      this.#choose(variant);
      solving.next();
    },
  });

  /** @type {Source["find"]} */
  async find(ask) {
    const [{ library, services }, { variant, name }, number] = [this.#table, this.#preset, this.#posed++];
    [this.#events, this.#own] = [new Set(), undefined];
    const missed = number % OWN_EVERY === 1 && (await this.#findMissed(ask));
    if (missed) return { task: missed, news: [message("puzzle.yours")] };
    const stage = stageOf(readProgress(library), variant);
    const task = await ask("puzzle", { variant, seed: services.seed(number), stage });
    return { task, news: [message("puzzle.from", { game: message(name), stage })] };
  }

  /** @param {Ask} ask */
  async #findMissed(ask) {
    const { library } = this.#table;
    const { mined } = readProgress(library);
    const game = library.games.find(
      ({ id, point }) => point?.score.startsWith(`${this.#preset.variant}/`) && !mined.includes(id),
    );
    if (!game) return null;
    const { record, opponent, side } = rules.view(rules.goToEnd(game.text, 0).text);
    const task = await ask("missed", { record, side: opponent === "here" ? "" : side });
    if (task) this.#own = game.id;
    else changeProgress(library, (progress) => ({ mined: [...progress.mined, game.id] }));
    return task;
  }

  /** @type {Source["note"]} */
  note(event) {
    const wasClean = this.#isClean;
    this.#events.add(event);
    if (wasClean && !this.#isClean && !this.#own)
      changeProgress(this.#table.library, (progress) => withPoints(progress, this.#preset.variant, -1));
  }

  get #isClean() {
    return !this.#events.has("wrong") && !this.#events.has("shown");
  }

  /** @type {Source["solved"]} */
  solved() {
    if (this.#events.has("shown")) return { headline: message("puzzle.solvedWithHelp"), details: [] };
    const [{ library, services }, { variant }, own] = [this.#table, this.#preset, this.#own];
    const stage = stageOf(readProgress(library), variant);
    const after = changeProgress(library, (progress) => ({
      ...withSolved(progress, dayOf(services.now())),
      // A mistake of one's own comes back until it is put right at the first try.
      ...(this.#isClean && (own ? { mined: [...progress.mined, own] } : withPoints(progress, variant, 1))),
    }));
    const details = [stageOf(after, variant) > stage && message("puzzle.harder")];
    return { headline: message("puzzle.solved", { count: after.solved }), details };
  }
}
