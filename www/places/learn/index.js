// Learn: the lessons, the way to practice, the levels to beat, and Look out.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { LessonPlace } from "./lesson.js" */
import { inPlace, lazy } from "../../app/commands.js";
import { advise } from "../../coach/index.js";
import { message } from "../../languages/language.js";

const choosing = () => import("./choosing.js");

/** @type {Command<LessonPlace>[]} */
const COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  {
    id: "hint",
    words: ["hint", "answer", "show answer", "show"],
    label: "button.hint",
    run: ({ place }) => place.reveal(),
  },
  { id: "goOn", words: ["next"], label: "button.next", help: "coach", run: ({ place }) => place.goOn() },
];

/** @type {(app: App) => Job | undefined} */
function lookOutJob(app) {
  const { position, hidesValues, acceptsMoves } = app.top;
  const isWanted = app.saves.settings.lookOut && !hidesValues && acceptsMoves && position.snapshot.status === "playing";
  if (!isWanted || position.movers.length < 3 || app.advice.get(position)?.dangers) return undefined;
  const { record } = position;
  return {
    key: `dangers ${record}`,
    async run(ask) {
      const danger = await ask("danger", { record });
      advise(app, position, { dangers: danger?.lines ?? [] });
      const { news } = app.status;
      // A hint, or a refusal, is not cut short for this.
      if (danger && news) app.announce(...news, danger.warning);
    },
  };
}

/** @type {Feature} */
export const learn = {
  job: lookOutJob,
  commands: [
    {
      id: "learn",
      words: ["learn"],
      label: "sheet.learn",
      help: "coach",
      isCoaching: true,
      address: /^[^#]*#learn$/,
      menu: { section: "cards", order: 2, picture: "classic B2 A2 A1 C3", about: () => message("learn.about") },
      load: () => import("./sheet.js"),
      styles: "learn",
      sheet: "sheet.learn",
    },
    {
      id: "lesson",
      words: ["lesson"],
      verb: "lesson",
      examples: ["1"],
      help: "coach",
      isCoaching: true,
      ...lazy(choosing, ({ openLesson }, { app, argument }) => openLesson(app, argument)),
    },
    {
      id: "fittingLesson",
      place: "play",
      label: "button.lesson",
      ...lazy(choosing, ({ openFittingLesson }, { app }) => openFittingLesson(app)),
    },
    {
      id: "challenge",
      place: "play",
      whenCovered: true,
      ...lazy(choosing, ({ challenge }, { app, argument }) => challenge(app, argument)),
    },
    ...inPlace("lesson", COMMANDS),
  ],
  places: [{ name: "lesson", load: () => import("./lesson.js"), view: () => import("./view.js"), styles: "learn" }],
};
