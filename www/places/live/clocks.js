// The two clocks between one word from the server and the next. Only the server ends a game on time.

/** @import { Player, RoomState } from "../../pkg/tictactoe.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Services } from "../../services/browser.js" */

const HURRY_SECONDS = 10;

export class Clocks {
  /** @type {(number | null)[]} milliseconds for each seat, at `#at` */
  #left = [];
  #at = 0;
  /** @type {number | undefined} the seat whose time is going down */
  #running;
  #turnBegan = 0;
  /** @type {number | undefined} when one's own clock stopped, while the move is on its way */
  #pressedAt;
  #now;

  /**
   * @param {() => number} now
   * @param {RoomState} state
   * @param {Player} turn
   */
  constructor(now, state, turn) {
    this.#now = now;
    this.set(state, turn, true);
  }

  /** @type {(state: RoomState, turn: Player, isNewTurn: boolean) => void} `turn` is in the server's game */
  set({ first, second, running, game }, turn, isNewTurn) {
    if (isNewTurn) this.release();
    if (this.#pressedAt !== undefined) return;
    [this.#left, this.#at] = [[first.left, second ? second.left : first.left], this.#now()];
    this.#running = running ? Number(turn !== game.side) : undefined;
    if (isNewTurn) this.#turnBegan = this.#at;
  }

  /** @returns {number} how long the player thought */
  press() {
    this.#pressedAt = this.#now();
    return Math.max(this.#pressedAt - this.#turnBegan, 0);
  }

  /** The move did not get through, so the time has been running after all. */
  release() {
    this.#pressedAt = undefined;
  }

  /** @param {number} seat */
  #ms(seat) {
    const left = this.#left[seat];
    const spent = (this.#pressedAt ?? this.#now()) - this.#at;
    return left === null || seat !== this.#running ? left : Math.max(left - spent, 0);
  }

  /** @param {number} seat */
  read(seat) {
    const ms = this.#ms(seat);
    if (ms === null) return undefined;
    const all = Math.ceil(ms / 1000);
    return { minutes: Math.floor(all / 60), seconds: all % 60, isLow: all <= HURRY_SECONDS };
  }

  /** @type {(pause: Services["pause"], warn: () => void) => Job | undefined} ends when a clock reads differently */
  tick(pause, warn) {
    const ms = this.#running === undefined || this.#pressedAt ? null : this.#ms(this.#running);
    if (!ms) return undefined;
    const next = Math.ceil(ms / 1000) - 1;
    return {
      key: `clock ${this.#at} ${next}`,
      async run(_, signal) {
        await pause(ms - next * 1000, signal);
        if (next === HURRY_SECONDS) warn();
      },
    };
  }
}
