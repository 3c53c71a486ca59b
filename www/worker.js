// Runs the engine away from the page. Every request carries a record, which Rust replays.

/** @import { Level } from "./pkg/engine.js" */
import load, { Engine, Game } from "./pkg/engine.js";

/** With loading and drawing, a reply then takes about a second. */
const THINKING = { ms: 900 };
const REVIEW_MS = { whole: 7000, leastPerMove: 30, mostPerMove: 300 };

/** @type {Engine} */
let engine;

/**
 * @template T
 * @param {string} record
 * @param {(game: Game) => T} use
 */
function withGame(record, use) {
  const game = Game.fromRecord(record);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** @param {Game} game */
function review(game) {
  const { whole, leastPerMove, mostPerMove } = REVIEW_MS;
  const ms = Math.round(Math.min(Math.max(whole / game.snapshot().moves.length, leastPerMove), mostPerMove));
  return engine.review(game, { ms }, (progress) => postMessage({ progress }));
}

const services = {
  /** @param {{ record: string, level: Level, seed: number }} request */
  choose: ({ record, level, seed }) => withGame(record, (game) => engine.choose(game, level, THINKING, seed)),
  /** @param {{ record: string }} request */
  hint: ({ record }) => withGame(record, (game) => engine.hint(game, THINKING)),
  /** @param {{ record: string }} request */
  values: ({ record }) => withGame(record, (game) => engine.values(game, THINKING)),
  /** @param {{ record: string }} request */
  review: ({ record }) => withGame(record, review),
  /** @param {{ record: string }} request */
  pose: ({ record }) => withGame(record, (game) => engine.pose(game)),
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
