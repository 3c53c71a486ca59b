// A lesson on the board: its example, and then its positions one at a time.

/** @import { App } from "../../app/app.js" */
/** @import { Ask, Job } from "../../app/jobs.js" */
/** @import { Button, Marks, Place, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Explained } from "../../pkg/engine.js" */
import { lastMove, momentOf, refuseMove, situation, unseen } from "../../app/narration.js";
import { wholeBoard } from "../../box/readings.js";
import { punishment } from "../../coach/advice.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { REPLY_MS } from "../play/match-place.js";
import { nextLesson, noteLearned } from "./learned.js";
import { LESSONS } from "./lessons.js";

/** After this many wrong moves the right one is shown, since a child may not be able to read the way to Hint. */
const MISSES_BEFORE_ANSWER = 2;
/** The answer to a wrong move then leaves the board, since it may stand on the cell that is to be pressed. */
const PUNISHMENT_MS = 2500;
const EXAMPLE = -1;

/**
 * @typedef {{ is: "posing" }
 *   | { is: "asking", right: Explained[], misses: number }
 *   | { is: "checking", right: Explained[], misses: number, cell: string }
 *   | { is: "replying" }
 *   | { is: "right" | "lost" | "learned", details: Optional[] }} Step
 *
 * @typedef {object} State
 * @property {string} id
 * @property {number} seed from which each position's symmetry comes
 * @property {number} [index] of the position, or EXAMPLE
 * @property {string} [record]
 * @property {Step} [step]
 * @property {Marks} [marks]
 */

/** @type {(app: App, state: State) => LessonPlace} */
export const open = (app, state) => new LessonPlace(app, state);

/** @implements {Place} */
export class LessonPlace {
  name = "lesson";
  hidesValues = true;
  #app;
  #seed;
  #index;
  #step;
  #marks;
  #position;
  /** Tells each step's job from the last. */
  #key;

  /**
   * @param {App} app
   * @param {State} state
   */
  constructor(app, { id, seed, index = EXAMPLE, record, step = { is: "posing" }, marks = {} }) {
    this.lesson = LESSONS.find((lesson) => lesson.id === id) ?? LESSONS[0];
    this.#app = app;
    this.#seed = seed;
    this.#index = index;
    this.#step = step;
    this.#marks = marks;
    this.#position = rules.positionAt(record ?? this.lesson.variant);
    this.#key = app.saves.newId();
  }

  /** @returns {State} */
  write = () => ({
    id: this.lesson.id,
    seed: this.#seed,
    index: this.#index,
    record: this.#position.record,
    step: this.#step,
    marks: this.#marks,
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

  /** How many of its positions are done. */
  get done() {
    return Math.max(0, this.#index + Number(this.#step.is === "right" || this.#step.is === "learned"));
  }

  get #isExample() {
    return this.#index === EXAMPLE;
  }

  /** It has to be earned, so it has no hints. */
  get #isTest() {
    return this.lesson.isPlayedOut === true && !this.#isExample;
  }

  /** @type {Required<Place>["forbids"]} */
  forbids = ({ id }) => this.#isTest && id === "study" && message("refusal.notHere");

  get #mayGoOn() {
    return ["right", "lost", "learned"].includes(this.#step.is) || (this.#isExample && this.acceptsMoves);
  }

  /** @returns {Button[]} */
  get buttons() {
    const label = this.#step.is === "lost" ? message("button.tryAgain") : undefined;
    return [
      { id: "hint", icon: null, disabled: !this.acceptsMoves || this.#isTest },
      { id: "goOn", label, primary: this.#mayGoOn, disabled: !this.#mayGoOn },
      { id: "done", icon: null },
    ];
  }

  /** @returns {Status} */
  describe() {
    const [step, { name, idea }, { snapshot }] = [this.#step, this.lesson, this.#position];
    const player = snapshot.turn;
    switch (step.is) {
      case "asking": {
        const details = this.#isExample ? [message(idea)] : [message("seat.byLink", { player }), situation(snapshot)];
        return { headline: message(name), details, player };
      }
      case "right":
        return { headline: message("puzzle.correct"), details: step.details };
      case "lost":
        return { headline: message("learn.wouldLose"), details: step.details };
      case "learned":
        return { headline: message("learn.learned"), details: step.details };
      default:
        return { headline: message(name), details: [], busy: true };
    }
  }

  /** @returns {Job[]} */
  jobs() {
    const [step, key] = [this.#step, `lesson ${this.#key}`];
    if (step.is === "posing") return [{ key, run: (ask) => this.#pose(ask) }];
    if (step.is === "replying") return [{ key, run: (ask, signal) => this.#reply(ask, signal) }];
    if (step.is === "asking" && this.#marks.mistake) return [{ key, run: (_, signal) => this.#clearMistake(signal) }];
    return step.is === "checking" ? [{ key, run: (ask) => this.#punish(ask, step) }] : [];
  }

  /** @type {(step: Step, marks?: Marks, record?: string) => void} */
  #enter(step, marks = {}, record = this.#position.record) {
    if (record !== this.#position.record) this.#position = rules.positionAt(record);
    [this.#step, this.#marks, this.#key] = [step, marks, this.#app.saves.newId()];
    this.#app.announce();
  }

  /** @param {Ask} ask */
  async #pose(ask) {
    const { variant, aim, example, positions } = this.lesson;
    const moves = this.#isExample ? example.replace(/ \w+$/, "") : positions[this.#index];
    // An odd step goes through all eight symmetries.
    const symmetry = this.#isExample ? 0 : (this.#seed + 3 * this.#index) % 8;
    const { record, right } = await ask("drill", { record: `${variant} ${moves}`, aim, symmetry });
    const advice = this.#isExample ? right.find(({ cell }) => example.endsWith(` ${cell}`)) : undefined;
    this.#enter({ is: "asking", right, misses: 0 }, { advice }, record);
    const board = wholeBoard(this.#position.snapshot).map(unseen);
    this.#app.announce(...board, advice && unseen(message("learn.press", { cell: advice.cell })));
  }

  /** @param {string} coordinate */
  move(coordinate) {
    const [app, step] = [this.#app, this.#step];
    // Whoever cannot read the buttons goes on by pressing the board.
    if (step.is !== "asking") return this.#mayGoOn ? this.goOn() : app.decline(message("coach.noMoveWanted"));
    const tried = rules.positionAfter(this.#position.record, coordinate);
    if ("refusal" in tried) return refuseMove(app, tried.refusal);
    const [cell] = tried.snapshot.moves.slice(-1);
    const advice = step.right.find((each) => each.cell === cell);
    if (!advice) return this.#enter({ ...step, is: "checking", cell }, { mistake: cell });
    if (!this.#isTest)
      this.#pass(message(this.lesson.idea), tried.snapshot.status === "playing" ? { advice } : {}, tried.record);
    else if (tried.snapshot.status === "playing") this.#enter({ is: "replying" }, {}, tried.record);
    else this.#pass(message("learn.notLost"), {}, tried.record);
    app.celebrate(momentOf(this.#position));
  }

  /** Ends a position that went well, and with the last one the lesson. @type {(why: Optional, marks: Marks, record: string) => void} */
  #pass(why, marks, record) {
    const [app, { id, variant, positions }] = [this.#app, this.lesson];
    if (this.#index < positions.length - 1) return this.#enter({ is: "right", details: [why] }, marks, record);
    noteLearned(app, id);
    const next = nextLesson(app, variant);
    const details = [next ? message("learn.next", { lesson: message(next.name) }) : message("learn.allDone")];
    this.#enter({ is: "learned", details }, marks, record);
  }

  /** @type {(ask: Ask, step: Extract<Step, { is: "checking" }>) => Promise<void>} */
  async #punish(ask, { right, misses, cell }) {
    const { aim, idea } = this.lesson;
    const reply = await ask("punish", { record: `${this.#position.record} ${cell}`, aim });
    // With no reply, the move has made a line that loses.
    const dangers = (!reply && (await ask("danger", { record: this.#position.record }))?.lines) || [];
    // A reply that only spoils the chance has reasons of its own, which are not what this lesson is about.
    const isPunished = reply && (aim.startsWith("hold") || reply.reason === "wins");
    const drawn =
      reply && !isPunished ? { ...reply, reason: /** @type {const} */ ("preferred"), cells: [], lines: [] } : reply;
    const marks = { mistake: cell, reply: drawn ?? undefined, dangers: dangers.filter((line) => line.includes(cell)) };
    const spoiled = reply && message("learn.missed", { player: reply.player, cell: reply.cell });
    const why = isPunished ? punishment(reply) : [spoiled ?? message(idea)];
    if (this.#isTest) return this.#enter({ is: "lost", details: why }, marks);
    const isShown = this.#isExample || misses + 1 >= MISSES_BEFORE_ANSWER;
    const correct = isShown ? right.map((each) => each.cell) : [];
    this.#enter({ is: "asking", right, misses: misses + 1 }, { ...marks, correct });
    const answer = isShown && unseen(message("learn.press", { cell: correct[0] }));
    this.#app.tell(message("learn.wrong", { cell }), ...why, answer);
  }

  /** @param {AbortSignal} signal */
  async #clearMistake(signal) {
    await this.#app.services.pause(PUNISHMENT_MS, signal);
    this.#marks = { correct: this.#marks.correct };
  }

  /** @type {Job["run"]} */
  async #reply(ask, signal) {
    const [{ aim }, { services }, before] = [this.lesson, this.#app, this.#position.record];
    const asking = ask("setTrap", { record: before, aim, seed: this.#seed });
    const [cell] = await Promise.all([asking, services.pause(REPLY_MS, signal)]);
    const record = `${before} ${cell}`;
    if (rules.positionAt(record).snapshot.status === "playing") {
      const { right } = await ask("drill", { record, aim, symmetry: 0 });
      this.#enter({ is: "asking", right, misses: 0 }, {}, record);
    } else this.#pass(message("learn.notLost"), {}, record);
    this.#app.announce(lastMove(this.#position));
    this.#app.celebrate(momentOf(this.#position));
  }

  reveal() {
    const [app, step] = [this.#app, this.#step];
    if (step.is !== "asking") return app.decline(message("coach.noMoveWanted"));
    if (this.#isTest) return app.announce(message(this.lesson.idea));
    const [advice] = step.right;
    this.#marks = { advice, correct: step.right.map(({ cell }) => cell) };
    app.tell(message("puzzle.answer", { cell: advice.cell }), message(this.lesson.idea));
  }

  goOn() {
    const [app, { is }, { variant }] = [this.#app, this.#step, this.lesson];
    if (!this.#mayGoOn) return app.decline(message("learn.playFirst"));
    if (is === "learned") return app.perform(nextLesson(app, variant) ? "lesson" : "learn");
    if (is === "lost") this.#seed++;
    else this.#index++;
    this.#enter({ is: "posing" });
  }
}
