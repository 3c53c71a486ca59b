// The coach's help with the position on the board, in any place: a hint, the threats, and the cells' values.

/** @import { App } from "../app/app.js" */
/** @import { Job } from "../app/jobs.js" */
/** @import { Feature, Marks } from "../app/place.js" */
/** @import { Message, Position } from "../pkg/tictactoe.js" */
import { lazy } from "../app/commands.js";
import { message } from "../languages/language.js";

/** @type {(app: App, position: Position, marks: Marks) => void} */
export const advise = ({ advice }, position, marks) => void advice.set(position, { ...advice.get(position), ...marks });

/** @type {(app: App) => Marks} the place's own, and the coach's */
export function marksOf({ top, advice, saves }) {
  const { dangers, ...marks } = advice.get(top.position) ?? {};
  return { ...top.marks, ...marks, ...(saves.settings.lookOut && dangers?.length ? { dangers } : {}) };
}

/** @type {(ending: Message) => (app: App) => Message | false} */
const needsTurn =
  (ending) =>
  ({ top }) =>
    top.position.snapshot.status !== "playing" ? ending : top.isThinking === true && message("refusal.notYourTurn");

/** @param {App} app */
function threats(app) {
  const { position } = app.top;
  app.request({
    async run(ask) {
      const facts = await ask("threats", { record: position.record });
      if (app.top.position === position) app.tell(message("threats.title"), ...facts);
    },
  });
}

/** @type {(app: App) => Job | undefined} */
function valuesJob(app) {
  const { position, hidesValues, isThinking } = app.top;
  const isWanted =
    app.saves.settings.showValues && !hidesValues && !isThinking && position.snapshot.status === "playing";
  if (!isWanted || app.advice.get(position)?.values) return undefined;
  const { record } = position;
  return {
    key: `values ${record}`,
    run: async (ask) => advise(app, position, { values: await ask("values", { record }) }),
  };
}

/** @type {Feature} */
export const coach = {
  job: valuesJob,
  commands: [
    {
      id: "hint",
      words: ["hint"],
      label: "button.hint",
      icon: "hint",
      help: "coach",
      isCoaching: true,
      refusal: needsTurn(message("coach.noHint")),
      ...lazy(
        () => import("./hints.js"),
        ({ hint }, { app }) => hint(app),
      ),
    },
    {
      id: "threats",
      words: ["threats"],
      key: "t",
      help: "read",
      refusal: needsTurn(message("refusal.gameOver")),
      run: ({ app }) => threats(app),
    },
  ],
};
