// How far a player has come with puzzles. It is one of the settings, as JSON.

/** @import { Library } from "./library.js" */
import { fieldsOf, isCount, parseJson } from "./profile.js";

export const STAGES = 5;
/** A puzzle solved cleanly earns a point, and one that was not loses one. */
const POINTS_A_STAGE = 3;
const DAY_MS = 86_400_000;

/**
 * @typedef {object} Progress
 * @property {number} solved
 * @property {Record<string, number>} points by variant
 * @property {number} day the last on which a puzzle was solved
 * @property {number} streak the days in a row up to that one
 * @property {number} longest
 * @property {number} dailyDay
 * @property {string} daily that day's moves: `+` right, `-` wrong, `?` shown, and `.` once it is solved
 * @property {string[]} mined the ids of games that have no more to teach
 */

/** @type {(now: number) => number} days since 1970, by the date where the player is */
export const dayOf = (now) => Math.floor((now - new Date(now).getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {(day: number) => string} as in 2026-12-26 */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @type {(library: Library, text?: string) => Progress} whatever is damaged starts again from nothing */
export function readProgress(library, text = library.settings.progress) {
  const { points, daily, mined, ...rest } = fieldsOf(parseJson(text));
  /** @param {unknown} value */
  const count = (value) => (isCount(value) ? value : 0);
  const [solved, day, streak, longest, dailyDay] = ["solved", "day", "streak", "longest", "dailyDay"].map((name) =>
    count(rest[name]),
  );
  return {
    ...{ solved, day, streak, longest, dailyDay },
    points: Object.fromEntries(Object.entries(fieldsOf(points)).map(([variant, value]) => [variant, count(value)])),
    daily: typeof daily === "string" ? daily : "",
    mined: Array.isArray(mined) ? mined.filter((id) => library.game(id)) : [],
  };
}

/** @type {(library: Library, change: (progress: Progress) => Partial<Progress>) => Progress} */
export function changeProgress(library, change) {
  const before = readProgress(library);
  const after = { ...before, ...change(before) };
  library.set("progress", JSON.stringify(after));
  return after;
}

/** @type {(progress: Progress, variant: string) => number} from 1 */
export const stageOf = ({ points }, variant) => 1 + Math.floor((points[variant] ?? 0) / POINTS_A_STAGE);

/** @type {(progress: Progress, variant: string, gain: number) => Partial<Progress>} */
export const withPoints = ({ points }, variant, gain) => ({
  points: { ...points, [variant]: Math.min(Math.max((points[variant] ?? 0) + gain, 0), STAGES * POINTS_A_STAGE - 1) },
});

/** @type {(progress: Progress, today: number) => number} it stands until a whole day has gone by */
export const streakOf = ({ day, streak }, today) => (today - day > 1 ? 0 : streak);

/** @type {(progress: Progress, today: number) => Partial<Progress>} */
export function withSolved(progress, today) {
  const streak = streakOf(progress, today) + Number(today > progress.day);
  const [day, longest] = [Math.max(today, progress.day), Math.max(streak, progress.longest)];
  return { solved: progress.solved + 1, day, streak, longest };
}

/** @type {(one: Progress, other: Progress) => Progress} the further of the two in each respect, so that merging twice adds nothing */
export function mergeProgress(one, other) {
  const [later, earlier] = [one, other].sort((a, b) => b.day - a.day);
  const { day } = later;
  // Two streaks that meet are one.
  const streak = Math.max(later.streak, day - later.streak <= earlier.day ? earlier.streak + day - earlier.day : 0);
  const [{ dailyDay, daily }] = [one, other].sort((a, b) => b.dailyDay - a.dailyDay || b.daily.length - a.daily.length);
  const further = Object.entries(other.points).filter(([variant, points]) => points > (one.points[variant] ?? 0));
  return {
    ...one,
    ...{ day, streak, dailyDay, daily },
    solved: Math.max(one.solved, other.solved),
    longest: Math.max(one.longest, other.longest, streak),
    points: { ...one.points, ...Object.fromEntries(further) },
    mined: [...new Set([...one.mined, ...other.mined])],
  };
}
