// Runs the engine away from the page. A request carries its whole game, which Rust replays. The engine
// thinks a step at a time, and any new message stops it: so it never has to be thrown away.

/** @import { Level, Task, Work } from "./pkg/engine.js" */
import load, { Coach } from "./pkg/engine.js";

/** @type {Coach} */
let coach;

/** @typedef {(news: unknown) => void} Progress */

const services = {
  /** @param {{ record: string, level: Level, seed: number, outcomes: ("win" | "tie" | "loss")[] }} request */
  choose: ({ record, level, seed, outcomes }) => coach.choose(record, level, seed, outcomes),
  /** @param {{ record: string }} request */
  hint: ({ record }) => coach.hint(record),
  /** @param {{ record: string }} request */
  threats: ({ record }) => coach.threats(record),
  /** @param {{ record: string }} request */
  values: ({ record }) => coach.values(record),
  /** @param {{ record: string }} request @param {Progress} progress */
  candidates: ({ record }, progress) => coach.candidates(record, progress),
  /** @param {{ record: string }} request @param {Progress} progress */
  review: ({ record }, progress) => coach.review(record, progress),
  /** @param {{ variant: string, seed: number, stage: number, seen: string[], first?: "win" | "block" }} request */
  puzzle: ({ variant, seed, stage, seen, first }) => coach.puzzle(variant, seed, stage, seen, first),
  /** @param {{ record: string }} request */
  task: ({ record }) => coach.task(record),
  /** @param {{ record: string, side: string }} request */
  missed: ({ record, side }) => coach.missed(record, side),
  /** @param {{ record: string, kind: Task["kind"] }} request */
  attempt: ({ record, kind }) => coach.attempt(record, kind),
  /** @param {{ record: string }} request */
  defend: ({ record }) => coach.defend(record),
  /** @param {{ record: string }} request */
  danger: ({ record }) => coach.danger(record),
  /** @param {{ variant: string, seed: number }} request */
  fairStart: ({ variant, seed }) => coach.fairStart(variant, seed),
  /** @param {{ record: string, aim: string, symmetry: number }} request */
  drill: ({ record, aim, symmetry }) => coach.drill(record, aim, symmetry),
  /** @param {{ record: string, aim: string }} request */
  punish: ({ record, aim }) => coach.punish(record, aim),
  /** @param {{ record: string, aim: string, seed: number }} request */
  setTrap: ({ record, aim, seed }) => coach.setTrap(record, aim, seed),
  /** @param {{ record: string, loser: string, aims: string[] }} request */
  lastMissed: ({ record, loser, aims }) => coach.lastMissed(record, loser, aims),
  /** @param {{ source: string | Uint8Array, id: string, now: number, index: number, isExact?: boolean }} request */
  readRecord: ({ source, id, now, index, isExact }) => coach.readRecord(source, id, now, index, isExact),
  /** @param {{ records: string[], study?: string, format: string }} request */
  writeRecord: ({ records, study, format }) => coach.writeRecord(records, study, format),
};

/**
 * @typedef {typeof services} Working
 * @typedef {{ [Name in keyof Working]:
 *   (request: Parameters<Working[Name]>[0]) => Exclude<ReturnType<ReturnType<Working[Name]>["step"]>, undefined>
 * }} Services each one's request and its answer
 */

/**
 * Whether the network is now loaded. A faulty copy may be a cache's, so the second try goes past them.
 * @param {string} file
 * @param {AbortSignal} signal
 */
async function loadNetwork(file, signal) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    try {
      const response = await fetch(`networks/${file}`, { cache, signal });
      if (!response.ok) throw new Error(`The host answered ${response.status}.`);
      coach.loadNetwork(new Uint8Array(await response.arrayBuffer()));
      return true;
    } catch (error) {
      if (signal.aborted) break;
      console.warn(`${file}: ${error}`);
    }
  }
  return false;
}

const { port1: sender, port2: receiver } = new MessageChannel();

/** Lets any waiting message in. A timer would wait 4 ms, a fifth of each step. */
const listen = () =>
  new Promise((resolve) => {
    receiver.onmessage = resolve;
    sender.postMessage(null);
  });

/**
 * @param {Work<unknown>} work
 * @param {(message: object) => void} reply
 * @param {AbortSignal} signal
 * @returns {Promise<object>} the last message
 */
async function carryOut(work, reply, signal) {
  if (work.network) {
    reply({ loading: true });
    if (!(await loadNetwork(work.network, signal))) return { noNetwork: true };
  }
  for (let steps = 0; !signal.aborted; steps++) {
    // Silence is taken for a fault.
    if (steps % 10 === 0) reply({ thinking: true });
    const result = work.step();
    if (result !== undefined) return { result };
    await listen();
  }
  return { stopped: true };
}

/**
 * @param {{ service: keyof Working, request: never }} question
 * @param {(message: object) => void} reply
 * @param {AbortSignal} signal
 */
async function answer({ service, request }, reply, signal) {
  if (!coach) return reply({ unavailable: true });
  const work = services[service](request, (progress) => reply({ progress }));
  const ending = await carryOut(work, reply, signal);
  work.free();
  reply(ending);
}

/** Each question waits for the one before it to stop, and the first for the engine. */
let queue = load().then(
  () => {
    coach = new Coach();
  },
  (error) => console.warn(error),
);
let latest = new AbortController();

addEventListener("message", ({ data }) => {
  latest.abort();
  if (!data.service) return;
  latest = new AbortController();
  const { signal } = latest;
  /** @param {object} message */
  const reply = (message) => postMessage({ id: data.id, ...message });
  // Nothing here is expected to fail, so the page throws this again.
  /** @param {unknown} error */
  const fail = (error) => reply({ fault: `${error}\n${error instanceof Error ? error.stack : ""}` });
  queue = queue.then(() => answer(data, reply, signal).catch(fail));
});
