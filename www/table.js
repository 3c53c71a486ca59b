// Shows the session on the page, and tells the player what changed.

/** @import { Snapshot } from "./pkg/tictactoe.js" */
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
 * Something that borrows the board, as practice does. The session waits untouched behind it.
 * @typedef {object} Guest
 * @property {Snapshot} snapshot
 * @property {(coordinate: string) => boolean} play whether the move was legal
 */

/** Fires "change" after each render, for whatever follows the game. */
export class Table extends EventTarget {
  board = new BoardView();
  /** @type {Guest | undefined} */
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

  /**
   * Plays a person's move, or says why not.
   * @param {string} coordinate
   * @returns {boolean} whether it was played
   */
  play(coordinate) {
    const { session, guest } = this;
    if (guest) return guest.play(coordinate);
    if (session.isComputersTurn) {
      this.announce("Wait for your turn.");
      return false;
    }
    const result = session.play(coordinate);
    if (result.ok) this.show(lastMove(session.snapshot));
    else refuse(result.message);
    return result.ok;
  }

  /**
   * Draws the session's game, in place of any guest.
   * @param {string} news what just happened
   */
  show(news = "") {
    this.guest = undefined;
    this.render();
    this.announce(news);
  }

  render() {
    const { snapshot, board } = this;
    board.render(snapshot, this.guest !== undefined || !this.session.isComputersTurn);
    const last = snapshot.moves.at(-1);
    if (last) board.reveal(last);
    renderControls(this.session, this.store, snapshot);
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
      say(headline(snapshot), joined(news, situation(snapshot), versus && decided && winner), { player, note });
    }
  }
}
