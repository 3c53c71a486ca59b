// Studying: both sides are free to move, and the engine shows its best moves.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Study } from "./study.js" */
import { inPlace } from "../../app/commands.js";
import { unseen } from "../../app/narration.js";
import { marksOf } from "../../coach/index.js";
import { message } from "../../languages/language.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { LEVEL_CHOICES } from "../play/index.js";

/** @type {(names: string[]) => Optional} X's and O's, if a file gave either */
export const describePlayers = ([x, o]) =>
  x || o ? message("study.players", { x: x || "?", o: o || "?" }) : undefined;

/** @type {(app: App, id: string) => unknown} */
export const noteLast = ({ saves, play }, id) => saves.local.set("study", `${play.gameId} ${id}`);

/** @type {(app: App, then?: (study: Study) => void) => void} the study of the game on the board, at the board's position */
function studyBoard(app, then = () => app.announce(message("study.opened"), unseen(message("study.howToHear")))) {
  const { top, saves } = app;
  if (top.name === "study") return then(/** @type {Study} */ (top));
  const { line, snapshot } = top.position;
  const game = saves.game(top.gameId ?? "");
  // An empty board has nothing to study, so it leads back to any study that was opened over it, such as a file's.
  const [over, id] = saves.local.get("study")?.split(" ") ?? [];
  const isBack = line === snapshot.variant && top === app.play && over === top.gameId;
  if (isBack && !saves.isRemoved(`study/${id}`)) return app.open("study", { id }, then);
  app.open("study", { id: top.gameId ?? saves.newId(), line, played: snapshot.moves.length, from: game?.id }, then);
}

/** Lays out the run of threats that the coach has drawn. @param {App} app */
function stepThrough(app) {
  const { advice, mistake, reply } = marksOf(app);
  const run = [reply, advice].find((each) => each?.reason === "wins-by-run");
  if (!run) return app.decline(message("study.noRun"));
  studyBoard(app, (study) => study.lay(run === reply && mistake ? [mistake] : [], run.cells));
}

/** @type {Command<Study>[]} */
const COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  {
    id: "undo",
    repeats: true,
    words: ["back", "undo"],
    label: "button.back",
    icon: "undo",
    help: "study",
    keepsSheet: true,
    run: ({ place }) => place.step(-1),
  },
  {
    id: "redo",
    repeats: true,
    words: ["forward", "redo"],
    label: "button.forward",
    icon: "redo",
    help: "study",
    keepsSheet: true,
    run: ({ place }) => place.step(1),
  },
  {
    id: "otherLine",
    words: ["next line"],
    help: "study",
    keepsSheet: true,
    run: ({ place, argument }) => place.otherLine(Number(argument || 1)),
  },
  {
    id: "goToLine",
    keepsSheet: true,
    run: ({ place, argument }) => place.goToLine(...argument.split(" ").map(Number)),
  },
  { id: "playLine", run: ({ place, argument }) => argument && place.lay(argument.split(" "), []) },
  { id: "candidates", words: ["lines"], help: "study", run: ({ place }) => place.readCandidates() },
  {
    id: "promote",
    words: ["promote"],
    label: "button.promote",
    help: "study",
    keepsSheet: true,
    run: ({ place }) => place.promote(),
  },
  {
    id: "delete",
    words: ["delete"],
    label: "button.prune",
    help: "study",
    keepsSheet: true,
    run: ({ place }) => place.delete(),
  },
  {
    id: "restore",
    words: ["restore", "undo delete"],
    label: "button.restore",
    help: "study",
    keepsSheet: true,
    run: ({ place }) => place.restore(),
  },
  { id: "playOn", label: "button.playFromHere", load: () => import("./play-on.js"), sheet: "sheet.playOn" },
  {
    id: "opponent",
    verb: "vs",
    choices: { friend: "friend", ...LEVEL_CHOICES },
    examples: ["hard"],
    help: "study",
    run: ({ place, argument }) => place.playOn(argument),
  },
];

/** @type {Feature} */
export const study = {
  commands: [
    {
      id: "study",
      words: ["study"],
      label: "button.study",
      icon: "search",
      help: "coach",
      isCoaching: true,
      readsAllSaves: true,
      menu: { section: "game", order: 2 },
      address: /^[^#]*#study$/,
      run({ app }) {
        app.top.showsAnswer?.();
        studyBoard(app);
      },
    },
    {
      id: "steps",
      words: ["steps", "step through"],
      label: "button.steps",
      icon: "redo",
      isCoaching: true,
      readsAllSaves: true,
      run: ({ app }) => stepThrough(app),
    },
    {
      id: "studyRecord",
      isCoaching: true,
      run: ({ app, argument }) =>
        app.open("study", { id: app.saves.newId(), line: argument }, () => app.announce(message("study.opened"))),
    },
    { id: "openStudy", isCoaching: true, run: ({ app, argument }) => app.open("study", { id: argument }) },
    ...inPlace("study", COMMANDS),
  ],
  places: [{ name: "study", load: () => import("./study.js"), view: () => import("./view.js"), styles: "study" }],
  rows: ({ saves }) =>
    saves.studies.map(({ id, date, mainLine, names }) => ({
      key: `study/${id}`,
      group: "studies",
      date,
      command: ["openStudy", id],
      describe: () => ({
        title: describePlayers(names) || message("games.study"),
        position: positionAt(mainLine),
      }),
    })),
};
