// What the player can ask for, whether by button or by typed command.

/** @import { Lesson } from "./extras-loader.js" */
/** @import { Player } from "./pkg/tictactoe.js" */
/** @import { Opponent, SavedGame, Settings } from "./state/save-format.js" */
/** @import { Table } from "./table.js" */
import { describeGame } from "./games.js";
import { renderControls } from "./panels/controls.js";
import { Game } from "./pkg/tictactoe.js";
import { copy, linkTo, share } from "./share.js";
import { counted, describeBoard, joined, lastMove, other } from "./words.js";

const HELP = `Type a cell, such as B2, to play there. Paste a link or a record to open it. Or type:
undo, redo, new, or back for the previous game.
play classic, misere, gomoku, ultimate, or a size such as 5x5k4.
vs friend, easy, medium, hard or best; rematch swaps marks.
hint, review or practice, for the coach; then next, answer or done.
board or last, to hear the position or the last move.
link or record, to copy the game.`;

export class Actions {
  #table;
  #session;
  #askCoach;

  /**
   * @param {Table} table
   * @param {(lesson: Lesson) => void} askCoach
   */
  constructor(table, askCoach) {
    this.#askCoach = askCoach;
    this.#table = table;
    this.#session = table.session;
  }

  /** The actions that need no argument, by the name that buttons and the box use. */
  simple = new Map(
    Object.entries({
      undo: () => this.#table.dismissGuest() || this.#undo(),
      redo: () => this.#table.dismissGuest() || this.#step(this.#session.redoSteps, "Nothing to redo."),
      hint: () => this.#askCoach("hint"),
      review: () => this.#askCoach("review"),
      practice: () => this.#askCoach("practice"),
      done: () => this.#table.dismissGuest() || this.#table.announce(),
      new: () => this.start(this.#session.snapshot.variant),
      back: () => this.#back(),
      rematch: () => this.#rematch(),
      link: () => copy("Link", linkTo(this.#table.game)),
      record: () => copy("Record", this.#table.game.record()),
      share: () => share(this.#table.game),
      board: () => this.#table.announce("", describeBoard(this.#table.snapshot)),
      last: () => this.#table.announce(lastMove(this.#table.snapshot)),
      help: () => this.#table.announce("", HELP),
    }),
  );

  /**
   * Throws if there is no such variant.
   * @param {string} variant
   */
  start(variant) {
    this.#session.start(new Game(variant));
    this.#table.show();
  }

  /**
   * Opens a link's or a record's game, for two players.
   * @param {Game} game
   */
  open(game) {
    this.#session.receive(game);
    const { snapshot } = this.#session;
    const opened = `Opened ${describeGame(snapshot).name}, ${counted(snapshot.moves.length, "move")} in.`;
    this.#table.show(snapshot.moves.length > 0 ? joined(opened, lastMove(snapshot)) : "");
  }

  /** @param {SavedGame} saved */
  reopen(saved) {
    if (this.#session.reopen(saved))
      this.#table.show(joined("Back in an earlier game.", lastMove(this.#session.snapshot)));
    else this.#table.announce("That game is damaged and cannot be opened.");
  }

  /** @param {number} played how many moves to leave on the board */
  goTo(played) {
    this.#session.step(played - this.#session.snapshot.moves.length);
    this.#table.show(joined(played > 0 && `Move ${played}:`, lastMove(this.#session.snapshot)));
  }

  /**
   * A game under way goes on with the new players; a finished one gives way to a new one.
   * @param {{ opponent?: Opponent, side?: Player }} players
   */
  seat(players) {
    const session = this.#session;
    if (session.snapshot.status === "playing") session.seat(players);
    else session.start(new Game(session.snapshot.variant), players);
    this.#showSeats();
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    this.#table.store.update((save) => Object.assign(save.settings, changes));
    if (this.#table.guest) renderControls(this.#table);
    else this.#table.render();
  }

  #showSeats() {
    const { opponent, side } = this.#session.saved;
    this.#table.show(opponent === "friend" ? "Two players." : `You are ${side}, against the ${opponent} computer.`);
  }

  #rematch() {
    const { saved, snapshot } = this.#session;
    this.#session.start(new Game(snapshot.variant), saved.opponent === "friend" ? {} : { side: other(saved.side) });
    this.#showSeats();
  }

  #undo() {
    const { undoSteps, previous } = this.#session;
    if (undoSteps === 0 && previous) this.reopen(previous);
    else this.#step(-undoSteps, "Nothing to undo.");
  }

  #back() {
    const { previous } = this.#session;
    if (previous) this.reopen(previous);
    else this.#table.announce("There is no game to go back to. Older ones are under Earlier games.");
  }

  /**
   * @param {number} steps
   * @param {string} ifNone
   */
  #step(steps, ifNone) {
    if (steps === 0) return this.#table.announce(ifNone);
    this.#session.step(steps);
    const { moves, undone } = this.#session.snapshot;
    const changed = steps < 0 ? undone.slice(0, -steps) : moves.slice(-steps);
    this.#table.show(`${steps < 0 ? "Took back" : "Replayed"} ${changed.join(" and ")}.`);
  }
}
