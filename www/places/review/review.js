// Goes back to the moves that changed a game.

import { lastMove, refuseMove, unseen } from "../../app/narration.js";
import { gist, punishment } from "../../coach/advice.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
/** @import { App } from "../../app/app.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Marks, Place, Status } from "../../app/place.js" */
/** @import { Id } from "../../languages/language.js" */
/** @import { Findings, Interim, Slip } from "../../pkg/engine.js" */
/** @import { Seats } from "../play/seating.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Trial } from "./trial.js" */
import { isElsewhere } from "../../saves/people.js";
import { against, seatOf } from "../play/seating.js";

/** @type {Record<"proved" | "estimated", Record<"own" | "other", [decisive: Id, lesser: Id]>>} */
const VERDICTS = {
  proved: { own: ["review.youDecided", "review.yourMistake"], other: ["review.decided", "review.mistake"] },
  estimated: {
    own: ["review.youSeemDecided", "review.seemsYourMistake"],
    other: ["review.seemsDecided", "review.seemsMistake"],
  },
};

/**
 * @typedef {object} State
 * @property {string} line the record that is reviewed
 * @property {string} gameId
 * @property {Seats} [seats] none for a study's line, or a game that one only watched
 * @property {Interim} [known]
 * @property {"working" | "stopped" | "done"} [progress]
 * @property {{ played: number, isSlip: boolean }} [chosen] what the player has chosen to look at, which new findings leave alone
 */

/** @type {{ line: string, known: Interim } | undefined} so that the same game is not reviewed twice running */
let latest;

/** @type {(app: App, state: State) => Review} */
export const open = (app, state) =>
  new Review(
    app,
    latest?.line === state.line && !state.known ? { ...state, known: latest.known, progress: "done" } : state,
  );

/** @implements {Place} */
export class Review {
  name = "review";
  hidesValues = true;
  /** @type {Marks} */
  #marks = {};
  #app;
  #state;
  #position;

  /**
   * @param {App} app
   * @param {State} state
   */
  constructor(app, { known = { spent: 0, findings: null, turning: null }, progress = "working", ...rest }) {
    this.#app = app;
    this.#state = { ...rest, known, progress };
    this.#position = rules.positionAt(rest.line);
    this.#change({});
  }

  write = () => this.#state;

  get position() {
    return this.#position;
  }

  get marks() {
    return this.#marks;
  }

  get gameId() {
    return this.#state.gameId;
  }

  get #slips() {
    return this.#state.known.findings?.slips ?? [];
  }

  get #decisive() {
    return this.#slips[this.#state.known.findings?.decisive ?? -1];
  }

  /** @returns {Slip | undefined} the one on the board */
  get #slip() {
    const { chosen } = this.#state;
    return chosen ? this.#slips.find(({ number }) => chosen.isSlip && number === chosen.played + 1) : this.#decisive;
  }

  /** @param {Partial<State>} change */
  #change(change) {
    this.#state = { ...this.#state, ...change };
    const slip = this.#slip;
    const { chosen, line } = this.#state;
    const played = slip ? slip.number - 1 : (chosen?.played ?? this.#position.movers.length);
    if (played !== this.#position.snapshot.moves.length) this.#position = rules.positionAt(line, played);
    const marks = slip ? { advice: slip.better, mistake: slip.played, reply: slip.reply ?? undefined } : {};
    if (JSON.stringify(marks) !== JSON.stringify(this.#marks)) this.#marks = marks;
  }

  /** @param {Slip} slip */
  #isComputers = ({ player }) =>
    this.#state.seats !== undefined && seatOf(this.#state.seats, player).kind === "computer";

  get acceptsMoves() {
    return this.#slip !== undefined && !this.#isComputers(this.#slip);
  }

  /** The slips before and after the position on the board. */
  get #neighbours() {
    const next = this.#position.snapshot.moves.length + 1;
    const isLater = (/** @type {Slip} */ { number }) => number > next || (number === next && !this.#slip);
    return { earlier: this.#slips.findLast(({ number }) => number < next), later: this.#slips.find(isLater) };
  }

  get buttons() {
    const { earlier, later } = this.#neighbours;
    return [
      { id: "earlier", disabled: !earlier },
      { id: "later", disabled: !later },
      { id: "tryAgain", primary: this.#slip !== undefined, disabled: !this.#slip },
      { id: "done", icon: null },
    ];
  }

  get card() {
    const { known, progress, chosen } = this.#state;
    const slip = this.#slip;
    const hasRun = [slip?.reply, slip?.better].some((advice) => advice?.reason === "wins-by-run");
    return {
      chart: known.findings && { standings: known.findings.standings, marked: slip?.number ?? chosen?.played },
      spent: progress === "working" ? known.spent : undefined,
      button: { id: progress === "working" ? "stop" : hasRun ? "steps" : "study" },
    };
  }

  /** @returns {Job[]} */
  jobs() {
    const { line, progress } = this.#state;
    /** @type {Job["run"]} */
    const run = async (ask) => {
      const findings = await ask("review", { record: line }, (/** @type {Interim} */ news) => {
        this.#change({ known: news.findings ? news : { ...this.#state.known, spent: news.spent } });
        this.#app.update();
      });
      latest = { line, known: { spent: 1, findings, turning: null } };
      this.#change({ known: latest.known, progress: "done" });
    };
    return progress === "working" ? [{ key: `review ${line}`, run, isLong: true }] : [];
  }

  goOn() {
    if (this.#state.progress === "stopped") this.#change({ progress: "working" });
    this.#app.announce();
  }

  stop() {
    if (this.#state.progress === "working") this.#change({ progress: "stopped" });
    this.#app.announce();
  }

  /** @param {"earlier" | "later"} way */
  step(way) {
    const slip = this.#neighbours[way];
    if (slip) this.goTo(slip.number);
    else this.#app.announce(message("review.noMore"));
  }

  /** A move that was a mistake is shown from just before it. @param {number} number */
  goTo(number) {
    const isSlip = this.#slips.some((slip) => slip.number === number);
    this.#change({ chosen: { played: number - Number(isSlip), isSlip } });
    this.#app.announce();
  }

  /** @returns {Status} */
  describe() {
    const { known, progress, chosen } = this.#state;
    const slip = this.#slip;
    const { findings, turning } = known;
    if (findings && slip) return this.#describeSlip(findings, slip);
    if (chosen) return { headline: message("review.looking"), details: [lastMove(this.#position)] };
    if (progress === "working")
      return {
        headline: message("review.working"),
        details: [turning !== null && message("review.turning", { number: turning })],
        busy: true,
      };
    if (!findings || progress === "stopped")
      return { headline: message("review.stopped"), details: [message("review.unchecked")] };
    const how = findings.standings.every(({ proved }) => proved) ? "review.cleanProved" : "review.cleanEstimated";
    return { headline: message("review.clean"), details: [message(how)] };
  }

  /** @type {(findings: Findings, slip: Slip) => Status} */
  #describeSlip({ standings }, { number, player, played, behind, effect, better, reply }) {
    const [first, second] = this.#state.seats ?? [];
    const certainty = standings[number - 1].proved && standings[number].proved ? "proved" : "estimated";
    const whose = second?.kind !== "here" && player === first?.mark ? "own" : "other";
    const verdict = VERDICTS[certainty][whose][number === this.#decisive?.number ? 0 : 1];
    const advice = [message("review.better", { cell: better.cell }), unseen(better.outlook), gist(better)];
    return {
      headline: message(behind ? "review.behind" : verdict, { number, player, cell: played }),
      details: [effect, ...punishment(reply), ...advice],
    };
  }

  /** The computer's mistake stands, to be punished. @param {string} [coordinate] the first move of the trial */
  tryAgain(coordinate) {
    const app = this.#app;
    const slip = this.#slip;
    const { line, gameId, seats } = this.#state;
    if (!slip) return app.announce();
    const { number } = slip;
    const stands = this.#isComputers(slip);
    const { record } = rules.positionAt(line, stands ? number : number - 1);
    const { people } = app.saves;
    const person = seats?.[0].id ?? app.saves.people.pair[0];
    // A friend elsewhere takes no part, so both sides are played here.
    const trying =
      seats && !isElsewhere(seats[1])
        ? seats
        : against(person, seats?.[0].mark ?? "X", "here", people.partnerOf(person));
    /** @param {Trial | Study} place */
    const begin = (place) =>
      coordinate
        ? place.move(coordinate)
        : app.announce(
            message(stands ? "review.backAfter" : "review.backBefore", { number }),
            message("review.wayBack"),
          );
    if (app.stack.places.at(-2)?.name === "study") app.open("study", { id: gameId, line, played: number - 1 }, begin);
    else app.open("trial", { gameId, number, record, seats: trying }, begin);
  }

  /** @param {string} coordinate */
  move(coordinate) {
    if (!this.acceptsMoves) return this.#app.decline(message("coach.noMoveWanted"));
    const tried = rules.positionAfter(this.#position.record, coordinate);
    if ("refusal" in tried) refuseMove(this.#app, tried.refusal);
    else this.tryAgain(coordinate);
  }
}
