// The lessons. The engine finds each position's right moves from the lesson's aim, and turns the board at random.

/** @import { Id } from "../../languages/language.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id under which it is saved as learned
 * @property {string} variant
 * @property {Id} name which is also its task
 * @property {Id} idea one sentence
 * @property {string} aim "score N" or "hold N", as src/coach/drill.rs explains
 * @property {string} example moves, of which the last shows the idea
 * @property {string[]} positions the moves that lead to each
 * @property {boolean} [isPlayedOut] each position is played to the end, and a wrong move starts it again
 */

/** @type {Lesson[]} in the order that they are taken */
export const LESSONS = [
  {
    id: "line",
    variant: "classic",
    name: "lesson.line",
    idea: "idea.line",
    aim: "score 1",
    example: "A1 B1 A2 B2 A3",
    positions: ["B2 A1 B1 A2", "A1 A3 C1 B3", "B2 A2 A1 A3", "A2 B2 B1 A3 C2"],
  },
  {
    id: "block",
    variant: "classic",
    name: "lesson.block",
    idea: "idea.block",
    aim: "hold 2",
    example: "A1 B2 A2 A3",
    positions: ["B2 A1 B3", "A1 B2 C1", "B2 A2 C1", "A2 B2 C1 A1"],
  },
  {
    id: "fork",
    variant: "classic",
    name: "lesson.fork",
    idea: "idea.fork",
    aim: "score 3",
    example: "A1 C3 A3 A2 C1",
    positions: ["A2 B1 B3 C2", "A2 B1 A1 A3", "B2 A2 A1 C3", "A1 A2 C1 B1"],
  },
  {
    id: "stopFork",
    variant: "classic",
    name: "lesson.stopFork",
    idea: "idea.stopFork",
    aim: "hold 4",
    example: "A2 B2 B1 A1",
    positions: ["A2 B2 B3", "A1 B2 C2", "B2 A1 C3", "A1 B2 C3"],
  },
  {
    id: "neverLose",
    variant: "classic",
    name: "lesson.neverLose",
    idea: "idea.neverLose",
    aim: "hold 9",
    example: "A1 B2",
    // As O against the centre, a corner and an edge, which lead to X's traps; two more of those; and then as X.
    positions: ["B2", "A1", "A2", "A1 B2 C3", "A1 B2 C2", ""],
    isPlayedOut: true,
  },
  {
    id: "four",
    variant: "5x5k4",
    name: "lesson.line",
    idea: "idea.four",
    aim: "score 1",
    example: "B1 D1 B2 D2 B3 D4 B4",
    positions: ["A3 A1 B3 B1 D3 C1", "A1 A3 B2 A4 C3 E2", "A1 B4 A2 C3 E5 D2 A5"],
  },
  {
    id: "openThree",
    variant: "5x5k4",
    name: "lesson.bothEnds",
    idea: "idea.openThree",
    aim: "score 3",
    example: "C2 A1 C3 A5 C4",
    positions: ["B3 A1 D3 E5", "B2 A4 C3 E2", "A1 D2 A5 D3 B3"],
  },
  {
    id: "five",
    variant: "gomoku",
    name: "lesson.line",
    idea: "idea.five",
    aim: "score 1",
    example: "H6 H5 H7 G7 H8 G8 H9 J9 H10",
    positions: ["H6 G7 H7 G8 H9 I8 H10 J8", "F6 E5 G7 G8 H8 H9 I9 F9", "F7 F8 G7 G8 H9 H8 I7 I8 E8"],
  },
  {
    id: "openFour",
    variant: "gomoku",
    name: "lesson.bothEnds",
    idea: "idea.openFour",
    aim: "score 3",
    example: "H7 G7 H8 G9 H9 J6 H10",
    positions: ["F8 F7 G8 H7 H8 J10", "F6 F8 G7 G9 I9 J7", "H8 G7 I10 G8 J6 G9 G5"],
  },
  {
    id: "takeBoard",
    variant: "ultimate",
    name: "lesson.takeBoard",
    idea: "idea.takeBoard",
    aim: "score 1",
    example: "E8 E5 D4 B2 D5 B5 D6",
    positions: ["A7 A2 B5 D5 B4 D2", "A2 B5 D5 A4 B2 D4", "D5 A5 B4 D2 A4 A2"],
  },
  {
    id: "sendSafely",
    variant: "ultimate",
    name: "lesson.sendSafely",
    idea: "idea.sendSafely",
    aim: "hold 2",
    example: "B4 D1 A2 A4 B1 D2 A5 B5 F6",
    positions: ["A7 A1 A2 B5 D5 A5 A4 B1", "E2 E4 D1 B2 E5 D4 A1 A2", "E5 E4 D2 B5 D5 B4 E2 D4"],
  },
  {
    id: "noLine",
    variant: "misere",
    name: "lesson.noLine",
    idea: "idea.noLine",
    aim: "hold 1",
    example: "A1 B3 B1 C3 C2",
    positions: ["A3 A1 C2 C1 C3", "B2 C1 A1 C2 A2 B3", "C2 A1 C3 B1 B2 A3"],
  },
  {
    id: "noSafeCell",
    variant: "misere",
    name: "lesson.noSafeCell",
    idea: "idea.noSafeCell",
    aim: "score 2",
    example: "A3 C2 A2 A1 B1 C3 B3",
    positions: ["C2 C3 B2 A2 A3 B1 B3", "B1 C3 C2 C1 A2 A3", "C3 B1 C1 A1 A3"],
  },
];

/** @type {(variant: string) => Lesson[]} a custom game has those of Classic, or of Reverse */
export function lessonsOf(variant) {
  const own = LESSONS.filter((lesson) => lesson.variant === variant);
  return own.length > 0 ? own : lessonsOf(variant.includes("misere") ? "misere" : "classic");
}
