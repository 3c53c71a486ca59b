// A room on the board: what the server last said, and over that one's own move until it is acknowledged.

/** @import { Action, Game, Message, RoomState } from "../../pkg/tictactoe.js" */
/** @import { Connection, Listener, Trouble } from "../../services/connection.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Home, Marks, Mode, Table } from "../table.js" */
/** @import { Secret } from "./secrets.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { headline, lastMove, momentOf } from "../narration.js";
import { VERSION } from "../saves/copies.js";
import { buttonsFor } from "./buttons.js";
import { Clocks } from "./clocks.js";
import { commandsFor, WORDS } from "./commands.js";
import { describeRoom, newsOf, seatsOf, termsOf } from "./narration.js";
import { remember } from "./secrets.js";

/** This tab's move on its way, so that a reload sends it again. */
const MOVE_KEY = `tictactoe.${VERSION}.move`;

/** @param {RoomState} state */
function gameOf(state) {
  const game = rules.read(state.game);
  if (!game) throw new Error("The server's game is damaged.");
  return game;
}

/**
 * @implements {Home}
 * @implements {Listener}
 */
export class Live {
  /** @type {Marks} */
  marks = {};
  words = WORDS;
  topics = ["room", "live"];
  /** @type {Trouble | undefined} */
  problem;
  /** Resign has been pressed once. */
  isResigning = false;
  /** The player could claim the game, and has chosen not to. */
  isWaiting = false;
  /** @type {{ position: number, cell: string } | undefined} */
  unacknowledged;
  /** @type {string | undefined} */
  #nameSent;

  /**
   * @param {Table} table
   * @param {{ room: string, secret: Secret, connection: Connection, invitation: string }} way
   * @param {RoomState} state
   */
  constructor(table, { room, secret, connection, invitation }, state) {
    this.table = table;
    this.room = room;
    this.secret = secret;
    this.connection = connection;
    this.invitation = invitation;
    this.now = state;
    this.game = gameOf(state);
    /** The latest position. `view` is another while the player looks back. */
    this.latest = rules.view(this.game.text);
    this.view = this.latest;
    this.clocks = new Clocks(table.services.now, state, this.latest);
  }

  /** Not until the server has said so. */
  get isOver() {
    return this.latest.snapshot.status !== "playing" && !this.unacknowledged;
  }

  /** @returns {Mode["boxHint"]} */
  get boxHint() {
    const { now } = this;
    if (now.asked || this.isResigning) return "box.answer";
    if (now.mayClaim && !this.isWaiting) return "box.claim";
    if (!now.role) return now.second ? "box.watching" : "box.join";
    if (this.acceptsMoves || this.isOver) return undefined;
    return this.isPlaying ? "box.live" : "box.watching";
  }

  /** Whether this is one of the two players, with a game to finish. */
  get isPlaying() {
    return this.now.role !== null && this.now.second !== null && !this.isOver;
  }

  get isOwnTurn() {
    return this.isPlaying && this.latest.mover === "here" && this.latest.awaited;
  }

  get acceptsMoves() {
    return this.isOwnTurn && this.view === this.latest && !this.problem?.isFinal;
  }

  get commands() {
    return commandsFor(this);
  }

  get buttons() {
    return buttonsFor(this);
  }

  get seats() {
    return seatsOf(this);
  }

  /** @type {Mode["describe"]} */
  describe = (news = []) => describeRoom(this, news);

  /** @returns {(Job | undefined)[]} */
  jobs() {
    const { table, now } = this;
    const name = table.library.settings.firstName;
    const isRenamed =
      now.mayRename && !this.problem && table.sheet !== "room" && name !== (this.#nameSent ?? now.first.name);
    const rename = async () => {
      this.#nameSent = name;
      this.connection.act(now.position, { type: "name", name });
    };
    const warn = () => this.isOwnTurn && table.announce(message("live.hurry"));
    return [isRenamed ? { key: `name ${name}`, run: rename } : undefined, this.clocks.tick(table.services.pause, warn)];
  }

  arrive() {
    const { snapshot } = this.latest;
    const { table, now } = this;
    this.#save();
    const news = snapshot.moves.length > 0 ? [lastMove(snapshot)] : now.second ? termsOf(this) : [];
    table.announce(...news, now.second && !now.role && message("live.watching"));
    const [room, position, cell] = table.services.session.get(MOVE_KEY)?.split(" ") ?? [];
    if (room === this.room && Number(position) === now.position && this.isOwnTurn) this.move(cell);
  }

  leave() {
    this.table.services.session.remove(MOVE_KEY);
    this.connection.close();
  }

  /** @param {Action} action */
  act(action) {
    // The server takes a page's requests in order, so it will have had the move.
    const position = this.now.position + (this.unacknowledged ? 1 : 0);
    const isSent = this.connection.act(position, action);
    this.lookAt(undefined);
    this.table.announce(!isSent && message("live.notSent"));
    return isSent;
  }

  /** @type {(coordinate: string) => Message | undefined} why not, if it cannot be played */
  move(coordinate) {
    const game = rules.play(this.game.text, "here", coordinate, this.table.services.now());
    if ("refusal" in game) return game.refusal;
    this.#show(game);
    const [{ position }, [cell]] = [this.now, this.latest.snapshot.moves.slice(-1)];
    this.unacknowledged = { position, cell };
    this.table.services.session.set(MOVE_KEY, `${this.room} ${position} ${cell}`);
    this.connection.insist(position, { type: "move", cell, thought: this.clocks.press() });
    this.table.enter(this);
    this.table.moment = momentOf(this.latest);
    this.table.announce(lastMove(this.latest.snapshot));
  }

  /** @param {number | undefined} played how many moves to show, or else all */
  lookAt(played) {
    const isLatest = played === undefined || played >= this.latest.snapshot.moves.length;
    const view = isLatest ? this.latest : rules.view(rules.goTo(this.game.text, played, false, 0).text);
    if (view === this.view && this.table.mode === this) return;
    [this.view, this.marks] = [view, {}];
    this.table.enter(this);
  }

  /** @param {RoomState} state */
  state(state) {
    const { table, problem } = this;
    const [before, seen, sent, { id }] = [this.now, this.latest, this.unacknowledged, this.game];
    const said = JSON.stringify(this.describe());
    [this.now, this.problem] = [state, undefined];
    if (problem) this.#nameSent = undefined;
    const hasMovedOn = state.position !== before.position || state.role !== before.role;
    if (hasMovedOn) this.#settle();
    this.#save();
    this.clocks.set(state, this.unacknowledged ? rules.view(state.game) : this.latest, hasMovedOn);
    this.isWaiting &&= state.mayClaim;

    const { snapshot, record } = this.latest;
    const hasEnded = snapshot.status !== seen.snapshot.status;
    const hasChanged = hasEnded || record !== seen.record;
    if (table.mode !== this) {
      // The coach gives the board back for a game to play, a new game or a question, and otherwise only tells of the end.
      const isWanted = this.isPlaying || id !== this.game.id || (state.asked !== null && before.asked === null);
      if (isWanted) table.enter(this);
      else if (hasEnded) table.announce(headline(snapshot));
      if (!isWanted) return table.update();
    } else if (hasChanged) table.enter(this);

    const wasLost = sent !== undefined && hasMovedOn && snapshot.moves[seen.snapshot.moves.length - 1] !== sent.cell;
    const hasBegun = before.second === null && state.second !== null;
    const isNaming = table.sheet === "room" && table.library.settings.firstName !== state.first.name;
    if ((hasBegun || (hasChanged && this.isOwnTurn)) && !isNaming) table.sheet = undefined;
    if ((hasBegun || hasChanged) && !wasLost) table.moment = momentOf(this.latest);
    const news = [problem && message("live.back"), ...newsOf(this, before, seen, wasLost)];
    if (news.some(Boolean) || said !== JSON.stringify(this.describe())) table.announce(...news);
    table.update();
  }

  /** @type {Listener["refused"]} */
  refused(reason, move) {
    if (move === this.unacknowledged?.position) this.#settle();
    // A spare copy of a move that has had its answer.
    else if (move !== null) return;
    this.table.announce(reason);
    this.table.update();
  }

  /** @param {Trouble} problem */
  trouble(problem) {
    // A reason stands until there is another, or the socket is back.
    if (this.problem && (!problem.reason || problem.reason.id === this.problem.reason?.id)) return;
    this.problem = problem;
    this.clocks.release();
    if (this.table.mode === this) this.table.announce();
    this.table.update();
  }

  /** Shows the server's game, with nothing over it. */
  #settle() {
    this.unacknowledged = undefined;
    this.table.services.session.remove(MOVE_KEY);
    this.connection.settle();
    this.clocks.release();
    this.#show(gameOf(this.now));
  }

  /** @param {Game} game */
  #show(game) {
    [this.game, this.marks, this.isResigning] = [game, {}, false];
    this.latest = rules.view(game.text);
    this.view = this.latest;
  }

  #save() {
    const { library } = this.table;
    if (this.now.role === null) return;
    if (this.isOver && !library.game(this.game.id)) library.add(this.game);
    remember(library, this.room, this.isOver ? undefined : this.now.second ? "room" : "invitation");
  }
}
