// What the model needs from the browser, apart from the engine.

/** @import { Services } from "../model/table.js" */
import { Shelf } from "./storage.js";

/** `?seed=N` in the address makes the computer's choices repeatable. */
const fixedSeed = /^\d{1,9}$/.exec(new URLSearchParams(location.search).get("seed") ?? "")?.[0];

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Whether the browser did as asked, or else the name of its refusal.
 * @type {(attempt: Promise<void> | undefined) => Promise<string>}
 */
async function outcomeOf(attempt) {
  try {
    await attempt;
    return attempt ? "done" : "absent";
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return error.name;
  }
}

/** @type {Omit<Services, "extras">} */
export const BROWSER = {
  local: new Shelf(() => localStorage),
  session: new Shelf(() => sessionStorage),
  now: () => Date.now(),
  newId: () => random().toString(36) + random().toString(36),
  seed: (step = 0) => (fixedSeed ? Number(fixedSeed) + step : random()),
  async pause(ms, signal) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    signal.throwIfAborted();
  },
  address: location.origin + location.pathname,
  copy: async (text) => (await outcomeOf(navigator.clipboard?.writeText(text))) === "done",
  share: async (url) => (await outcomeOf(navigator.share?.({ title: document.title, url }))) === "done",
};
