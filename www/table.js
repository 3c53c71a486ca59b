// Shows the session on the page, and tells the player what changed.

/** @import { Game, Snapshot } from "./pkg/tictactoe.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./state/store.js" */
import { BoardView } from "./board/view.js";
import { describeGame } from "./games.js";
import { renderControls } from "./panels/controls.js";
import { refuse, say } from "./panels/status.js";
import { headline, joined, lastMove, situation } from "./words.js";

const GREETING = "Welcome to Tic-tac-toe";
const INSTRUCTION = "Enter coordinates for your move following the X and O prompts";

/**
 * Something that borrows the board, as review and practice do. The session waits untouched behind it.
 * @typedef {object} Guest
 * @property {Game} game
 * @property {() => void} [hint] answers in place of the engine
 * @property {string} [task] what the player is asked to do
 * @property {(coordinate: string) => boolean} [play] whether the move was legal; absent if it takes none
 */

/** Fires "change" after each render, and "resume" before each showing of the session's game. */
export class Table extends EventTarget {
  board = new BoardView();
  /** @type {(Guest & { snapshot: Snapshot }) | undefined} */
  guest;

  /**
   * @param {Session} session
   * @param {Store} store
   */
  constructor(session, store) {
    super();
    this.session = session;
    this.store = store;
  }

  /** The position on the board. */
  get snapshot() {
    return (this.guest ?? this.session).snapshot;
  }

  /** The game on the board. */
  get game() {
    return (this.guest ?? this.session).game;
  }

  /**
   * Plays a person's move, or says why not.
   * @param {string} coordinate
   * @returns {boolean} whether it was played
   */
  play(coordinate) {
    const { session, guest } = this;
    if (guest?.play) return guest.play(coordinate);
    if (guest) {
      this.refuseMoves();
      return false;
    }
    if (session.isComputersTurn) {
      // If the computer failed to start, this has it try again.
      this.render();
      this.announce("Wait for your turn.");
      return false;
    }
    const result = session.play(coordinate);
    if (result.ok) this.show(lastMove(session.snapshot));
    else refuse(joined(result.message, result.cause === "not-a-coordinate" && "Or type help."));
    return result.ok;
  }

  refuseMoves() {
    say("No move is wanted now", "Use the buttons below, or type “done” to go back to your game.");
  }

  /**
   * Draws the session's game, in place of any guest.
   * @param {string} news what just happened
   */
  show(news = "") {
    this.dispatchEvent(new Event("resume"));
    this.guest?.game.free();
    this.guest = undefined;
    this.render();
    this.announce(news);
  }

  /**
   * Draws a guest's game, and takes ownership of it.
   * @param {Guest} guest
   */
  lend(guest) {
    this.guest?.game.free();
    this.guest = { ...guest, snapshot: guest.game.snapshot() };
    this.render();
  }

  /** Ends a review or practice, and says whether one was on the board. */
  dismissGuest() {
    const { guest } = this;
    if (guest) this.show("Back in your game.");
    return guest !== undefined;
  }

  /**
   * The cell that some text names on the guest's board, if it is a legal move; otherwise says why not.
   * @param {string} coordinate
   */
  tryOnGuest(coordinate) {
    const result = this.game.play(coordinate);
    if (!result.ok) return void refuse(result.message);
    this.game.undo();
    return result.cell;
  }

  render() {
    const { snapshot, board } = this;
    board.render(snapshot, this.guest ? this.guest.play !== undefined : !this.session.isComputersTurn);
    const last = snapshot.moves.at(-1);
    if (last) board.reveal(last);
    renderControls(this);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Says how the game stands.
   * @param {string} news what just happened
   * @param {string} note longer text to go with it
   */
  announce(news = "", note = "") {
    const { snapshot, session, guest } = this;
    const { status, turn, moves, variant } = snapshot;
    const versus = !guest && session.saved.opponent !== "friend";
    if (versus && session.awaitsComputer) {
      say(`${turn} is thinking`, news, { player: turn, thinking: true, note });
    } else if (versus && session.isComputersTurn) {
      say(headline(snapshot), joined(news, "Redo shows the computer’s move."), { player: turn, note });
    } else if (moves.length === 0 && !news && !note) {
      if (variant === "classic") say(GREETING, `${INSTRUCTION}. ${headline(snapshot)}.`);
      else say(headline(snapshot), describeGame(snapshot).rules, { player: turn });
    } else {
      const player = status === "playing" ? turn : status === "draw" ? undefined : status;
      const winner = status === session.saved.side ? "You won." : "The computer won.";
      const decided = status === "X" || status === "O";
      const heading = guest?.task ?? joined(headline(snapshot), versus && status === "playing" && "(you)");
      say(heading, joined(news, situation(snapshot), versus && decided && winner), { player, note });
    }
  }
}
