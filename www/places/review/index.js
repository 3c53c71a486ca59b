// Reviewing a game, and trying it again from a mistake.

/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { Seated } from "../../pkg/tictactoe.js" */
/** @import { Review } from "./review.js" */
import { inPlace } from "../../app/commands.js";
import { message } from "../../languages/language.js";
import { BOARD_COMMANDS } from "../play/index.js";

/** @type {Command} */
const START = {
  id: "review",
  words: ["review"],
  label: "button.review",
  icon: "chart",
  help: "coach",
  isCoaching: true,
  menu: { section: "game", order: 1 },
  refusal: ({ top }) =>
    top.gameId ? top.position.movers.length === 0 && message("review.nothing") : message("refusal.notHere"),
  run({ app, place: { position, gameId, seats, view } }) {
    /** @type {(seat: Seated) => boolean} */
    const hasPlayed = ({ id, mark }) => app.saves.people.areSame(id, view.players["XO".indexOf(mark)]);
    const isAnonymous = view !== undefined && !(view.inSameHands && seats.every(hasPlayed));
    app.open("review", { line: position.line, gameId, seats, isAnonymous });
  },
};

/** @type {Command<Review>[]} */
const COMMANDS = [
  { ...START, refusal: undefined, run: ({ place }) => place.goOn() },
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  { id: "goTo", keepsSheet: true, run: ({ place, argument }) => place.goTo(Number(argument)) },
  {
    id: "earlier",
    repeats: true,
    words: ["earlier"],
    label: "button.earlier",
    help: "coach",
    run: ({ place }) => place.step("earlier"),
  },
  {
    id: "later",
    repeats: true,
    words: ["later"],
    label: "button.later",
    help: "coach",
    run: ({ place }) => place.step("later"),
  },
  { id: "nextThought", run: ({ place }) => place.nextThought() },
  { id: "why", words: ["why"], help: "coach", run: ({ place }) => place.think("punishment") },
  { id: "better", words: ["better"], help: "coach", run: ({ place }) => place.think("better") },
  { id: "hint", words: ["hint"], run: ({ place }) => place.think("better") },
  {
    id: "tryAgain",
    words: ["again", "try again", "try"],
    help: "coach",
    run: ({ place }) => place.tryAgain(),
  },
  { id: "stop", words: ["stop"], label: "button.stop", run: ({ place }) => place.stop() },
];

/** @type {Feature} */
export const review = {
  commands: [START, ...inPlace("review", COMMANDS), ...inPlace("trial", BOARD_COMMANDS)],
  places: [
    { name: "review", load: () => import("./review.js"), view: () => import("./view.js"), styles: "review" },
    { name: "trial", load: () => import("./trial.js"), view: () => import("./trial-view.js") },
  ],
};
