// The usual mode: this tab's match, saved after every change.

/** @import { Optional } from "../languages/language.js" */
/** @import { Game, Level, View } from "../pkg/tictactoe.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Home, Marks, Mode, Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { buttonsFor } from "./buttons.js";
import { describeGame } from "./games.js";
import { describeEnding, lastMove, momentOf, situation, unseen } from "./narration.js";
import { describeSeats, SEATS } from "./seats.js";

/** @implements {Home} */
export class Play {
  /** @type {Game} */
  game;
  /** @type {View} */
  view;
  /** @type {Marks} */
  marks = {};
  /** @type {Handlers} Done leads back to a review, after Try again and until another game comes. */
  commands = {};
  /** Whether the last change was made in another tab. */
  isFollowing = false;
  /** @type {string | undefined} a link or record that was just taken to be of this game, and may not be */
  outdated;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.game = table.library.current;
    this.view = rules.view(this.game.text);
  }

  get acceptsMoves() {
    return SEATS[this.view.mover].enteredAs !== undefined;
  }

  get buttons() {
    return buttonsFor(this);
  }

  get seats() {
    return describeSeats(this);
  }

  /** The names that the score's two players gave themselves. Only a person here has one. */
  get names() {
    const { firstName, secondName } = this.table.library.settings;
    return [firstName, this.view.opponent === "here" ? secondName : ""];
  }

  /** The match that this one replaced, while that may still have been an accident. */
  get previous() {
    return this.table.library.game(this.game.previous);
  }

  /**
   * Saves a change to this match, or another match in its place, and puts it on the board.
   * @param {Game} game
   * @param {(view: View) => Optional[]} news
   * @param {Game} [base] what it was made from
   */
  show(game, news = () => [], base = undefined) {
    this.table.library.open(game, base);
    this.#load();
    this.isFollowing = false;
    this.table.sit(this);
    this.table.announce(...news(this.view));
  }

  /** The same, for a change that has played a move. @type {Play["show"]} */
  showMove(game, news) {
    this.show(game, news, this.game);
    this.table.moment = momentOf(this.view);
  }

  /** The same, for a match that keeps the way back to this one. @type {Play["show"]} */
  switchTo(game, news) {
    this.show(rules.replace(game.text, this.game.text, this.table.services.now()), news);
  }

  /** @param {Game} game a change to this match that moves nothing on the board */
  keep(game) {
    const { marks } = this;
    this.table.library.open(game);
    this.#load();
    this.marks = marks;
  }

  /** Catches up with the other tabs. */
  follow() {
    const { table, view } = this;
    table.library.refresh();
    if (table.library.current.text === this.game.text) return;
    const { marks } = this;
    this.#load();
    const isSame = /** @type {const} */ (["record", "side", "opponent", "level", "awaited"]).every(
      (field) => view[field] === this.view[field],
    );
    if (isSame) this.marks = marks;
    else this.isFollowing = true;
    if (isSame || table.mode !== this) return;
    table.enter(this);
    table.announce(message("move.inOtherTab"), lastMove(this.view.snapshot));
  }

  #load() {
    if (this.game.id !== this.table.library.current.id) this.commands = {};
    this.game = this.table.library.current;
    this.view = rules.view(this.game.text);
    this.marks = {};
    this.outdated = undefined;
  }

  /** @type {(level: Level, cell: string) => void} plays the computer's move */
  answer(level, cell) {
    const game = rules.play(this.game.text, level, cell, this.table.services.now());
    if ("refusal" in game) throw new Error(`The engine's ${cell} was refused: ${game.refusal.id}`);
    this.showMove(game, ({ snapshot }) => [lastMove(snapshot)]);
  }

  /** @returns {(Job | undefined)[]} */
  jobs() {
    const { view, table } = this;
    const move = view.awaited ? SEATS[view.mover].job?.(this) : undefined;
    return [move ?? table.extras?.valuesJob(this)];
  }

  /** How things stand for someone who has just opened the page. */
  describeArrival() {
    const { snapshot } = this.view;
    return this.describe(snapshot.moves.length > 0 ? [lastMove(snapshot)] : []);
  }

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const { view } = this;
    const { snapshot } = view;
    const { status, turn, moves, variant } = snapshot;
    const name = this.names[(status === "playing" ? turn : status) === view.side ? 0 : 1];
    if (status !== "playing")
      return describeEnding(view, news, [...SEATS[view.opponent].ending(view, name), view.scoreNote]);
    const { headline: prompt, advice, busy } = SEATS[view.mover].turn(view, name);
    if (moves.length > 0 || news.length > 0 || view.mover !== "here") {
      return { headline: prompt, details: [...news, !busy && situation(snapshot), advice], player: turn, busy };
    }
    if (variant !== "classic") return { headline: prompt, details: [describeGame(snapshot).rules], player: turn };
    return {
      headline: message("status.greeting"),
      details: [message("status.instruction"), unseen(message("status.xStarts"))],
    };
  }
}
