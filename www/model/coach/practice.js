// Endless puzzles.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Attempt, Task } from "../../pkg/engine.js" */
/** @import { Game, View } from "../../pkg/tictactoe.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Card, Marks, Mode, Status, Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { PRESETS } from "../games.js";
import { lastMove, situation, unseen } from "../narration.js";
import { wholeBoard } from "../reading.js";
import { refuseMoves, scratch, WAYS_OUT } from "./guest.js";

/** Five in a row is too large for every answer to be proved. */
const SOURCES = PRESETS.filter(({ variant }) => variant !== "gomoku");
const REPLY_MS = 400;

/** @implements {Mode} */
export class Practice {
  /** @type {Marks} */
  marks = {};
  /** @type {Task | undefined} what the player is asked, while a move is wanted */
  #task;
  /** @type {Job | undefined} */
  #job;
  /** @type {Status} how things stand while no move is wanted */
  #standing = { headline: message("puzzle.finding"), details: [] };
  #source = SOURCES[0];
  #posed = 0;
  #solved = 0;
  #wasShown = false;
  #table;
  /** The puzzle's own match, which is never saved. */
  #game;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#game = table.home.game;
    /** @type {View} */
    this.view = table.home.view;
  }

  start() {
    this.view = this.#table.mode.view;
    this.marks = {};
    this.#table.enter(this);
    this.#next(this.view.snapshot.variant);
  }

  get acceptsMoves() {
    return this.#task !== undefined;
  }

  /** @returns {Handlers} */
  get commands() {
    const task = this.#task;
    /** @type {Handlers} */
    const always = { ...WAYS_OUT, nextPuzzle: () => this.#next(""), puzzlesFrom: (_, variant) => this.#next(variant) };
    if (!task) return { ...always, move: refuseMoves, hint: refuseMoves };
    const reveal = () => this.#reveal(task);
    return { ...always, move: (_, text) => this.#judge(task, text), hint: reveal, answer: reveal };
  }

  get buttons() {
    const isSolved = !this.#task && !this.#job;
    return [
      button("answer", "button.answer", { disabled: !this.#task }),
      button("nextPuzzle", "button.nextPuzzle", { primary: isSolved }),
      button("done", "button.done"),
    ];
  }

  /** @returns {Card} */
  get card() {
    return { source: { chosen: this.#source.variant, variants: SOURCES } };
  }

  jobs = () => [this.#job];

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const { snapshot } = this.view;
    if (!this.#task) return { ...this.#standing, details: [...news, ...this.#standing.details] };
    return { headline: this.#task.goal, details: [...news, situation(snapshot)], player: snapshot.turn };
  }

  /** @type {(standing: Status, job?: Job) => void} */
  #wait(standing, job) {
    [this.#task, this.#standing, this.#job] = [undefined, standing, job];
    this.#table.announce();
  }

  /** @param {Game} game */
  #show(game) {
    [this.#game, this.view, this.marks] = [game, rules.view(game.text), {}];
  }

  /** @param {string} wanted a variant; if it has no puzzles, they come from where they did */
  #next(wanted) {
    this.#source = SOURCES.find(({ variant }) => variant === wanted) ?? this.#source;
    this.#wasShown = false;
    const [{ variant, name }, number] = [this.#source, this.#posed++];
    /** @type {Job["run"]} */
    const run = async (ask) => {
      const task = await ask("puzzle", { variant, seed: this.#table.services.seed(number) });
      if (task) this.#pose(task, message("puzzle.from", { game: message(name) }));
      else this.#next(variant);
    };
    this.#wait({ headline: message("puzzle.finding"), details: [], busy: true }, { key: `puzzle ${number}`, run });
  }

  /** @type {(task: Task, news: Optional) => void} */
  #pose(task, news) {
    this.#show(scratch(task.record));
    [this.#task, this.#job] = [task, undefined];
    const { snapshot } = this.view;
    this.#table.announce(news, lastMove(snapshot), ...wholeBoard(snapshot).map(unseen));
  }

  /** @param {Task} task */
  #reveal({ attempts }) {
    const answers = attempts.filter(({ correct }) => correct);
    const [cell, ...cells] = answers.map((answer) => answer.cell);
    this.marks = { correct: [cell, ...cells] };
    this.#wasShown = true;
    const others = cells.length > 0 && message("puzzle.alsoCorrect", { cells });
    this.#table.tell(message("puzzle.answer", { cell }), answers[0].why, others);
  }

  /** @type {(task: Task, coordinate: string) => unknown} */
  #judge({ attempts, goal, defence }, coordinate) {
    const game = rules.play(this.#game.text, "here", coordinate, 0);
    if ("refusal" in game) return this.#table.refuse(game.refusal);
    const played = rules.view(game.text).snapshot.moves.at(-1);
    const { cell, correct, why } = /** @type {Attempt} */ (attempts.find((attempt) => attempt.cell === played));
    if (correct) return this.#advance(game, [defence && message("puzzle.othersLose"), why], !defence);
    this.marks = { mistake: cell };
    this.#table.tell(message("puzzle.wrong", { cell }), why, message("puzzle.reminder", { goal }));
  }

  /**
   * Shows a correct move; in a win, then the longest defence and the next step.
   * @type {(game: Game, details: Optional[], playsOn: boolean) => void}
   */
  #advance(game, details, playsOn) {
    this.#show(game);
    const { record, snapshot } = this.view;
    if (!playsOn || snapshot.status !== "playing") {
      const count = this.#wasShown ? this.#solved : ++this.#solved;
      return this.#wait({
        headline: message(this.#wasShown ? "puzzle.solvedWithHelp" : "puzzle.solved", { count }),
        details,
      });
    }
    const { seed, pause } = this.#table.services;
    /** @type {Job["run"]} */
    const run = async (ask, signal) => {
      const [reply] = await Promise.all([
        ask("choose", { record, level: "best", seed: seed() }),
        pause(REPLY_MS, signal),
      ]);
      const after = /** @type {Game} */ (rules.play(game.text, "here", reply, 0));
      const step = await ask("puzzleAt", { record: rules.view(after.text).record });
      if (step) this.#pose(step, message("puzzle.wasCorrect"));
      else this.#advance(after, details, false);
    };
    this.#wait({ headline: message("puzzle.correct"), details, busy: true }, { key: `defence ${record}`, run });
  }
}
