// Goes back to the moves that changed a game.

/** @import { Id } from "../../languages/language.js" */
/** @import { Findings, Slip } from "../../pkg/engine.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Card, Marks, Mode, Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { unseen } from "../narration.js";
import { refuseMoves, scratch, WAYS_OUT } from "./guest.js";

/** @type {Record<"proved" | "estimated", Record<"own" | "other", [decisive: Id, lesser: Id]>>} */
const VERDICTS = {
  proved: { own: ["review.youDecided", "review.yourMistake"], other: ["review.decided", "review.mistake"] },
  estimated: {
    own: ["review.youSeemDecided", "review.seemsYourMistake"],
    other: ["review.seemsDecided", "review.seemsMistake"],
  },
};

/** @implements {Mode} */
export class Review {
  /** @type {Marks} */
  marks = {};
  /** @type {Findings | undefined} */
  #findings;
  /** Which of the findings' slips is on the board. */
  #index = -1;
  #done = 0;
  #table;
  #reviewed;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.game = table.home.game;
    this.#reviewed = table.home.view;
    this.view = this.#reviewed;
  }

  get #slip() {
    return this.#findings?.slips[this.#index];
  }

  /** @param {Slip} slip */
  #isComputers = ({ player }) => this.#reviewed.level !== null && player !== this.#reviewed.side;

  get acceptsMoves() {
    return this.#slip !== undefined && !this.#isComputers(this.#slip);
  }

  /** @returns {Handlers} */
  get commands() {
    const [slip, index] = [this.#slip, this.#index];
    return {
      ...WAYS_OUT,
      ...(slip && { tryAgain: () => this.#tryAgain(slip) }),
      ...(slip && index > 0 && { earlier: () => this.#show(index - 1) }),
      ...(slip && this.#findings?.slips[index + 1] && { later: () => this.#show(index + 1) }),
      ...(slip && this.acceptsMoves
        ? { move: (_, text) => this.#move(slip, text) }
        : { move: refuseMoves, hint: refuseMoves }),
    };
  }

  get buttons() {
    if (!this.#findings) return [button("done", "button.cancel")];
    const { length } = this.#findings.slips;
    // Each keeps its place from one slip to the next.
    const offered = /** @type {const} */ (["earlier", "later", "tryAgain", "done"]).slice(length > 1 ? 0 : -1 - length);
    return offered.map((id) =>
      button(id, `button.${id}`, { primary: id === "tryAgain", disabled: !(id in this.commands) }),
    );
  }

  /** @returns {Card} */
  get card() {
    if (!this.#findings) return { progress: { done: this.#done, all: this.#reviewed.snapshot.moves.length } };
    return { chart: { standings: this.#findings.standings, marked: this.#slip?.number } };
  }

  /** @returns {Job[]} */
  jobs() {
    const { record } = this.#reviewed;
    /** @type {Job["run"]} */
    const run = async (ask) => {
      this.#findings = await ask("review", { record }, (done) => {
        this.#done = done;
        this.#table.update();
      });
      this.#show(this.#findings.decisive ?? -1);
    };
    return this.#findings ? [] : [{ key: `findings ${record}`, run }];
  }

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const [findings, slip] = [this.#findings, this.#slip];
    if (!findings) return { headline: message("review.working"), details: news, busy: true };
    const { standings, decisive } = findings;
    if (!slip) {
      const how = standings.every(({ proved }) => proved) ? "review.cleanProved" : "review.cleanEstimated";
      return { headline: message("review.clean"), details: [...news, message(how)] };
    }
    const { number, player, played, effect, better } = slip;
    const certainty = standings[number - 1].proved && standings[number].proved ? "proved" : "estimated";
    const whose = this.#reviewed.opponent !== "here" && player === this.#reviewed.side ? "own" : "other";
    const verdict = VERDICTS[certainty][whose][this.#index === decisive ? 0 : 1];
    return {
      headline: message(verdict, { number, player, cell: played }),
      details: [...news, effect, message("review.better", { cell: better.cell }), unseen(better.outlook), better.why],
    };
  }

  /** @param {number} index */
  #show(index) {
    this.#index = index;
    const slip = this.#slip;
    if (slip) {
      this.view = rules.view(rules.goTo(this.game.text, slip.number - 1, false, 0).text);
      this.marks = { advice: slip.better, mistake: slip.played };
    }
    this.#table.enter(this);
    this.#table.announce();
  }

  /** The computer's mistake stands, to be punished. @param {Slip} slip */
  #tryAgain(slip) {
    const { play, services } = this.#table;
    const [{ number }, stands] = [slip, this.#isComputers(slip)];
    const game = rules.goTo(this.game.text, stands ? number : number - 1, true, services.now());
    play.show(game, () => [message(stands ? "review.backAfter" : "review.backBefore", { number })]);
  }

  /** @type {(slip: Slip, coordinate: string) => unknown} */
  #move(slip, coordinate) {
    const tried = rules.play(scratch(this.view.record).text, "here", coordinate, 0);
    if ("refusal" in tried) return this.#table.refuse(tried.refusal);
    this.#tryAgain(slip);
    return this.#table.run("move", coordinate);
  }
}
