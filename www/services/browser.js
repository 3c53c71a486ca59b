// What the model needs from the browser, apart from the engine.

/** @import { Services } from "../model/table.js" */
import { Shelf } from "./storage.js";

/** `?seed=N` in the address makes the computer's choices repeatable. */
const fixedSeed = /^\d{1,9}$/.exec(new URLSearchParams(location.search).get("seed") ?? "")?.[0];

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(attempt: Promise<void> | undefined) => Promise<boolean>} false if the browser lacks it, or refuses */
async function succeeds(attempt) {
  try {
    await attempt;
    return attempt !== undefined;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return false;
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
    signal?.throwIfAborted();
  },
  address: location.origin + location.pathname,
  copy: (text) => succeeds(navigator.clipboard?.writeText(text)),
  share: (url) => succeeds(navigator.share?.({ title: document.title, url })),
};
