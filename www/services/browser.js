// What the model needs from the browser.

/** @import { AskEngine } from "../app/jobs.js" */
/** @import { Part } from "../app/place.js" */
import { FILES } from "./files.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {object} Services
 * @property {Shelf} local
 * @property {Shelf} session
 * @property {boolean} isEmbedded this is embed.html, which stores nothing
 * @property {string | undefined} databaseName
 * @property {Pick<BroadcastChannel, "postMessage" | "onmessage">} channel to this page's other tabs
 * @property {() => number} now
 * @property {() => number} uptime in milliseconds; unlike `now`, it never jumps
 * @property {() => string} newId
 * @property {(step?: number) => number} seed
 * @property {(ms: number, signal?: AbortSignal) => Promise<void>} pause
 * @property {() => boolean} isHidden whether the tab is out of sight
 * @property {string} address the page's, for links
 * @property {(text: string) => Promise<boolean>} copy
 * @property {(url: string) => Promise<"shared" | "cancelled" | "unavailable">} share
 * @property {typeof FILES} files
 * @property {{ fetch: typeof fetch, socket: (url: string) => WebSocket }} network
 * @property {(part: Part) => Promise<any>} load
 * @property {AskEngine} ask
 * @property {import("../languages/language.js").Language} language
 */

/** `?seed=N` in the address makes the computer's choices repeatable. */
const fixedSeed = /^\d{1,9}$/.exec(new URLSearchParams(location.search).get("seed") ?? "")?.[0];

const isEmbedded = "embedded" in document.documentElement.dataset;

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(attempt: Promise<void> | undefined) => Promise<string | undefined>} why it failed, if the browser lacks it or refuses */
async function failureOf(attempt) {
  try {
    await attempt;
    return attempt ? undefined : "NotSupportedError";
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return error.name;
  }
}

/** @type {Omit<Services, "load" | "ask" | "language">} */
export const BROWSER = {
  isEmbedded,
  local: new Shelf(() => (isEmbedded ? undefined : localStorage)),
  session: new Shelf(() => (isEmbedded ? undefined : sessionStorage)),
  databaseName: isEmbedded ? undefined : "tictactoe.saves",
  channel: new BroadcastChannel("tictactoe.saves"),
  now: () => Date.now(),
  uptime: () => performance.now(),
  // Ten letters and digits, which is 51 bits.
  newId: () =>
    [...crypto.getRandomValues(new Uint32Array(2))]
      .map((half) => half.toString(36).padStart(5, "0").slice(-5))
      .join(""),
  seed: (step = 0) => (fixedSeed ? Number(fixedSeed) + step : random()),
  async pause(ms, signal) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    signal?.throwIfAborted();
  },
  isHidden: () => document.hidden,
  address: location.origin + location.pathname,
  copy: async (text) => !(await failureOf(navigator.clipboard?.writeText(text))),
  async share(url) {
    const failure = await failureOf(navigator.share?.({ title: document.title, url }));
    return failure === "AbortError" ? "cancelled" : failure ? "unavailable" : "shared";
  },
  files: FILES,
  network: { fetch: fetch.bind(window), socket: (url) => new WebSocket(url) },
};
