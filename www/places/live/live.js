// A room on the board: the game as the server last sent it, with the player's own move shown while it is on its way.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Place } from "../../app/place.js" */
/** @import { Action, RoomState } from "../../pkg/tictactoe.js" */
/** @import { Connection, Listener, Trouble } from "./connection.js" */
/** @import { Rooms } from "./rooms.js" */
/** @import { Secret } from "./secret.js" */
import { lastMove, momentOf, refuseMove } from "../../app/narration.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { copy, offerLink } from "../../records/sending.js";
import { startGame } from "../play/seating.js";
import { buttonsFor } from "./buttons.js";
import { showChange, titleFor } from "./changes.js";
import { Clocks } from "./clocks.js";
import { keep, playersOf, positionOf, seatsIn } from "./keeping.js";
import { describeRoom, readClocks, scoreOf, termsOf } from "./narration.js";
import { Outbox } from "./outbox.js";
import { OwnName } from "./own-name.js";
import { keptUntilNote } from "./rows.js";
import { STAY_AWAKE } from "./wake-lock.js";

/**
 * @implements {Place}
 * @implements {Listener}
 */
export class Live {
  name = "live";
  /** @type {Trouble | undefined} */
  #problem;
  /** @type {"resign" | "leave" | undefined} what the player has been asked whether they mean */
  #question;
  /** @type {Place["title"]} what has happened since the tab was last in sight */
  #missed;
  #outbox;
  #now;
  /** The latest position. `#position` is another while the player looks back. */
  #latest;
  #position;

  /**
   * @param {App} app
   * @param {{ room: string, secret: Secret, connection: Connection, rooms: Rooms }} access
   * @param {RoomState} state
   */
  constructor(app, { room, secret, connection, rooms }, state) {
    this.app = app;
    this.room = room;
    this.secret = secret;
    this.connection = connection;
    this.rooms = rooms;
    this.address = `#live/${room}`;
    this.#now = state;
    this.#latest = this.#position = positionOf(state);
    this.rowKey = `room/${room}`;
    this.#outbox = new Outbox(app, room, connection);
    /** @type {OwnName} */
    this.ownName = new OwnName(this);
    this.clocks = new Clocks(app.services.uptime, state, this.#latest.snapshot.turn);
  }

  /** The tab cannot open the room's own sheets again until the room is there, so they are written here too. */
  write() {
    const { id = "", argument } = this.app.stack.sheet ?? {};
    const sheet = this.app.offered.get(id)?.command.place === this.name ? { id, argument } : undefined;
    return { room: this.room, record: this.#now.game.record, sheet };
  }

  /** All that the buttons and the words are made from. */
  get facts() {
    return {
      now: this.#now,
      latest: this.#latest,
      problem: this.#problem,
      question: this.#question,
      unacknowledged: this.#outbox.move,
    };
  }

  /** The room as the server last told of it. */
  get now() {
    return this.#now;
  }

  get position() {
    return this.#position;
  }

  get variant() {
    return this.#latest.snapshot.variant;
  }

  get gameId() {
    return this.#now.game.id;
  }

  get seats() {
    return this.#now.role ? seatsIn(this) : undefined;
  }

  /** Not until the server has said so. */
  get isOver() {
    return this.#latest.snapshot.status !== "playing" && !this.#outbox.move;
  }

  /** Whether this is one of the two players, with a game to finish. */
  get isPlaying() {
    return this.#now.role !== null && this.#now.second !== null && !this.isOver;
  }

  get isOwnTurn() {
    const { status, turn } = this.#latest.snapshot;
    return this.isPlaying && status === "playing" && turn === this.#now.game.side;
  }

  get acceptsMoves() {
    return this.isOwnTurn && this.#position === this.#latest && !this.#problem?.isFinal;
  }

  get hidesValues() {
    return this.#now.role !== null && !this.isOver;
  }

  /** @returns {Place["boxHint"]} */
  get boxHint() {
    const { asked, role, second } = this.#now;
    if (asked || this.#question) return "box.answer";
    if (!role) return second ? "box.watching" : "box.join";
    if (this.acceptsMoves || this.isOver) return undefined;
    return this.isPlaying && this.#latest.movers.length > 0 ? "box.live" : "box.watching";
  }

  /** @returns {Place["title"]} */
  get title() {
    return this.isOwnTurn ? "title.yourTurn" : this.#now.asked ? "title.asked" : this.#missed;
  }

  get buttons() {
    return buttonsFor(this);
  }

  get score() {
    return scoreOf(this);
  }

  /** @param {boolean} hasNews */
  describe = (hasNews) => describeRoom(this, hasNews);

  /** @param {Command} command */
  forbids({ id, isCoaching, place }) {
    // Another room would hide a clock that runs out in minutes.
    const leaves = place === "play" || (this.clocks.isCountingMinutes && ["enterRoom", "openSeatLink"].includes(id));
    return this.isPlaying && (isCoaching ? message("live.noCoach") : leaves && message("live.stay"));
  }

  /** @returns {(Job | undefined)[]} */
  jobs() {
    const app = this.app;
    const warn = () => this.isOwnTurn && app.announce(message("live.hurry"));
    return [
      this.ownName.job,
      this.clocks.tick(app.services.pause, warn),
      this.#outbox.job,
      this.isPlaying && this.clocks.isCountingMinutes && !app.services.isHidden() ? STAY_AWAKE : undefined,
    ];
  }

  catchUp() {
    if (!this.app.services.isHidden()) this.#missed = undefined;
    // Another tab may have taken a seat.
    this.connection.checkSecret();
  }

  /** Done first takes back a question or a look at an earlier move, and then asks before it leaves a game under way. */
  holds() {
    if (this.#question === "resign" || this.#position !== this.#latest) this.lookAt(undefined);
    else if (this.isPlaying && this.#latest.movers.length > 0 && !this.#question && !this.#problem?.isFinal)
      this.#ask("leave");
    else return false;
    return true;
  }

  close() {
    this.connection.close();
    const unsent = this.#outbox.move && message("live.mayBeUnsent", { cell: this.#outbox.move.cell });
    const isKept = this.#now.role && !this.isOver && this.secret.isKept;
    const hasClock = this.isPlaying && this.#now.control !== null && this.#latest.movers.length > 0;
    const warning = hasClock ? message("live.clockGoesOn") : isKept && this.keptUntil;
    return [message(isKept ? "live.leftSeat" : "live.left"), unsent, warning];
  }

  get keptUntil() {
    return keptUntilNote(this.#now.keptUntil, this.app.services.language.locale);
  }

  arrive() {
    const app = this.app;
    const { second, role, position, game } = this.#now;
    keep(this);
    app.saves.setRemoved(this.rowKey, false);
    if (this.isPlaying) app.stack.returnTo(this);
    if (app.top !== this) return;
    const unsent = this.#outbox.takeSavedMove();
    const isLost = unsent?.record !== undefined && !`${game.record} `.startsWith(`${unsent.record} `);
    if (unsent?.position === position && this.isOwnTurn) this.move(unsent.cell);
    const played = this.#latest.movers.length;
    app.announce(
      this.#resignationNews(),
      isLost && !this.#outbox.move && message("live.moveLost"),
      // The host may have changed them since this player last looked, and no clock has run yet.
      ...(second && played < 2 ? termsOf(this) : []),
      played > 0 && lastMove(this.#latest),
      second && !role && message("live.watching"),
    );
  }

  /** The first state on a socket comes after all that an earlier socket delivered. */
  #resignationNews = () => this.#outbox.takeResignation() && this.isPlaying && message("live.notResigned");

  /** @param {"resign" | "leave"} question */
  #ask(question) {
    this.#question = question;
    this.app.announce();
  }

  /** @param {number | undefined} played how many moves to show, or else all */
  lookAt(played) {
    const isLatest = played === undefined || played >= this.#latest.movers.length;
    [this.#position, this.#question] = [
      isLatest ? this.#latest : rules.positionAt(this.#latest.record, played),
      undefined,
    ];
    this.app.announce(played !== undefined && lastMove(this.#position));
  }

  /** @param {Action} action */
  act(action) {
    // The server takes a page's requests in order, so it will have had the move.
    const isSent = this.connection.act(this.#now.position + (this.#outbox.move ? 1 : 0), action);
    this.app.stack.returnTo(this);
    this.lookAt(undefined);
    if (!isSent) this.app.decline(message("live.notSent"));
    else if (action.type === "resign" && this.isPlaying) this.#outbox.noteResignation();
  }

  /** @param {string} coordinate */
  move(coordinate) {
    const app = this.app;
    const { role, second, position } = this.#now;
    /** @type {import("../../languages/language.js").Id | undefined} */
    let cause;
    if (this.#problem?.isFinal) cause = "live.notSent";
    else if (role === null) cause = second ? "live.notSeated" : "live.joinFirst";
    else if (second === null) cause = "live.noFriendYet";
    else if (this.#position !== this.#latest) cause = "live.lookedBack";
    else if (!this.isOwnTurn)
      cause = this.#latest.snapshot.status === "playing" ? "refusal.notYourTurn" : "refusal.gameOver";
    this.lookAt(undefined);
    if (cause) return app.decline(message(cause));
    const next = rules.positionAfter(this.#latest.record, coordinate);
    if ("refusal" in next) return refuseMove(app, next.refusal);
    const [cell] = next.snapshot.moves.slice(-1);
    this.#latest = this.#position = next;
    this.#outbox.sendMove({ position, cell, record: next.record }, this.clocks.thought);
    app.celebrate(momentOf(next, this.#now.game.side));
    app.announce(lastMove(next));
  }

  join() {
    if (this.#now.role) return this.app.announce(message("live.seated"));
    this.act({ type: "join", person: playersOf(this)[0], name: this.ownName.text });
  }

  /** @param {boolean} isAsking the button asks once more, and a second press takes the question back */
  resign(isAsking) {
    if (!isAsking) this.act({ type: "resign" });
    else if (this.#question) this.lookAt(undefined);
    else this.#ask("resign");
  }

  accept() {
    const { asked } = this.#now;
    if (this.#question) this.app.perform(this.#question);
    else this.act(asked?.rematch ? { type: "rematch", variant: asked.rematch } : { type: "accept" });
  }

  decline() {
    if (this.#question) this.lookAt(undefined);
    else this.act({ type: "decline" });
  }

  /** @param {string} variant */
  offerGame = (variant) => this.act({ type: "rematch", variant });

  /** @param {string} variant */
  start(variant) {
    if (this.#now.role === null) return startGame(this.app.play, variant);
    const board = rules.emptyBoard(variant);
    if ("refusal" in board) this.app.refuse(board.refusal);
    else if (this.isOver) this.offerGame(variant);
    else if (this.#latest.movers.length > 0 || (this.isPlaying && board.record === this.#latest.record))
      this.app.decline(message("live.stay"));
    else this.act({ type: "variant", variant });
  }

  /** @param {string} choice "X", "O", or a clock as JSON */
  chooseTerms(choice) {
    if (choice === "X" || choice === "O") this.act({ type: "starter", host: choice === "X" });
    else this.act({ type: "clock", control: JSON.parse(choice) });
  }

  get seatLink() {
    return this.rooms.seatLink(this.room, this.secret.read());
  }

  copySeatLink = () =>
    copy(this.app, this.seatLink, "link.copied", "link.copyByHand", [message("device.warning"), message("device.how")]);

  readClocks = () => this.app.tell(message("live.clockTitle"), ...readClocks(this));

  /** @param {"copy" | "share"} how */
  offerLink = (how) =>
    offerLink(this.app, how, this.rooms.invitation(this.room), [
      message(this.#now.second ? "live.toWatch" : "live.toJoin"),
    ]);

  /** @type {Listener["state"]} */
  state(state, isNewSocket) {
    const [app, before] = [this.app, this.facts];
    [this.#now, this.#problem] = [state, undefined];
    if (before.problem) this.ownName.sendAgain();
    const hasMovedOn = state.position !== before.now.position || state.role !== before.now.role;
    if (hasMovedOn) this.#settle();
    const keepsTitle = this.#missed === "title.over" && this.isOver;
    if (app.services.isHidden() && !keepsTitle) this.#missed = titleFor(this, before) ?? this.#missed;
    keep(this);
    this.clocks.set(state, (this.#outbox.move ? positionOf(state) : this.#latest).snapshot.turn, hasMovedOn);
    showChange(this, before, (isNewSocket || this.isOver) && this.#resignationNews());
    app.update();
  }

  /** @type {Listener["refused"]} */
  refused(reason, move) {
    if (move === this.#outbox.move?.position) this.#settle();
    // A spare copy of a move that has had its answer.
    else if (move !== null) return;
    else this.#outbox.takeResignation();
    this.app.announce(reason);
    this.app.update();
  }

  /** @param {Trouble} problem */
  trouble(problem) {
    // A reason stands until there is another, or the socket is back.
    if (this.#problem && (!problem.reason || problem.reason.id === this.#problem.reason?.id)) return;
    this.#problem = problem;
    if (problem.reason?.id === "live.restarting") this.clocks.stop();
    if (this.app.top === this) this.app.announce();
    this.app.update();
  }

  /** Shows the server's game, with nothing over it. */
  #settle() {
    this.#question = undefined;
    this.#outbox.settleMove();
    this.#latest = this.#position = positionOf(this.#now);
  }
}
