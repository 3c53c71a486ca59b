// Solving puzzles, one at a time: a win is played out against the best defence.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Attempt, Task } from "../../pkg/engine.js" */
/** @import { Game, View } from "../../pkg/tictactoe.js" */
/** @import { Handler, Handlers } from "../commands.js" */
/** @import { Ask, Job } from "../jobs.js" */
/** @import { Button, Card, Marks, Mode, Status, Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { lastMove, momentOf, situation, unseen } from "../narration.js";
import { wholeBoard } from "../reading.js";
import { punishment, refuseMoves, scratch, WAYS_OUT } from "./guest.js";
import { openStudy } from "./study.js";

const REPLY_MS = 400;

/**
 * @typedef {object} Source Where the puzzles come from, and what is made of the answers.
 * @property {string} name
 * @property {Card} card
 * @property {(ask: Ask) => Promise<{ task: Task | null, news: Optional[] }>} find
 * @property {(event: "right" | "wrong" | "shown") => void} note
 * @property {() => Status} solved
 * @property {(solving: Solving) => Handlers} commands
 * @property {Button[]} buttons
 */

/** @implements {Mode} */
export class Solving {
  /** @type {Marks} */
  marks = {};
  words = { nextPuzzle: ["next puzzle", "next", "puzzle"], answer: ["show answer", "show", "answer"] };
  /** @type {Task | undefined} what the player is asked, while a move is wanted */
  #task;
  /** @type {Job | undefined} */
  #job;
  /** @type {Status} how things stand while no move is wanted */
  #standing = { headline: message("puzzle.finding"), details: [] };
  #table;
  #source;
  /** The puzzle's own match, which is never saved. */
  #game;

  /**
   * @param {Table} table
   * @param {Source} source
   */
  constructor(table, source) {
    this.#table = table;
    this.#source = source;
    this.#game = table.home.game;
    this.name = source.name;
    /** @type {View} */
    this.view = table.mode.view;
    table.enter(this);
  }

  get acceptsMoves() {
    return this.#task !== undefined;
  }

  /** @returns {Handlers} */
  get commands() {
    const task = this.#task;
    const always = { ...WAYS_OUT, ...this.#source.commands(this) };
    if (!task) return { ...always, move: refuseMoves, hint: refuseMoves, answer: refuseMoves };
    const reveal = () => this.#reveal(task);
    /** @type {Handler} a study shows the answer too */
    const study = (table) => {
      this.#source.note("shown");
      openStudy(table);
    };
    return { ...always, move: (_, text) => this.#try(task, text), hint: reveal, answer: reveal, study };
  }

  get buttons() {
    const isSolved = !this.#task && !this.#job;
    return [
      button("answer", "button.answer", { disabled: !this.#task }),
      ...this.#source.buttons.map((each) => ({ ...each, primary: isSolved })),
      button("done", "button.done"),
    ];
  }

  get card() {
    return this.#source.card;
  }

  jobs = () => [this.#job];

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const { snapshot } = this.view;
    if (!this.#task) return { ...this.#standing, details: [...news, ...this.#standing.details] };
    return { headline: this.#task.goal, details: [...news, situation(snapshot)], player: snapshot.turn };
  }

  next() {
    this.#wait({ headline: message("puzzle.finding"), details: [], busy: true }, async (ask) => {
      const { task, news } = await this.#source.find(ask);
      if (task) this.#pose(task, [...news, ...wholeBoard(rules.view(scratch(task.record).text).snapshot).map(unseen)]);
      else this.next();
    });
  }

  /** @type {(standing: Status, run?: Job["run"]) => void} */
  #wait(standing, run) {
    [this.#task, this.#standing] = [undefined, standing];
    this.#job = run && { key: `puzzle ${this.#table.services.newId()}`, run };
    this.#table.announce();
  }

  /** @param {Game} game */
  #show(game) {
    [this.#game, this.view, this.marks] = [game, rules.view(game.text), {}];
  }

  /** @type {(task: Task, news: Optional[]) => void} */
  #pose(task, [first, ...rest]) {
    this.#show(scratch(task.record));
    [this.#task, this.#job] = [task, undefined];
    this.#table.announce(first, lastMove(this.view.snapshot), ...rest);
  }

  /** @param {Task} task */
  #reveal({ solutions: [advice, ...others] }) {
    const cells = others.map(({ cell }) => cell);
    this.marks = { advice, correct: [advice.cell, ...cells] };
    this.#source.note("shown");
    const also = cells.length > 0 && message("puzzle.alsoCorrect", { cells });
    this.#table.tell(message("puzzle.answer", { cell: advice.cell }), ...advice.why, also);
  }

  /** @type {(task: Task, coordinate: string) => unknown} */
  #try(task, coordinate) {
    const game = rules.play(this.#game.text, "here", coordinate, 0);
    if ("refusal" in game) return this.#table.refuse(game.refusal);
    const { record, snapshot } = rules.view(game.text);
    const cell = snapshot.moves[snapshot.moves.length - 1];
    const solution = task.solutions.find((each) => each.cell === cell);
    // The whole run would give the next steps away.
    if (solution) return this.#advance(task, game, solution.reason === "wins-by-run" ? [] : solution.why);
    this.marks = { mistake: cell };
    this.#wait({ headline: message("puzzle.checking", { cell }), details: [], busy: true }, async (ask) => {
      const attempt = await ask("attempt", { record, kind: task.kind });
      if (attempt.ruling === "right") this.#advance(task, game, [attempt.why]);
      else this.#askAgain(task, cell, attempt);
    });
  }

  /** @type {(task: Task, cell: string, attempt: Attempt) => void} */
  #askAgain(task, cell, { ruling, why, reply }) {
    const reminder = unseen(message("puzzle.reminder", { goal: task.goal }));
    [this.#task, this.#job] = [task, undefined];
    this.marks = ruling === "wrong" ? { mistake: cell, reply: reply ?? undefined } : {};
    if (ruling === "wrong") {
      this.#source.note("wrong");
      this.#table.tell(message("puzzle.wrong", { cell }), why, ...punishment(reply), reminder);
    } else if (ruling === "slower") this.#table.tell(message("puzzle.notQuickest"), why, reminder);
    else this.#table.tell(message("puzzle.unproved", { cell }), why, message("puzzle.surer"), reminder);
  }

  /** Shows a right move; in a win, then the defence and the next step. @type {(task: Task, game: Game, details: Optional[]) => void} */
  #advance({ kind }, game, details) {
    this.#show(game);
    this.#source.note("right");
    this.#table.moment = momentOf(this.view);
    const { record, snapshot } = this.view;
    if (kind === "defence") return this.#finish([message("puzzle.othersLose"), ...details]);
    if (snapshot.status !== "playing") return this.#finish(details);
    this.#wait({ headline: message("puzzle.correct"), details, busy: true }, async (ask, signal) => {
      const [{ reply, next }] = await Promise.all([
        ask("defend", { record }),
        this.#table.services.pause(REPLY_MS, signal),
      ]);
      if (next) this.#pose(next, [message("puzzle.wasCorrect")]);
      else {
        this.#show(/** @type {Game} */ (rules.play(game.text, "here", reply, 0)));
        const end = this.view.snapshot;
        this.#finish([lastMove(end), end.status === "playing" ? message("puzzle.proved") : situation(end)]);
      }
      this.#table.moment = momentOf(this.view);
    });
  }

  /** @param {Optional[]} how */
  #finish(how) {
    const { headline, details } = this.#source.solved();
    this.#wait({ headline, details: [...how, ...details] });
  }
}
