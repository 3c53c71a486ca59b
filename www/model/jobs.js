// Work for the engine. The model lists the jobs that it wants now; any other is called off, and
// one that failed starts again with the next command.

/** @import { Services } from "../worker.js" */
/** @import { Extras } from "./table.js" */
import { isUnavailable } from "../unavailable.js";

/**
 * @typedef {<Name extends keyof Services>(
 *   service: Name, request: Parameters<Services[Name]>[0], onProgress?: (news: never) => void,
 * ) => Promise<ReturnType<Services[Name]>>} Ask
 *
 * @typedef {object} Job
 * @property {string} key jobs with one key are the same job
 * @property {boolean} [isPart] it waits for a part of the page, and not for the engine
 * @property {(ask: Ask, signal: AbortSignal) => Promise<void>} run changes the model, so that it is wanted no more
 */

export class Jobs {
  /** @type {Map<string, AbortController>} */
  #running = new Map();
  #extras;
  #report;

  /**
   * @param {() => Promise<Extras>} extras
   * @param {{ done: () => void, failed: (job: Job) => void }} report
   */
  constructor(extras, report) {
    this.#extras = extras;
    this.#report = report;
  }

  /** @param {Job[]} wanted */
  keep(wanted) {
    for (const [key, running] of this.#running) {
      if (wanted.some((job) => job.key === key)) continue;
      running.abort();
      this.#running.delete(key);
    }
    for (const job of wanted) if (!this.#running.has(job.key)) this.#start(job);
  }

  /** @param {Job} job */
  async #start(job) {
    const { key, run } = job;
    const running = new AbortController();
    const { signal } = running;
    this.#running.set(key, running);
    try {
      const extras = await this.#extras();
      signal.throwIfAborted();
      await run((service, request, onProgress) => extras.ask(service, request, { signal, onProgress }), signal);
    } catch (error) {
      if (error !== signal.reason && !isUnavailable(error)) throw error;
      if (!signal.aborted) this.#report.failed(job);
      return;
    } finally {
      if (!signal.aborted) this.#running.delete(key);
    }
    this.#report.done();
  }
}
