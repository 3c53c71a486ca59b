// Work for the engine that only matters until something newer replaces it.

import { reportEngineFailure } from "../panels/status.js";

export class Task {
  /** @type {AbortController | undefined} */
  #running;
  /** @type {string | undefined} */
  #subject;

  /**
   * Replaces any earlier work, unless that is still running on the same subject.
   * @param {string} subject
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(subject, work) {
    if (subject === this.#subject) return;
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    this.#subject = subject;
    try {
      await work(running.signal);
    } catch {
      if (!running.signal.aborted) reportEngineFailure();
    }
    if (this.#running === running) this.#subject = undefined;
  }

  cancel() {
    this.#running?.abort();
    this.#subject = undefined;
  }
}

/**
 * Long enough for a person to see one move before the next.
 * @param {AbortSignal} signal
 */
export async function pause(signal) {
  await new Promise((resolve) => setTimeout(resolve, 400));
  signal.throwIfAborted();
}
