// The two clocks between one word from the server and the next. Only the server ends a game on time.

/** @import { RoomState, View } from "../../pkg/tictactoe.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Services } from "../table.js" */

const HURRY_SECONDS = 10;

export class Clocks {
  /** @type {(number | null)[]} milliseconds for each seat, at `#at` */
  #left = [];
  #at = 0;
  /** @type {number | undefined} the seat whose time is going down */
  #running;
  #turnBegan = 0;
  #isPressed = false;
  #now;

  /**
   * @param {() => number} now
   * @param {RoomState} state
   * @param {View} view
   */
  constructor(now, state, view) {
    this.#now = now;
    this.set(state, view, true);
  }

  /** @type {(state: RoomState, view: View, isNewTurn: boolean) => void} */
  set({ first, second, running }, { snapshot, side, mover, awaited }, isNewTurn) {
    // One's own clock stays stopped while the move is on its way.
    this.#isPressed &&= !isNewTurn && !(mover === "here" && awaited);
    if (this.#isPressed) return;
    [this.#left, this.#at] = [[first.left, second ? second.left : first.left], this.#now()];
    this.#running = running ? Number(snapshot.turn !== side) : undefined;
    if (isNewTurn) this.#turnBegan = this.#at;
  }

  /** @returns {number} how long the player thought */
  press() {
    [this.#left, this.#at] = [[this.#ms(0), this.#ms(1)], this.#now()];
    [this.#running, this.#isPressed] = [undefined, true];
    return Math.max(this.#at - this.#turnBegan, 0);
  }

  /** @param {number} seat */
  #ms(seat) {
    const left = this.#left[seat];
    return left === null || seat !== this.#running ? left : Math.max(left - (this.#now() - this.#at), 0);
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
    const ms = this.#running === undefined ? null : this.#ms(this.#running);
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
