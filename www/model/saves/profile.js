// What is saved beside the games: settings, and the points of games that are no longer kept.
// Any two profiles merge, in either order and any number of times, with nothing lost or doubled.

/** @import { Game } from "../../pkg/tictactoe.js" */

/**
 * @typedef {[first: number, ties: number, second: number]} Score
 * @typedef {[value: boolean | string, at: number]} Dated
 *
 * @typedef {object} Fields
 * @property {Record<string, Dated>} settings
 * @property {Record<string, Score>} carried the totals of a version 1 save, by score
 * @property {Record<string, string>} retired the ids of games, by their score and column
 *
 * @typedef {Fields & { id: string, text: string }} Profile
 */

/** No game's id has a colon. */
export const PROFILE = ":profile";

/** @type {(value: unknown) => Record<string, unknown>} */
export const fieldsOf = (value) => (typeof value === "object" && value !== null ? { ...value } : {});

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(value: unknown) => boolean} */
export const isScore = (value) => Array.isArray(value) && value.length === 3 && value.every(isCount);

/** @type {(value: unknown) => boolean} */
const isDated = (value) => Array.isArray(value) && ["boolean", "string"].includes(typeof value[0]) && isCount(value[1]);

/** @type {(text: string) => unknown} undefined if it is not JSON */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

/** @type {(fields: Partial<Fields>) => Profile} */
export function profileOf({ settings = {}, carried = {}, retired = {} }) {
  return { id: PROFILE, text: JSON.stringify({ settings, carried, retired }), settings, carried, retired };
}

/** @type {(text: string) => Profile | null} */
export function readProfile(text) {
  const { settings, carried, retired } = fieldsOf(parseJson(text));
  /** @type {(field: unknown, test: (value: unknown) => boolean) => boolean} */
  const holds = (field, test) => field instanceof Object && Object.values(field).every(test);
  const isSound = holds(settings, isDated) && holds(carried, isScore) && holds(retired, (ids) => ids === `${ids}`);
  return isSound ? { ...profileOf(/** @type {Fields} */ ({ settings, carried, retired })), text } : null;
}

/** @type {(one: Profile, other: Profile) => Profile} */
export function mergeProfiles(one, other) {
  /** @type {<T>(ours: Record<string, T>, theirs: Record<string, T>, pick: (a: T, b: T) => T) => Record<string, T>} */
  const union = (ours, theirs, pick) => {
    const shared = Object.keys(ours).filter((key) => Object.hasOwn(theirs, key));
    return { ...theirs, ...ours, ...Object.fromEntries(shared.map((key) => [key, pick(ours[key], theirs[key])])) };
  };
  return profileOf({
    settings: union(one.settings, other.settings, (a, b) => (b[1] > a[1] ? b : a)),
    carried: union(one.carried, other.carried, (a, b) => /** @type {Score} */ (a.map((n, i) => Math.max(n, b[i])))),
    retired: union(one.retired, other.retired, (a, b) => [...new Set(`${b} ${a}`.split(" "))].join(" ")),
  });
}

/** @type {(game: Game) => Profile} what must outlive a game */
export const remainsOf = ({ id, point }) =>
  profileOf({ retired: point ? { [`${point.score} ${point.column}`]: id } : {} });

/**
 * Every score. A game's id counts once, even if a tab has saved the game again since it was retired.
 * @param {Profile} profile
 * @param {Game[]} games
 * @returns {Record<string, Score | undefined>}
 */
export function countScores({ carried, retired }, games) {
  /** @type {Map<string, string>} */
  const points = new Map();
  for (const { id, point } of games) if (point) points.set(id, `${point.score} ${point.column}`);
  for (const point of Object.keys(retired).sort()) for (const id of retired[point].split(" ")) points.set(id, point);
  const scores = structuredClone(carried);
  for (const point of points.values()) {
    const [name, column] = point.split(" ");
    scores[name] ??= [0, 0, 0];
    scores[name][Number(column)]++;
  }
  return scores;
}
