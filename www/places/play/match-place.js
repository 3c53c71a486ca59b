// A match on the board: moves, the computer's replies, and walking its lines. `Play` saves one; a trial does not.

/** @import { App } from "../../app/app.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Match, Seated } from "../../pkg/tictactoe.js" */
import { lastMove, momentOf, refuseMove, unseen } from "../../app/narration.js";
import { levelOf } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { describeMatch } from "./narration.js";
import { seatOf } from "./seating.js";

/** Long enough to see one move before the next. */
export const REPLY_MS = 400;
/** The tab where the player moved answers. Another steps in only if that one does not. */
const STAND_IN_MS = 4000;

export class MatchPlace {
  #match;
  #view;
  /** Whether the last change was made in another tab. */
  #isFollowing = false;
  /** Whether the last change only walked the line. */
  #isWalking = false;

  /**
   * @param {App} app
   * @param {Match} match
   */
  constructor(app, match) {
    this.app = app;
    this.#match = match;
    this.#view = rules.view(match.text);
  }

  get match() {
    return this.#match;
  }

  get view() {
    return this.#view;
  }

  get position() {
    return this.#view.position;
  }

  get seats() {
    return this.#match.seats;
  }

  /** The seat whose turn it is. */
  get mover() {
    return seatOf(this.#match.seats, this.position.snapshot.turn);
  }

  /** The seat across from the first. Its kind says what sort of game this is. */
  get opponent() {
    return this.#match.seats[1];
  }

  get acceptsMoves() {
    return this.mover.kind !== "computer";
  }

  get isThinking() {
    return this.mover.kind === "computer" && this.#view.awaited;
  }

  /** Once Redo has appeared it keeps its place until the next move, so that a press too many lands on nothing else. */
  get offersRedo() {
    return this.#view.afterRedo !== null || this.#isWalking;
  }

  lines = () => rules.matchLines(this.#match.text);

  /** @param {boolean} hasNews */
  describe(hasNews) {
    return describeMatch(this, hasNews);
  }

  /**
   * Puts a change to this match on the board, or another match.
   * @param {Match} match
   * @param {{ isFollowing?: boolean, isWalking?: boolean }} [how]
   */
  put(match, { isFollowing = false, isWalking = false } = {}) {
    const view = rules.view(match.text);
    // A hint stays for as long as its position does.
    const [ours, theirs] = [this.position, view.position].map(
      ({ record, line, snapshot }) => `${record}/${line}/${snapshot.status}`,
    );
    if (match.id === this.#match.id && ours === theirs) view.position = this.position;
    [this.#match, this.#view, this.#isFollowing, this.#isWalking] = [match, view, isFollowing, isWalking];
  }

  /** @param {string} coordinate */
  move(coordinate) {
    const { app, mover } = this;
    const [first] = this.#match.seats;
    /** @type {Seated} a move for a friend elsewhere is made by the other person at this screen */
    const by = mover.kind === "here" ? mover : { ...mover, kind: "here", id: app.saves.people.partnerOf(first.id) };
    const match = rules.play(this.#match.text, by, coordinate, app.services.now());
    if ("refusal" in match) return refuseMove(app, match.refusal);
    const { lines } = this.#view;
    const { kind } = this.opponent;
    this.#played(match, () => [
      lastMove(this.position),
      this.opponent.kind !== kind && message("seat.taken"),
      this.#view.lines > lines && message("move.newLine"),
    ]);
  }

  /** @type {(match: Match, news: () => Optional[]) => void} */
  #played(match, news) {
    this.put(match);
    this.celebrate();
    this.app.announce(...news());
  }

  celebrate() {
    this.app.celebrate(momentOf(this.position, this.opponent.kind === "here" ? undefined : this.#match.seats[0].mark));
  }

  /** @returns {Job[]} */
  jobs() {
    const { record } = this.position;
    const level = levelOf(this.mover.id);
    if (!this.isThinking || !level) return [];
    const { app, mover } = this;
    const { pause, seed, now } = app.services;
    /** @type {Job["run"]} */
    const run = async (ask, signal) => {
      if (this.#isFollowing) await pause(STAND_IN_MS, signal);
      const choosing = this.#outcomesFor(level).then((outcomes) => {
        signal.throwIfAborted();
        return ask("choose", { record, level, seed: seed(), outcomes });
      });
      const [cell] = await Promise.all([choosing, pause(REPLY_MS, signal)]);
      // Another tab may have answered, with the news still on its way.
      app.saves.store.refresh();
      signal.throwIfAborted();
      const match = rules.play(this.#match.text, mover, cell, now());
      if ("refusal" in match) throw new Error(`The engine's ${cell} was refused: ${match.refusal.id}`);
      // The reply comes too soon for a screen reader to have spoken the player's own move.
      const own = this.position.snapshot.moves.length > 0 && unseen(lastMove(this.position));
      this.#played(match, () => [own, lastMove(this.position)]);
    };
    return [{ key: `reply ${this.#match.id} ${level} ${record}`, run }];
  }

  /** Matched's strength follows from how this person has done against it. @param {string} level */
  async #outcomesFor(level) {
    const { saves } = this.app;
    if (level !== "matched") return [];
    await saves.loaded;
    return saves.scores.games(this.#match.variant, this.#match.seats[0].id, level).map(({ outcome }) => outcome);
  }

  /** @type {(played: number | undefined, line?: string) => void} with no count, the line's end */
  #walk(played, line = this.position.line) {
    this.put(rules.show(this.#match.text, line, played, this.app.services.now()), { isWalking: played !== undefined });
  }

  undo() {
    const { afterUndo } = this.#view;
    const { moves } = this.position.snapshot;
    if (afterUndo === null) return this.app.announce(message("move.nothingToUndo"));
    this.#walk(afterUndo);
    this.app.announce(message("move.tookBack", { cells: moves.slice(afterUndo) }));
  }

  redo() {
    const { afterRedo } = this.#view;
    const played = this.position.snapshot.moves.length;
    if (afterRedo === null) return this.app.announce(message("move.nothingToRedo"));
    this.#walk(afterRedo);
    this.app.announce(message("move.replayed", { cells: this.position.snapshot.moves.slice(played) }));
  }

  /** @param {number} played */
  goTo(played) {
    this.#walk(played);
    const { snapshot, movers } = this.position;
    const [number, cell] = [snapshot.moves.length, snapshot.moves.at(-1)];
    this.app.announce(
      cell ? message("move.numbered", { number, player: movers[number - 1], cell }) : message("move.none"),
    );
  }

  /** @param {string} record */
  switchLine(record) {
    this.#walk(undefined, record);
    this.app.announce(message("back.toLine"), lastMove(this.position));
  }
}
