// Runs the engine away from the page. Every request carries a record, which Rust replays.

/** @import { Level } from "./pkg/engine.js" */
import load, { Engine } from "./pkg/engine.js";

/** With loading and drawing, a reply then takes about a second. */
const THINKING = { ms: 900 };
const REVIEW_MS = { whole: 7000, leastPerMove: 30, mostPerMove: 300 };

/** @type {Engine} */
let engine;

/** @param {{ record: string, moves: number }} request */
function review({ record, moves }) {
  const { whole, leastPerMove, mostPerMove } = REVIEW_MS;
  const ms = Math.round(Math.min(Math.max(whole / moves, leastPerMove), mostPerMove));
  return engine.review(record, { ms }, (progress) => postMessage({ progress }));
}

const services = {
  /** @param {{ record: string, level: Level, seed: number }} request */
  choose: ({ record, level, seed }) => engine.choose(record, level, THINKING, seed),
  /** @param {{ record: string }} request */
  hint: ({ record }) => engine.hint(record, THINKING),
  /** @param {{ record: string }} request */
  values: ({ record }) => engine.values(record, THINKING),
  review,
  /** @param {{ record: string }} request */
  puzzleAt: ({ record }) => engine.puzzleAt(record),
  /** @param {{ variant: string, seed: number }} request */
  puzzle: ({ variant, seed }) => engine.puzzle(variant, seed),
};

/** @typedef {typeof services} Services */

const loaded = load().then(() => {
  engine = new Engine();
  postMessage({ loaded: true });
});

addEventListener("message", async ({ data: { service, request } }) => {
  try {
    await loaded;
    postMessage({ result: services[/** @type {keyof Services} */ (service)](request) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
// A failure to load is reported with the first request.
loaded.catch(() => {});
