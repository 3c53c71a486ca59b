// Runs the engine away from the page. Every request carries a record, which Rust replays.

/** @import { Level } from "./pkg/engine.js" */
import load, { Coach } from "./pkg/engine.js";

/** @type {Coach} */
let coach;

const services = {
  /** @param {{ record: string, level: Level, seed: number }} request */
  choose: ({ record, level, seed }) => coach.choose(record, level, seed),
  /** @param {{ record: string }} request */
  hint: ({ record }) => coach.hint(record),
  /** @param {{ record: string }} request */
  threats: ({ record }) => coach.threats(record),
  /** @param {{ record: string }} request */
  values: ({ record }) => coach.values(record),
  /** @param {{ record: string }} request */
  review: ({ record }) => coach.review(record, (progress) => postMessage({ progress })),
  /** @param {{ record: string }} request */
  puzzleAt: ({ record }) => coach.puzzleAt(record),
  /** @param {{ variant: string, seed: number }} request */
  puzzle: ({ variant, seed }) => coach.puzzle(variant, seed),
};

/** @typedef {typeof services} Services */

const loaded = load().then(
  () => {
    coach = new Coach();
    postMessage({ loaded: true });
  },
  (error) => console.warn(error),
);

addEventListener("message", async ({ data: { service, request } }) => {
  await loaded;
  if (!coach) return postMessage({ unavailable: true });
  try {
    postMessage({ result: services[/** @type {keyof Services} */ (service)](request) });
  } catch (error) {
    // Nothing here is expected to fail, so the page throws this again.
    postMessage({ fault: `${error}\n${error instanceof Error ? error.stack : ""}` });
  }
});
