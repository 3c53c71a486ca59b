// Solving puzzles, one at a time: a win is played out against the best defence.

/** @import { App } from "../../app/app.js" */
/** @import { Ask, Job } from "../../app/jobs.js" */
/** @import { Button, Marks, Place, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Attempt, Reason, Task } from "../../pkg/engine.js" */
import { lastMove, momentOf, refuseMove, situation, unseen } from "../../app/narration.js";
import { wholeBoard } from "../../box/readings.js";
import { motifOf, punishment } from "../../coach/advice.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { REPLY_MS } from "../play/match-place.js";
import { Daily } from "./daily.js";
import { Given } from "./given.js";
import { Practice } from "./practice.js";

/**
 * @typedef {object} Source Where the puzzles come from, and what is made of the answers.
 * @property {"practice" | "daily" | "given"} name
 * @property {string} [address]
 * @property {() => object} write
 * @property {(ask: Ask, signal: AbortSignal) => Promise<{ task: Task | null, news: Optional[] }>} find
 * @property {(event: "right" | "wrong" | "shown") => Optional} note returns what that costs, if anything
 * @property {() => Optional[]} solved counts it, and returns what to add to the headline
 * @property {import("../../pkg/tictactoe.js").Message} headline once it is solved
 * @property {import("../../pkg/tictactoe.js").Message} [whenNone] what to say at once if `find` finds nothing
 * @property {Button} button
 * @property {() => void} [share]
 *
 * @typedef {{ is: "finding", misses?: number }
 *   | { is: "none" }
 *   | { is: "asking", task: Task }
 *   | { is: "checking", task: Task, tried: string, cell: string }
 *   | { is: "defending", details: Optional[] }
 *   | { is: "solved", details: Optional[] }} Step
 *
 * @typedef {{ source: any, record: string, step?: Step, marks?: Marks, idea?: Reason, posed?: string }} State
 */

/** Some custom games have no puzzles, so the search gives up after this many tries. */
const MOST_MISSES = 8;
/** The first of these among the right moves is why the puzzle was won. @type {Reason[]} */
const WINNING_IDEAS = ["wins-by-run", "forks", "avoids-line", "sends"];

/** @type {Record<string, new (app: App, state: any) => Source>} */
const SOURCES = { daily: Daily, practice: Practice, given: Given };

/** @type {(app: App, state: State) => Puzzle} */
export const open = (app, state) => new Puzzle(app, new SOURCES[state.source.name](app, state.source), state);

/** @implements {Place} */
export class Puzzle {
  name = "puzzle";
  hidesValues = true;
  picks = "puzzlesFrom";
  #app;
  #position;
  #step;
  #marks;
  /** What has made the right moves so far work, if it is more than a line. */
  #idea;
  /** Tells each step's job from the last. */
  #steps = 0;

  /**
   * @param {App} app
   * @param {Source} source
   * @param {State} state
   */
  constructor(app, source, { record, step = { is: "finding" }, marks = {}, idea, posed = record }) {
    this.#app = app;
    this.source = source;
    this.address = source.address;
    this.#position = rules.positionAt(record);
    this.#step = step;
    this.#marks = marks;
    this.#idea = idea;
    this.posed = posed;
    this.key = app.saves.newId();
  }

  /** @returns {State} */
  write = () => ({
    source: this.source.write(),
    record: this.#position.record,
    step: this.#step,
    marks: this.#marks,
    idea: this.#idea,
    posed: this.posed,
  });

  get position() {
    return this.#position;
  }

  get marks() {
    return this.#marks;
  }

  get acceptsMoves() {
    return this.#step.is === "asking";
  }

  get buttons() {
    const { is } = this.#step;
    return [
      { id: "answer", disabled: is !== "asking" },
      { ...this.source.button, primary: is === "solved" },
      { id: "done", icon: null },
    ];
  }

  /** @returns {Status} */
  describe() {
    const step = this.#step;
    const { snapshot } = this.#position;
    switch (step.is) {
      case "finding":
        return { headline: message("puzzle.finding"), details: [], busy: true };
      case "none":
        return { headline: message("puzzle.none"), details: [this.source.whenNone ?? message("puzzle.tryAnother")] };
      case "asking":
        return { headline: step.task.goal, details: [situation(snapshot)], player: snapshot.turn };
      case "checking":
        return { headline: message("puzzle.checking", { cell: step.cell }), details: [], busy: true };
      case "defending":
        return { headline: message("puzzle.correct"), details: step.details, busy: true };
      case "solved":
        return { headline: this.source.headline, details: step.details };
    }
  }

  /** @returns {Job[]} */
  jobs() {
    const [step, key] = [this.#step, `puzzle ${this.key} ${this.#steps}`];
    if (step.is === "finding") return [{ key, run: (ask, signal) => this.#find(ask, signal, step.misses) }];
    if (step.is === "defending") return [{ key, run: (ask, signal) => this.#defend(ask, signal) }];
    if (step.is !== "checking") return [];
    const { task, tried, cell } = step;
    return [
      {
        key,
        run: async (ask) => this.#judge(task, tried, cell, await ask("attempt", { record: tried, kind: task.kind })),
      },
    ];
  }

  /** @type {(step: Step, record?: string, marks?: Marks) => void} */
  #enter(step, record = this.#position.record, marks = {}) {
    if (record !== this.#position.record) this.#position = rules.positionAt(record);
    [this.#step, this.#marks] = [step, marks];
    this.#steps++;
    this.#app.announce();
  }

  next() {
    this.#enter({ is: "finding" });
  }

  /** @type {(ask: Ask, signal: AbortSignal, misses?: number) => Promise<void>} */
  async #find(ask, signal, misses = 0) {
    const { task, news } = await this.source.find(ask, signal);
    const looksAgain = misses + 1 < MOST_MISSES && !this.source.whenNone;
    if (!task) return this.#enter(looksAgain ? { is: "finding", misses: misses + 1 } : { is: "none" });
    [this.#idea, this.posed] = [undefined, task.record];
    const [first, ...rest] = news;
    this.#enter({ is: "asking", task }, task.record);
    this.#app.announce(
      first,
      unseen(lastMove(this.#position)),
      ...rest,
      ...wholeBoard(this.#position.snapshot).map(unseen),
    );
  }

  showsAnswer() {
    if (!["solved", "finding", "none"].includes(this.#step.is)) this.source.note("shown");
  }

  reveal() {
    if (this.#step.is !== "asking") return this.#app.decline(message("coach.noMoveWanted"));
    const [advice, ...others] = this.#step.task.solutions;
    const cells = others.map(({ cell }) => cell);
    this.#marks = { advice, correct: [advice.cell, ...cells] };
    this.showsAnswer();
    this.#app.tell(
      message("puzzle.answer", { cell: advice.cell }),
      ...advice.why,
      cells.length > 0 && message("puzzle.alsoCorrect", { cells }),
    );
  }

  /** @param {string} coordinate */
  move(coordinate) {
    if (this.#step.is !== "asking") return this.#app.decline(message("coach.noMoveWanted"));
    const { task } = this.#step;
    const tried = rules.positionAfter(this.#position.record, coordinate);
    if ("refusal" in tried) return refuseMove(this.#app, tried.refusal);
    const [cell] = tried.snapshot.moves.slice(-1);
    const solution = task.solutions.find((each) => each.cell === cell);
    if (solution && WINNING_IDEAS.includes(solution.reason)) this.#idea ??= solution.reason;
    // The whole run would give the next steps away.
    if (solution) this.#advance(task, tried.record, solution.reason === "wins-by-run" ? [] : solution.why);
    else this.#enter({ is: "checking", task, tried: tried.record, cell }, undefined, { mistake: cell });
  }

  /** @type {(task: Task, tried: string, cell: string, attempt: Attempt) => void} */
  #judge(task, tried, cell, { ruling, why, reply }) {
    if (ruling === "right") return this.#advance(task, tried, [why]);
    const app = this.#app;
    this.#enter(
      { is: "asking", task },
      undefined,
      ruling === "wrong" ? { mistake: cell, reply: reply ?? undefined } : {},
    );
    if (ruling === "wrong")
      app.announce(
        message("puzzle.notThat", { cell }),
        why,
        ...punishment(reply).map(unseen),
        this.source.note("wrong"),
      );
    else app.announce(ruling === "slower" ? why : message("puzzle.unproved", { cell }));
  }

  /** Shows a right move; in a win, the defence and the next step follow. @type {(task: Task, record: string, details: Optional[]) => void} */
  #advance({ kind, solutions }, record, details) {
    this.source.note("right");
    this.#enter({ is: "defending", details }, record);
    if (kind === "defence") this.#finish([solutions.length === 1 && message("puzzle.othersLose"), ...details]);
    else if (this.#position.snapshot.status !== "playing")
      this.#finish([this.#whyWon ?? situation(this.#position.snapshot)]);
    this.#app.celebrate(momentOf(this.#position));
  }

  /** @type {Job["run"]} */
  async #defend(ask, signal) {
    const { record } = this.#position;
    const [{ reply, next }] = await Promise.all([
      ask("defend", { record }),
      this.#app.services.pause(REPLY_MS, signal),
    ]);
    if (next) {
      this.#enter({ is: "asking", task: next }, next.record);
      this.#app.announce(message("puzzle.wasCorrect"), lastMove(this.#position));
    } else {
      this.#position = rules.positionAt(`${record} ${reply}`);
      const { snapshot } = this.#position;
      this.#finish([
        unseen(lastMove(this.#position)),
        snapshot.status === "playing" ? message("puzzle.proved") : unseen(situation(snapshot)),
        this.#whyWon,
      ]);
    }
    this.#app.celebrate(momentOf(this.#position));
  }

  get #whyWon() {
    return this.#idea && motifOf(this.#idea);
  }

  /** @param {Optional[]} how */
  #finish(how) {
    this.#enter({ is: "solved", details: [...how, ...this.source.solved()] });
  }
}
