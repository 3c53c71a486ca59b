/** @import { Job } from "../../app/jobs.js" */

/** Keeps the screen on for as long as it is wanted. A browser lets go of the lock when its tab is hidden. @type {Job} */
export const STAY_AWAKE = {
  key: "stay awake",
  async run(_, signal) {
    const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
    // It is missing without HTTPS, and a device that is saving power refuses it.
    const lock = await globalThis.navigator?.wakeLock?.request("screen").catch(() => undefined);
    await ended;
    await lock?.release();
    signal.throwIfAborted();
  },
};
