// Goes back to the moves that changed a game.

/** @import { Id, Optional } from "../../languages/language.js" */
/** @import { Findings, Interim, Slip } from "../../pkg/engine.js" */
/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Card, Marks, Mode, Table } from "../table.js" */
/** @import { Study } from "./study.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { lastMove, unseen } from "../narration.js";
import { gist, leave, punishment, refuseMoves, scratch, stepsButton } from "./guest.js";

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
  name = "review";
  words = { tryAgain: ["try again", "try", "again"], earlier: ["earlier"], later: ["later"], stop: ["stop"] };
  /** @type {Marks} */
  marks = {};
  /** @type {Interim} */
  #known = { spent: 0, findings: null, turning: null };
  /** @type {"working" | "stopped" | "done"} */
  #state = "working";
  /** @type {Slip | undefined} the one on the board */
  #slip;
  /** The player has chosen what to look at, so new findings leave the board alone. */
  #isSteered = false;
  #table;
  #reviewed;

  /**
   * @param {Table} table
   * @param {Study | undefined} study the one whose line it is; if none, the home's game
   * @param {Review} [earlier] its findings serve again, if they are of the same moves
   */
  constructor(table, study, earlier) {
    const from = study ?? table.home;
    this.#table = table;
    this.study = study;
    this.#reviewed = { game: from.game, view: from.view };
    this.game = from.game;
    this.view = from.view;
    if (earlier && earlier.#reviewed.view.record === from.view.record && earlier.#state === "done") {
      [this.#known, this.#state] = [earlier.#known, "done"];
      this.#show(this.#decisive);
    }
  }

  enter() {
    this.#table.enter(this);
    this.#table.announce();
  }

  get #slips() {
    return this.#known.findings?.slips ?? [];
  }

  get #decisive() {
    return this.#slips[this.#known.findings?.decisive ?? -1];
  }

  /** @param {Slip} slip */
  #isComputers = ({ player }) => this.#reviewed.view.level !== null && player !== this.#reviewed.view.side;

  get acceptsMoves() {
    return this.#slip !== undefined && !this.#isComputers(this.#slip);
  }

  /** The slips before and after the position on the board. */
  get #neighbours() {
    const next = this.view.snapshot.moves.length + 1;
    const isLater = (/** @type {Slip} */ { number }) => number > next || (number === next && !this.#slip);
    return { earlier: this.#slips.filter(({ number }) => number < next).at(-1), later: this.#slips.find(isLater) };
  }

  /** @returns {Handlers} */
  get commands() {
    const [slip, { earlier, later }] = [this.#slip, this.#neighbours];
    const done = () => (this.study ? this.study.resume() : leave(this.#table));
    /** @type {(wanted: Slip | undefined) => unknown} */
    const steer = (wanted) => (wanted ? this.#steer(wanted) : this.#table.announce(message("review.noMore")));
    return {
      ...{ done, undo: done, redo: done },
      earlier: () => steer(earlier),
      later: () => steer(later),
      goTo: (_, played) =>
        this.#steer(
          this.#slips.find(({ number }) => number === Number(played)),
          Number(played),
        ),
      review: () => (this.#state === "stopped" ? this.#goOn() : this.#table.announce()),
      stop: () => this.#stop(),
      tryAgain: () => (slip ? this.#tryAgain(slip) : this.#table.announce()),
      ...(slip && this.acceptsMoves
        ? { move: (_, text) => this.#move(slip, text) }
        : { move: refuseMoves, hint: refuseMoves }),
    };
  }

  get buttons() {
    const { earlier, later } = this.#neighbours;
    return [
      button("earlier", "button.earlier", { disabled: !earlier }),
      button("later", "button.later", { disabled: !later }),
      button("tryAgain", "button.tryAgain", { primary: this.#slip !== undefined, disabled: !this.#slip }),
      button("done", "button.done"),
    ];
  }

  /** @returns {Card} */
  get card() {
    const { spent, findings } = this.#known;
    const marked = this.#slip?.number ?? (this.#isSteered ? this.view.snapshot.moves.length : undefined);
    const chart = findings ? { standings: findings.standings, marked } : undefined;
    if (this.#state === "working") return { chart, progress: spent / 100, button: button("stop", "button.stop") };
    const steps = stepsButton(this.#slip?.reply) ?? stepsButton(this.#slip?.better);
    return { chart, button: steps ?? button("study", "button.study") };
  }

  /** @returns {Job[]} */
  jobs() {
    const { record } = this.#reviewed.view;
    /** @type {Job["run"]} */
    const run = async (ask) => {
      const findings = await ask("review", { record }, (/** @type {Interim} */ news) => {
        this.#learn(news);
        this.#table.update();
      });
      this.#state = "done";
      this.#learn({ spent: 100, findings, turning: null });
    };
    // The engine does one thing at a time, and a hint should not wait for all of this.
    return this.#state === "working" && !this.#table.errand ? [{ key: `findings ${record}`, run }] : [];
  }

  /** @param {Interim} news */
  #learn(news) {
    const before = JSON.stringify(this.describe());
    this.#known = news.findings ? news : { ...this.#known, spent: news.spent };
    const same = this.#slips.find(({ number }) => number === this.#slip?.number);
    const wanted = this.#isSteered ? same : this.#decisive;
    if (JSON.stringify(wanted) !== JSON.stringify(this.#slip))
      this.#show(wanted, this.#isSteered ? undefined : this.#reviewed.view.snapshot.moves.length);
    if (JSON.stringify(this.describe()) !== before) this.#table.announce();
  }

  #goOn() {
    this.#state = "working";
    this.#table.announce();
  }

  #stop() {
    if (this.#state === "working") this.#state = "stopped";
    this.#table.announce();
  }

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const [{ findings, turning }, slip] = [this.#known, this.#slip];
    if (findings && slip) return this.#describeSlip(findings, slip, news);
    if (this.#isSteered)
      return { headline: message("review.looking"), details: [...news, lastMove(this.view.snapshot)] };
    if (this.#state === "working") {
      const guess = turning !== null && message("review.turning", { number: turning });
      return { headline: message("review.working"), details: [...news, guess], busy: true };
    }
    if (!findings || this.#state === "stopped")
      return { headline: message("review.stopped"), details: [...news, message("review.unchecked")] };
    const how = findings.standings.every(({ proved }) => proved) ? "review.cleanProved" : "review.cleanEstimated";
    return { headline: message("review.clean"), details: [...news, message(how)] };
  }

  /** @type {(findings: Findings, slip: Slip, news: Optional[]) => import("../table.js").Status} */
  #describeSlip({ standings }, { number, player, played, behind, effect, better, reply }, news) {
    const { opponent, side } = this.#reviewed.view;
    const certainty = standings[number - 1].proved && standings[number].proved ? "proved" : "estimated";
    const whose = opponent !== "here" && player === side ? "own" : "other";
    const verdict = VERDICTS[certainty][whose][number === this.#decisive?.number ? 0 : 1];
    const advice = [message("review.better", { cell: better.cell }), unseen(better.outlook), gist(better)];
    return {
      headline: message(behind ? "review.behind" : verdict, { number, player, cell: played }),
      details: [...news, effect, ...punishment(reply), ...advice],
    };
  }

  /** @type {(slip: Slip | undefined, played?: number) => void} a slip's position, or else that after some moves */
  #show(slip, played = this.view.snapshot.moves.length) {
    const shown = slip ? slip.number - 1 : played;
    if (shown !== this.view.snapshot.moves.length) {
      this.game = rules.goTo(this.#reviewed.game.text, shown, false, 0);
      this.view = rules.view(this.game.text);
      this.#table.selected = undefined;
    }
    this.#slip = slip;
    this.marks = slip ? { advice: slip.better, mistake: slip.played, reply: slip.reply ?? undefined } : {};
  }

  /** @type {(slip: Slip | undefined, played?: number) => void} */
  #steer(slip, played) {
    this.#isSteered = true;
    this.#show(slip, played);
    this.#table.announce();
  }

  /** The computer's mistake stands, to be punished. @param {Slip} slip */
  #tryAgain(slip) {
    const { play, services } = this.#table;
    const [{ game, view }, { number }, stands] = [this.#reviewed, slip, this.#isComputers(slip)];
    if (this.study) return void this.study.resume(number - 1);
    /** @type {(played: number) => Game} with the line that was reviewed */
    const at = (played) => rules.goTo(game.text, played, true, services.now());
    const news = [message(stands ? "review.backAfter" : "review.backBefore", { number }), message("review.wayBack")];
    play.show(at(stands ? number : number - 1), () => news);
    play.commands = {
      done: () => {
        play.commands = {};
        play.show(at(view.snapshot.moves.length));
        this.enter();
      },
    };
  }

  /** @type {(slip: Slip, coordinate: string) => unknown} */
  #move(slip, coordinate) {
    const tried = rules.play(scratch(this.view.record).text, "here", coordinate, 0);
    if ("refusal" in tried) return this.#table.refuse(tried.refusal);
    this.#tryAgain(slip);
    return this.#table.run("move", coordinate);
  }
}
