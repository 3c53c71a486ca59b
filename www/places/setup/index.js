// Setting up a position, to play, study or share.

/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { SetUp } from "./setup.js" */
import { inPlace, lazy } from "../../app/commands.js";
import { LEVEL_CHOICES } from "../play/index.js";

/** @type {Command<SetUp>[]} */
const COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.press(argument) },
  { id: "placeX", verb: "x", examples: ["B2"], help: "setUp", run: ({ place, argument }) => place.put("X", argument) },
  { id: "placeO", verb: "o", examples: ["A1"], help: "setUp", run: ({ place, argument }) => place.put("O", argument) },
  {
    id: "first",
    verb: "first",
    choices: { x: "X", o: "O" },
    examples: ["o"],
    help: "setUp",
    run: ({ place, argument }) => place.setFirst(argument),
  },
  { id: "undo", words: ["undo"], label: "button.undo", icon: "undo", repeats: true, run: ({ place }) => place.undo() },
  { id: "clear", words: ["clear"], label: "button.clear", help: "setUp", run: ({ place }) => place.clear() },
  { id: "setUpGame", run: ({ place, argument }) => place.clear(argument) },
  {
    id: "opponent",
    verb: "vs",
    choices: { friend: "friend", ...LEVEL_CHOICES },
    examples: ["friend", "hard"],
    help: "setUp",
    run: ({ place, argument }) => place.play(argument),
  },
  {
    id: "playOn",
    label: "button.playFromHere",
    icon: "redo",
    load: () => import("../study/play-on.js"),
    sheet: "sheet.playOn",
  },
];

/** @type {Feature} */
export const setUp = {
  commands: [
    {
      id: "setUp",
      words: ["set up", "setup"],
      help: "game",
      isCoaching: true,
      ...lazy(
        () => import("./setup.js"),
        ({ begin }, { app }) => begin(app),
      ),
    },
    ...inPlace("setup", COMMANDS),
  ],
  places: [{ name: "setup", load: () => import("./setup.js"), view: () => import("./view.js"), styles: "setup" }],
};
