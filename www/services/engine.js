// Puts questions to the worker, one at a time. It is told to stop when an answer is no longer wanted,
// and replaced only if it fails or falls silent.

/** @import { Services } from "../worker.js" */
import { isUnavailable, unavailable } from "../app/unavailable.js";

const ATTEMPTS = 3;
/** How long the worker may be silent, in milliseconds. Each new attempt waits twice as long. */
const PATIENCE = { loading: 20_000, thinking: 2500 };
/** The worker is sound, and has tried twice already. */
const NO_NETWORK = unavailable();

/** @typedef {{ signal: AbortSignal, onProgress?: (news: never) => void }} Options */

export class EngineClient {
  #url;
  /** @type {Worker | undefined} */
  #worker;
  #loaded = false;
  #asked = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {URL} url the worker's script */
  constructor(url) {
    this.#url = url;
  }

  /**
   * Rejects with the signal's reason, as `unavailable` if no worker will answer, or with a fault of the engine's.
   * @template {keyof Services} Name
   * @param {Name} service
   * @param {Parameters<Services[Name]>[0]} request
   * @param {Options} options
   * @returns {Promise<ReturnType<Services[Name]>>}
   */
  ask(service, request, options) {
    const answer = this.#queue.then(async () => {
      for (let attempt = 0; ; attempt++) {
        options.signal.throwIfAborted();
        try {
          return await this.#attempt({ service, request }, options, 2 ** attempt);
        } catch (error) {
          if (error === options.signal.reason) this.#worker?.postMessage({ stop: true });
          if (error === options.signal.reason || error === NO_NETWORK) throw error;
          this.#discard();
          if (attempt + 1 === ATTEMPTS || !isUnavailable(error)) throw error;
        }
      }
    });
    this.#queue = Promise.allSettled([answer]);
    return /** @type {Promise<ReturnType<Services[Name]>>} */ (answer);
  }

  #start() {
    if (!this.#worker) {
      this.#worker = new Worker(this.#url, { type: "module" });
      this.#worker.addEventListener("error", (event) => {
        event.preventDefault();
        if (event.target === this.#worker) this.#discard();
      });
    }
    return this.#worker;
  }

  #discard() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#loaded = false;
  }

  /**
   * @param {object} message
   * @param {Options} options
   * @param {number} patience
   * @returns {Promise<unknown>}
   */
  #attempt(message, { signal, onProgress }, patience) {
    const worker = this.#start();
    const id = ++this.#asked;
    const finished = new AbortController();
    const until = { signal: finished.signal };
    let timer = 0;
    return new Promise((resolve, reject) => {
      const wait = () => {
        clearTimeout(timer);
        const silent = () => reject(unavailable());
        timer = setTimeout(silent, this.#loaded ? PATIENCE.thinking * patience : PATIENCE.loading);
      };
      /** @param {MessageEvent} event */
      const hear = ({ data }) => {
        this.#loaded = !data.loading;
        wait();
        if (data.id !== id) return;
        if ("result" in data) resolve(data.result);
        else if ("unavailable" in data) reject(unavailable());
        else if ("noNetwork" in data) reject(NO_NETWORK);
        else if ("fault" in data) reject(new Error(data.fault));
        else if ("progress" in data) onProgress?.(/** @type {never} */ (data.progress));
      };
      worker.addEventListener("message", hear, until);
      // A script that did not arrive gives a plain event, and one that threw gives its message.
      worker.addEventListener(
        "error",
        (event) => reject(event.message ? new Error(event.message) : unavailable()),
        until,
      );
      signal.addEventListener("abort", () => reject(signal.reason), until);
      worker.postMessage({ id, ...message });
      wait();
    }).finally(() => {
      clearTimeout(timer);
      finished.abort();
    });
  }
}
