// Goes back to the moves that changed a game.

/** @import { App } from "../../app/app.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Button, Marks, Place, Status } from "../../app/place.js" */
/** @import { Interim, Slip } from "../../pkg/engine.js" */
/** @import { Seats } from "../play/seating.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Thought } from "./narration.js" */
/** @import { Trial } from "./trial.js" */
import { lastMove, other, refuseMove } from "../../app/narration.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { isElsewhere } from "../../saves/people.js";
import { stepAfterCleanGame } from "../play/offers.js";
import { against, seatOf } from "../play/seating.js";
import { describeSlip, marksFor, namesIn } from "./narration.js";

/**
 * @typedef {object} State
 * @property {string} line the record that is reviewed
 * @property {string} gameId
 * @property {Seats} [seats] none for a study's line, or a game that one only watched
 * @property {boolean} [isAnonymous] those in the seats did not make all the moves, so nobody is named
 * @property {Interim} [known]
 * @property {"working" | "stopped" | "done"} [progress]
 * @property {{ played: number, isSlip: boolean, thought?: Thought }} [chosen] what the player has chosen to look at, which new findings leave alone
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

  get #thought() {
    return this.#state.chosen?.thought ?? "move";
  }

  get #nameOf() {
    return namesIn(this.#state.isAnonymous ? undefined : this.#state.seats, this.#app.saves.people);
  }

  get #isClean() {
    return this.#state.progress === "done" && this.#slips.length === 0;
  }

  /** A game with no mistakes may still have been lost, or be unfinished. */
  get #isWellPlayed() {
    const { status } = rules.positionAt(this.#state.line).snapshot;
    return status === "draw" || (status !== "playing" && !this.#nameOf(status));
  }

  /** @param {Partial<State>} change */
  #change(change) {
    this.#state = { ...this.#state, ...change };
    const slip = this.#slip;
    const { chosen, line } = this.#state;
    const played = slip ? slip.number - 1 : (chosen?.played ?? this.#position.movers.length);
    if (played !== this.#position.snapshot.moves.length) this.#position = rules.positionAt(line, played);
    const marks = slip ? marksFor(slip, this.#thought) : {};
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

  /** @returns {Button} where a clean game leads */
  get #nextStep() {
    const { play, stack } = this.#app;
    const isAtHome = stack.places.at(-2) === play && !isElsewhere(play.opponent);
    return (isAtHome && this.#isWellPlayed && stepAfterCleanGame(play)) || { id: "practice" };
  }

  /** @returns {Button[]} */
  get buttons() {
    const done = { id: "done", icon: null };
    if (this.#isClean) return [{ ...this.#nextStep, primary: true }, done];
    const [{ earlier, later }, slip, thought] = [this.#neighbours, this.#slip, this.#thought];
    const next = thought === "better" ? "tryAgain" : thought === "move" && slip?.reply !== null ? "why" : "better";
    return [
      { id: "earlier", disabled: !earlier && thought === "move" },
      { id: "later", disabled: !later },
      { id: "nextThought", label: message(`button.${next}`), primary: slip !== undefined, disabled: !slip },
      done,
    ];
  }

  get card() {
    const { known, progress, chosen } = this.#state;
    const standings = known.findings?.standings ?? [];
    const hasRun = (this.#marks.reply ?? this.#marks.advice)?.reason === "wins-by-run";
    const isFlat = standings.every(({ percent }) => percent === standings[0].percent);
    return {
      chart: !isFlat && { standings, marked: this.#slip?.number ?? chosen?.played },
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
    // Earlier first goes back to the move itself.
    const slip = (way === "earlier" && this.#thought !== "move" && this.#slip) || this.#neighbours[way];
    if (slip) this.goTo(slip.number);
    else this.#app.announce(message("review.noMore"));
  }

  /** A move that was a mistake is shown from just before it. @param {number} number */
  goTo(number) {
    const isSlip = this.#slips.some((slip) => slip.number === number);
    this.#change({ chosen: { played: number - Number(isSlip), isSlip } });
    this.#app.announce();
  }

  /** One button leads through the thoughts, so that the focus can stay on it. */
  nextThought() {
    if (this.#thought === "better") this.tryAgain();
    else this.think(this.#thought === "move" && this.#slip?.reply ? "punishment" : "better");
  }

  /** @param {Thought} thought */
  think(thought) {
    const slip = this.#slip;
    if (!slip) return this.#app.decline(message("review.noMistakeHere"));
    const shown = thought === "punishment" && !slip.reply ? "move" : thought;
    this.#change({ chosen: { played: slip.number - 1, isSlip: true, thought: shown } });
    this.#app.announce();
  }

  /** @returns {Status} */
  describe() {
    const { known, progress, chosen } = this.#state;
    const slip = this.#slip;
    const { findings, turning } = known;
    if (slip) {
      const status = describeSlip(slip, this.#thought, this.#nameOf);
      const isFlawless = progress === "done" && this.#slips.every(({ player }) => this.#nameOf(player));
      const isPraised = isFlawless && !chosen && !this.#nameOf(other(slip.player));
      return { ...status, details: [...status.details, isPraised && message("review.noneYours")] };
    }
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
    return { headline: message(this.#isWellPlayed ? "review.praise" : "review.clean"), details: [message(how)] };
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
    // The cell that is pressed is likely the other side's answer, which is not the player's to make.
    if (this.#thought === "punishment") return this.nextThought();
    if (!this.acceptsMoves) return this.#app.decline(message("coach.noMoveWanted"));
    const tried = rules.positionAfter(this.#position.record, coordinate);
    if ("refusal" in tried) refuseMove(this.#app, tried.refusal);
    else this.tryAgain(coordinate);
  }
}
