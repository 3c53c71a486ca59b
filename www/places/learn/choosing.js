// Which lesson to open, and which game to start.

/** @import { App } from "../../app/app.js" */
/** @import { Lesson } from "./lessons.js" */
import { other } from "../../app/narration.js";
import { levelOf } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import { introduction } from "../play/narration.js";
import { against, rememberLevel } from "../play/seating.js";
import { nextLesson } from "./learned.js";
import { LESSONS, lessonsOf } from "./lessons.js";

/** One lesson takes another's place, so Done always leads out of lessons. @type {(app: App, lesson: Lesson) => void} */
function begin(app, { id }) {
  if (app.top.name === "lesson") app.leave();
  app.open("lesson", { id, seed: app.services.seed() });
}

/** @type {(app: App, wanted: string) => void} by its id, or its number in the game on the board; or else the next */
export function openLesson(app, wanted) {
  const { variant } = app.top.position.snapshot;
  const lessons = lessonsOf(variant);
  const lesson = wanted
    ? (LESSONS.find(({ id }) => id === wanted) ?? lessons[Number(wanted) - 1])
    : (nextLesson(app, variant) ?? lessons[0]);
  if (lesson) begin(app, lesson);
  else app.decline(message("learn.noSuchLesson", { count: lessons.length }));
}

/** The one for the mistake that lost the game on the board. @param {App} app */
export function openFittingLesson(app) {
  const { record, snapshot } = app.play.position;
  const own = lessonsOf(snapshot.variant);
  // Whoever has missed a plain block needs that lesson, on any board where a line wins.
  const basics = snapshot.misere || snapshot.boards.length > 0 ? [] : lessonsOf("classic").slice(0, 2);
  // The longer aims are tried by brute force, which only a small board allows.
  const isQuick = (/** @type {Lesson} */ { aim }) => snapshot.cells.length <= 9 || Number(aim.slice(-1)) <= 2;
  const lessons = [...new Set([...own, ...basics])].filter(isQuick);
  const loser = other(snapshot.status === "O" ? "O" : "X");
  app.request({
    async run(ask) {
      const index = await ask("lastMissed", { record, loser, aims: lessons.map(({ aim }) => aim) });
      begin(app, lessons[index ?? -1] ?? own[own.length - 1]);
    },
  });
}

/** @type {(app: App, argument: string) => void} a variant, a level and the player's mark, as in "classic hard O" */
export function challenge({ play }, argument) {
  const [variant, word, mark] = argument.split(" ");
  const level = levelOf(word) ?? "matched";
  rememberLevel(play, variant, level);
  play.begin(variant, against(play.seats[0].id, mark === "O" ? "O" : "X", "computer", level), () => [
    introduction(play),
  ]);
}
