// Where the computer's choices get their variety. `?seed=N` in the address makes them repeatable.

const fixed = /^\d{1,9}$/.exec(new URLSearchParams(location.search).get("seed") ?? "")?.[0];

/** @param {number} [step] tells apart the seeds of one series */
export const seed = (step = 0) => (fixed ? Number(fixed) + step : crypto.getRandomValues(new Uint32Array(1))[0]);
