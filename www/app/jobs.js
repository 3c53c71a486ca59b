// Work that takes time. The model lists the jobs that it wants now; any other is called off, and
// one that failed starts again with the next command.

/** @import { Id } from "../languages/language.js" */
/** @import { Services } from "../worker.js" */
import { isUnavailable } from "./unavailable.js";

/**
 * @typedef {<Name extends keyof Services>(
 *   service: Name, request: Parameters<Services[Name]>[0], onProgress?: (news: never) => void,
 * ) => Promise<ReturnType<Services[Name]>>} Ask
 *
 * @typedef {<Name extends keyof Services>(
 *   service: Name, request: Parameters<Services[Name]>[0],
 *   options: { signal: AbortSignal, onProgress?: (news: never) => void },
 * ) => Promise<ReturnType<Services[Name]>>} AskEngine
 *
 * @typedef {object} Job
 * @property {string} key jobs with one key are the same job
 * @property {(ask: Ask, signal: AbortSignal) => Promise<void>} run changes the model, so that it is wanted no more
 * @property {boolean} [isLong] it keeps the engine busy, so it waits while another job is wanted
 * @property {Id} [failure] what to say if something is out of reach, where that is not the engine
 */

export class Jobs {
  /** @type {Map<string, AbortController>} */
  #running = new Map();
  #ask;
  #report;

  /**
   * @param {AskEngine} ask
   * @param {{ done: (job: Job) => void, failed: (job: Job) => void }} report
   */
  constructor(ask, report) {
    this.#ask = ask;
    this.#report = report;
  }

  /** @param {Job[]} listed */
  keep(listed) {
    const wanted = listed.filter((job) => !job.isLong || listed.length === 1);
    for (const [key, running] of this.#running) {
      if (wanted.some((job) => job.key === key)) continue;
      running.abort();
      this.#running.delete(key);
    }
    for (const job of wanted) if (!this.#running.has(job.key)) this.#start(job);
  }

  /** @param {Job} job */
  async #start(job) {
    const running = new AbortController();
    const { signal } = running;
    this.#running.set(job.key, running);
    try {
      // A job starts after the command that wanted it, and so never runs inside one.
      await undefined;
      signal.throwIfAborted();
      await job.run((service, request, onProgress) => this.#ask(service, request, { signal, onProgress }), signal);
    } catch (error) {
      if (error !== signal.reason && !isUnavailable(error)) throw error;
      if (!signal.aborted) this.#report.failed(job);
      return;
    } finally {
      if (!signal.aborted) this.#running.delete(job.key);
    }
    this.#report.done(job);
  }
}
