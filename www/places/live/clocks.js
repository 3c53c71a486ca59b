// The two clocks between one word from the server and the next. Only the server ends a game on time.

/** @import { Player, RoomState } from "../../pkg/tictactoe.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Services } from "../../services/browser.js" */

/** @typedef {Partial<Record<"day" | "hour" | "minute" | "second", number>>} Duration the largest unit first */

const [SECOND, HOUR] = [1000, 3_600_000];
const HURRY_SECONDS = 10;

export class Clocks {
  /** @type {(number | null)[]} milliseconds for each seat, at `#at` */
  #left = [];
  #at = 0;
  /** @type {number | undefined} the seat whose time is going down */
  #running;
  #turnBegan = 0;
  #hasDays = false;
  #uptime;

  /**
   * @param {() => number} uptime not the date, which the player may set
   * @param {RoomState} state
   * @param {Player} turn
   */
  constructor(uptime, state, turn) {
    this.#uptime = uptime;
    this.set(state, turn, true);
  }

  /** @type {(state: RoomState, turn: Player, isNewTurn: boolean) => void} `turn` is in the server's game */
  set({ first, second, running, game, control }, turn, isNewTurn) {
    [this.#left, this.#at] = [[first.left, second ? second.left : first.left], this.#uptime()];
    this.#running = running ? Number(turn !== game.side) : undefined;
    this.#hasDays = control !== null && "days" in control;
    if (isNewTurn) this.#turnBegan = this.#at;
  }

  /** Until the next state, since the server has said that its time stands still. */
  stop() {
    [this.#left, this.#running] = [[this.#ms(0), this.#ms(1)], undefined];
  }

  /** How long this turn has been on the screen. The server forgives what it takes the move to get there. */
  get thought() {
    return Math.round(this.#uptime() - this.#turnBegan);
  }

  /** Whether a game of minutes is under way, which the player cannot look away from. */
  get isCountingMinutes() {
    return this.#running !== undefined && !this.#hasDays;
  }

  /** @param {number} seat */
  #ms(seat) {
    const left = this.#left[seat];
    return left === null || seat !== this.#running ? left : Math.max(left - (this.#uptime() - this.#at), 0);
  }

  /** The step by which a clock is shown to go down. @param {number} ms */
  #stepAt = (ms) => (this.#hasDays && ms > HOUR ? HOUR : SECOND);

  /** @type {(seat: number) => { left: Duration, isLow: boolean } | undefined} */
  read(seat) {
    const ms = this.#ms(seat);
    if (ms === null) return undefined;
    const step = this.#stepAt(ms);
    const all = Math.ceil(ms / step);
    if (step === HOUR) return { left: { day: Math.floor(all / 24), hour: all % 24 }, isLow: false };
    return { left: { minute: Math.floor(all / 60), second: all % 60 }, isLow: all <= HURRY_SECONDS };
  }

  /** @type {(pause: Services["pause"], warn: () => void) => Job | undefined} ends when a clock reads differently */
  tick(pause, warn) {
    const ms = this.#running === undefined ? null : this.#ms(this.#running);
    if (!ms) return undefined;
    const step = this.#stepAt(ms);
    const next = (Math.ceil(ms / step) - 1) * step;
    return {
      key: `clock ${this.#at} ${next}`,
      async run(_, signal) {
        await pause(ms - next, signal);
        if (next === HURRY_SECONDS * SECOND) warn();
      },
    };
  }
}

/** @type {(duration: Duration, locale: string, unitDisplay?: "long" | "narrow") => string[]} as in "2 days" and "3 hours" */
export function inWords(duration, locale, unitDisplay = "long") {
  const parts = Object.entries(duration);
  const shown = parts.some(([, count]) => count > 0) ? parts.filter(([, count]) => count > 0) : parts.slice(-1);
  return shown.map(([unit, count]) => count.toLocaleString(locale, { style: "unit", unit, unitDisplay }));
}
