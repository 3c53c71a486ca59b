// Playing: at one screen, against the computer, and by link.

/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { MatchPlace } from "./match-place.js" */
/** @import { Play } from "./play.js" */
import { inPlace, lazy } from "../../app/commands.js";
import { OPPONENTS, PRESETS } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { titleOf } from "./narration.js";
import { answerOffer } from "./offers.js";
import { levelFor, rematch, seatComputer, seatFriend, seatTwo, startGame, swapMarks } from "./seating.js";

/** @type {Command<MatchPlace>[]} */
export const BOARD_COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  {
    id: "undo",
    repeats: true,
    words: ["undo"],
    label: "button.undo",
    icon: "undo",
    help: "game",
    run: ({ place }) => place.undo(),
  },
  {
    id: "redo",
    repeats: true,
    words: ["redo"],
    label: "button.redo",
    icon: "redo",
    help: "game",
    run: ({ place }) => place.redo(),
  },
  { id: "goTo", keepsSheet: true, run: ({ place, argument }) => place.goTo(Number(argument)) },
  { id: "switchLine", keepsSheet: true, run: ({ place, argument }) => place.switchLine(argument) },
  // Any command starts a failed job again.
  { id: "retry", label: "button.tryAgain" },
];

export const GAME_CHOICES = Object.fromEntries(
  PRESETS.flatMap(({ variant, typed = variant }) => [
    [typed, variant],
    [variant, variant],
  ]),
);

export const LEVEL_CHOICES = Object.fromEntries([...OPPONENTS, "computer"].map((level) => [level, level]));

const links = () => import("./links.js");
const seatSheet = () => import("./seat-sheet.js");
const people = () => import("./people.js");

/** These change which game is played, or by whom, and so leave any place above it. @type {Command<Play>[]} */
const GAME_COMMANDS = [
  {
    id: "newGame",
    words: ["new", "new game"],
    label: "button.newGame",
    icon: "new",
    help: "game",
    menu: { section: "game", order: 4 },
    run: ({ place }) => startGame(place, place.match.variant),
  },
  {
    id: "back",
    words: ["back"],
    label: "button.backToGame",
    icon: "back",
    help: "game",
    run: ({ place }) => place.back(),
  },
  { id: "rematch", words: ["rematch"], label: "button.rematch", help: "game", run: ({ place }) => rematch(place) },
  {
    id: "start",
    verb: "play",
    choices: GAME_CHOICES,
    examples: ["ultimate", "6x7k4"],
    help: "choose",
    run: ({ place, argument }) => startGame(place, argument),
  },
  {
    id: "opponent",
    verb: "vs",
    choices: { friend: "friend", ...LEVEL_CHOICES },
    examples: ["easy", "friend"],
    help: "choose",
    run: ({ place, argument }) =>
      argument === "friend" ? seatTwo(place) : seatComputer(place, levelFor(place, place.match.variant, argument)),
  },
  {
    id: "takeOffer",
    run({ app, place }) {
      const offer = answerOffer(place, "taken");
      if (offer) app.perform(offer.id, offer.argument);
    },
  },
  { id: "swap", run: ({ place }) => swapMarks(place) },
  { id: "reopen", run: ({ place, argument }) => place.reopen(argument) },
  { id: "openGame", ...lazy(links, ({ openGame }, { place, argument }) => openGame(place, argument)) },
  { id: "openAddress", ...lazy(links, ({ openAddress }, { place, argument }) => openAddress(place, argument)) },
  {
    id: "afresh",
    words: ["afresh"],
    label: "button.afresh",
    icon: "new",
    refusal: ({ play }) => !play.guessed && message("refusal.notHere"),
    ...lazy(links, ({ startByLink }, { place }) => startByLink(place, rules.positionAt(`${place.guessed}`))),
  },
  {
    id: "byLink",
    words: ["by link"],
    run({ app, place, argument }) {
      if (place.opponent.kind !== "link" || place.match.status !== "playing") seatFriend(place);
      else place.show(place.match);
      app.perform("share", argument);
    },
  },
  { id: "seat", load: seatSheet, styles: "play", sheet: "sheet.players" },
  { id: "choosePerson", keepsSheet: true, ...lazy(people, (module, context) => module.choose(context)) },
  { id: "chooseLevel", keepsSheet: true, ...lazy(people, (module, context) => module.chooseLevel(context)) },
  { id: "namePerson", keepsSheet: true, ...lazy(people, (module, context) => module.name(context)) },
  { id: "renamePerson", keepsSheet: true, ...lazy(people, (module, context) => module.rename(context)) },
  { id: "forgetPerson", keepsSheet: true, ...lazy(people, (module, context) => module.forget(context)) },
  { id: "resetScore", keepsSheet: true, ...lazy(people, (module, context) => module.resetScore(context)) },
];

/** @type {Feature} */
export const play = {
  commands: [
    ...inPlace("play", [...BOARD_COMMANDS, ...GAME_COMMANDS.map((command) => ({ ...command, whenCovered: true }))]),
    // In a room too, since it ends in whichever "start" belongs there.
    {
      id: "fair",
      words: ["fair", "fair start"],
      label: "button.fair",
      icon: "fair",
      help: "choose",
      ...lazy(
        () => import("./fair.js"),
        ({ startFairly }, { app, argument }) => startFairly(app, argument || app.top.position.snapshot.variant),
      ),
    },
    { id: "picker", load: () => import("./picker.js"), styles: "play", sheet: "sheet.games" },
    { id: "custom", load: () => import("./custom.js"), styles: "play", sheet: "sheet.custom" },
  ],
  rows: ({ saves }) =>
    saves.games.map((match) => {
      const [first, second] = match.seats;
      const isByLink = second.kind === "link";
      return {
        key: `game/${match.id}`,
        group: match.status !== "playing" ? "finished" : isByLink && match.turn !== first.mark ? "waiting" : "yours",
        isAwaited: isByLink && match.status === "playing" && match.turn === first.mark,
        date: match.date,
        command: ["reopen", match.id],
        describe: () => ({
          title: titleOf(match, saves.people),
          position: rules.view(rules.showEnd(match.text, 0).text).position,
        }),
      };
    }),
};
