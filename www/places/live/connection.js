// A socket to one room, which comes back by itself and notices when it has missed something.

/** @import { Action, Message, Notice, Request, RoomState } from "../../pkg/tictactoe.js" */

/**
 * @typedef {object} Listener
 * @property {(room: RoomState, isFirst: boolean) => void} state `isFirst` on each new socket
 * @property {(reason: Message, move: number | null) => void} refused
 * @property {(trouble: Trouble) => void} trouble it lasts until the next state
 *
 * @typedef {{ reason?: Message, isFinal: boolean }} Trouble
 */

/** The server speaks at least every four seconds. */
const SILENCE_MS = 10_000;
/** A socket may look open and be dead, as after a sleep. This is how long it has to answer. */
const ANSWER_MS = 4000;
const RESEND_MS = 2000;
const RETRY_MS = { first: 250, longest: 3000 };

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | null} of the latest state on this socket */
  #number = null;
  #failures = 0;
  #secretSent = "";
  /** @type {Request | undefined} */
  #unanswered;
  /** Either gives up on the socket, or opens the next. */
  #timer = 0;
  #resender = 0;
  #closing = new AbortController();
  #open;
  #secret;

  /**
   * @param {() => WebSocket} open
   * @param {() => string} secret
   * @param {Listener} listener
   */
  constructor(open, secret, listener) {
    this.#open = open;
    this.#secret = secret;
    this.listener = listener;
    // A socket that has slept may look open and be dead. There are no such events where the model runs alone.
    for (const type of ["online", "pageshow", "visibilitychange"])
      globalThis.addEventListener?.(type, () => document.hidden || this.wake(), { signal: this.#closing.signal });
    this.#connect();
  }

  /** @type {(position: number, action: Action) => boolean} false if there is no socket to send it on */
  act(position, action) {
    const isSent = this.#send({ type: "act", position, action });
    // Not every action changes the room, so an answer is asked for.
    if (isSent) this.wake();
    return isSent;
  }

  /** @type {(position: number, action: Action) => void} sends it again and again, until `stopSending` */
  keepSending(position, action) {
    this.stopSending();
    this.#unanswered = { type: "act", position, action };
    this.#resend();
    if (this.#number !== null) this.#expectWithin(ANSWER_MS);
    this.#resender = setInterval(() => this.#resend(), RESEND_MS);
  }

  stopSending() {
    this.#unanswered = undefined;
    clearInterval(this.#resender);
  }

  /** Makes sure of the socket, and of the state. */
  wake() {
    if (this.#send({ type: "seen", number: null })) this.#expectWithin(ANSWER_MS);
    else this.#connect();
  }

  /** Another tab may have taken a seat with a secret of its own. */
  checkSecret() {
    if (this.#socket && this.#secretSent !== this.#secret()) this.#connect();
  }

  close() {
    this.#closing.abort();
    this.stopSending();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = this.#open();
    this.#socket = socket;
    this.#secretSent = this.#secret();
    this.#expectWithin(SILENCE_MS);
    socket.onopen = () => this.#send({ type: "hello", secret: this.#secretSent });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
  }

  /** @param {Notice} notice */
  #receive(notice) {
    this.#expectWithin(SILENCE_MS);
    if (notice.type === "beat") this.#send({ type: "seen", number: this.#number });
    else if (notice.type === "refused") this.listener.refused(notice.reason, notice.move);
    else if (notice.type === "farewell") this.#lose(notice.reason, !notice.retry);
    else if (notice.number >= (this.#number ?? 0)) {
      const isFirst = this.#number === null;
      [this.#number, this.#failures] = [notice.number, 0];
      this.listener.state(notice.room, isFirst);
      if (isFirst) this.#resend();
    }
  }

  /** @type {(reason?: Message, isFinal?: boolean) => void} */
  #lose(reason, isFinal = false) {
    if (isFinal) this.close();
    else {
      this.#drop();
      // At random, so that a restarted server is not met by every page at once.
      const longest = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
      this.#after(longest * (0.5 + Math.random() / 2), () => this.#connect());
    }
    // A hiccup that the next try mends is not worth a word.
    if (reason || this.#failures > 1) this.listener.trouble({ reason, isFinal });
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    this.#after(ms, () => {
      this.#lose();
      this.listener.trouble({ isFinal: false });
    });
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#number] = [undefined, null];
  }

  #resend() {
    if (this.#unanswered && this.#number !== null) this.#send(this.#unanswered);
  }

  /** @param {Request} request */
  #send(request) {
    const socket = this.#socket;
    if (!socket || socket.readyState !== socket.OPEN) return false;
    socket.send(JSON.stringify(request));
    return true;
  }

  /** @type {(ms: number, then: () => void) => void} */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
