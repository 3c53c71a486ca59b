const DAY_MS = 86_400_000;

/** @type {(now: number) => number} days since 1970, by the date where the player is */
export const dayOf = (now) => Math.floor((now - new Date(now).getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {(day: number) => string} as in 2026-12-26 */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);
