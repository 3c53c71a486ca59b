// Every game's lessons, which games/ holds.

/** @typedef {import("../../games/game.js").Lesson & { variant: string }} Lesson */
import { GAMES } from "../../games/index.js";

/** @type {Lesson[]} */
export const LESSONS = Object.entries(GAMES).flatMap(([variant, { lessons }]) =>
  lessons.map((lesson) => ({ ...lesson, variant })),
);

/** @type {(variant: string) => Lesson[]} a custom game has those of Classic, or of Reverse */
export function lessonsOf(variant) {
  const own = LESSONS.filter((lesson) => lesson.variant === variant);
  return own.length > 0 ? own : lessonsOf(variant.includes("misere") ? "misere" : "classic");
}
