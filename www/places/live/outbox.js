// A move or a resignation that the server has not acknowledged. Both are saved, since the tab may be closed first.

/** @import { App } from "../../app/app.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Unsent } from "./saved.js" */
import { unsentIn } from "./saved.js";

/** A move that takes longer to be acknowledged is said to be on its way. */
const SLOW_MS = 1000;

export class Outbox {
  /** @type {{ position: number, cell: string, isSlow?: boolean } | undefined} */
  #move;
  #app;
  #room;
  #connection;

  /**
   * @param {App} app
   * @param {string} room
   * @param {Connection} connection
   */
  constructor(app, room, connection) {
    this.#app = app;
    this.#room = room;
    this.#connection = connection;
  }

  /** The one that this tab is sending. */
  get move() {
    return this.#move;
  }

  /** Changes what is saved, and returns what was. @type {(change: Unsent) => Unsent} */
  #save(change) {
    const saved = unsentIn(this.#app.saves);
    const before = saved.get(this.#room) ?? {};
    const { move, hasResigned } = { ...before, ...change };
    saved.set(this.#room, move || hasResigned ? { move, hasResigned } : null);
    return before;
  }

  /** @type {(move: Required<Unsent>["move"], thought: number) => void} */
  sendMove(move, thought) {
    const { position, cell } = move;
    this.#move = { position, cell };
    this.#save({ move });
    this.#connection.keepSending(position, { type: "move", cell, thought });
  }

  /** The server has played the move, or refused it. */
  settleMove() {
    if (this.#move) this.takeSavedMove();
    this.#move = undefined;
    this.#connection.stopSending();
  }

  takeSavedMove = () => this.#save({ move: undefined }).move;

  noteResignation = () => void this.#save({ hasResigned: true });

  /** Whether one was waiting. It is never sent again, since the player may have thought better of it. */
  takeResignation = () => this.#save({ hasResigned: false }).hasResigned === true;

  /** @returns {Job | undefined} ends when the move has become slow */
  get job() {
    const move = this.#move;
    if (!move || move.isSlow) return undefined;
    return {
      key: `slow ${move.position}`,
      run: async (_, signal) => {
        await this.#app.services.pause(SLOW_MS, signal);
        move.isSlow = true;
      },
    };
  }
}
