// Puzzles: today's, and endless practice.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { inPlace } from "../../app/commands.js";
import { PRESETS } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import { Progress } from "./progress.js";

/** One puzzle takes another's place, so Done always leads out of puzzles. @type {(app: App, source: object, record?: string) => void} */
function pose(app, source, record = app.top.position.record) {
  if (app.top.name === "puzzle") app.leave();
  app.open("puzzle", { source, record });
}

/** @type {(app: App, variant?: string) => void} */
function practise(app, variant = app.top.position.snapshot.variant) {
  pose(app, { name: "practice", variant }, variant);
}

/** @type {Command<Puzzle>[]} */
const COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  {
    id: "answer",
    words: ["answer", "show answer", "show"],
    label: "button.answer",
    help: "coach",
    run: ({ place }) => place.reveal(),
  },
  { id: "hint", words: ["hint"], run: ({ place }) => place.reveal() },
  {
    id: "nextPuzzle",
    words: ["next", "next puzzle", "puzzle"],
    label: "button.nextPuzzle",
    help: "coach",
    run: ({ app, place }) => (place.source.name === "practice" ? place.next() : practise(app)),
  },
  {
    id: "puzzlesFrom",
    run({ app, place, argument }) {
      const hasDaily = PRESETS.some(({ variant }) => variant === argument);
      app.perform(hasDaily && place.source.name === "daily" ? "daily" : "practice", argument);
    },
  },
  {
    id: "share",
    words: ["share"],
    label: "button.shareResult",
    run: ({ app, place }) => (place.source.share ? place.source.share() : app.perform("link")),
  },
];

/** @type {Feature} */
export const puzzles = {
  commands: [
    {
      id: "practice",
      words: ["practice"],
      label: "menu.practice",
      help: "coach",
      isCoaching: true,
      address: /^[^#]*#practice$/,
      run: ({ app, argument }) => practise(app, argument || undefined),
    },
    {
      id: "daily",
      words: ["daily"],
      label: "menu.daily",
      help: "coach",
      isCoaching: true,
      address: /^[^#]*#daily(?:\/(\w+))?$/,
      menu: {
        section: "cards",
        order: 1,
        picture: "classic A1 A3 C1 C3",
        about({ saves }) {
          const { streak } = new Progress(saves);
          return streak > 1 ? message("daily.days", { count: streak }) : message("daily.new");
        },
      },
      run({ app, argument }) {
        const variant = argument || app.top.position.snapshot.variant;
        pose(app, { name: "daily", day: new Progress(app.saves).today, variant });
      },
    },
    {
      id: "givenPuzzle",
      isCoaching: true,
      run: ({ app, argument }) => pose(app, { name: "given", record: argument }, argument),
    },
    {
      id: "progress",
      words: ["progress"],
      label: "sheet.progress",
      load: () => import("./progress-sheet.js"),
      styles: "puzzles",
      sheet: "sheet.progress",
    },
    ...inPlace("puzzle", COMMANDS),
  ],
  places: [{ name: "puzzle", load: () => import("./puzzle.js"), view: () => import("./view.js"), styles: "puzzles" }],
};
