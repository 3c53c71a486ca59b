// Live play, in a room on the server. Its commands send requests, and the server decides.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { Live } from "./live.js" */
import { inPlace, lazy } from "../../app/commands.js";
import { message } from "../../languages/language.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { GAME_CHOICES } from "../play/index.js";
import { visitsIn } from "./saved.js";

const connecting = () => import("./connecting.js");

/** @type {(app: App, text: string) => void} */
function enter(app, text) {
  const room = text.replace(/\/$/, "");
  const here = app.stack.places.find(({ address }) => address === `#live/${room}`);
  app.announce(...app.stack.returnTo(here ?? app.play));
  if (!here) app.open("connecting", { room });
}

/** @type {Command} */
const LEAVE = {
  id: "leave",
  words: ["leave"],
  label: "button.leave",
  help: "room",
  whenCovered: true,
  menu: { section: "more", order: 0 },
  run: ({ app }) => app.announce(...app.stack.returnTo(app.play)),
};

/** @type {Command<Live>[]} */
const COMMANDS = [
  { id: "move", run: ({ place, argument }) => place.move(argument) },
  { id: "goTo", keepsSheet: true, run: ({ place, argument }) => place.lookAt(Number(argument)) },
  { id: "redo", words: ["redo"], run: ({ place }) => place.lookAt(undefined) },
  { id: "join", words: ["join"], label: "button.join", help: "room", run: ({ place }) => place.join() },
  { id: "link", words: ["link"], label: "menu.link", help: "room", run: ({ place }) => place.offerLink("copy") },
  { id: "share", words: ["share"], run: ({ place }) => place.offerLink("share") },
  { id: "clock", words: ["clock", "time"], help: "room", run: ({ place }) => place.readClocks() },
  LEAVE,
  {
    id: "takeback",
    words: ["takeback", "take back", "undo"],
    label: "button.takeback",
    icon: "undo",
    help: "game",
    run: ({ place }) => place.act({ type: "takeback" }),
  },
  {
    id: "resign",
    words: ["resign"],
    label: "button.resign",
    icon: "flag",
    help: "game",
    run: ({ place, argument }) => place.resign(argument === "ask"),
  },
  {
    id: "accept",
    whenCovered: true,
    words: ["accept", "yes", "allow"],
    label: "button.accept",
    help: "game",
    run: ({ place }) => place.accept(),
  },
  {
    id: "decline",
    whenCovered: true,
    words: ["decline", "no", "wait"],
    label: "button.decline",
    help: "game",
    run: ({ place }) => place.decline(),
  },
  {
    id: "claim",
    words: ["claim"],
    label: "button.claim",
    help: "game",
    run: ({ place }) => place.act({ type: "claim" }),
  },
  { id: "terms", keepsSheet: true, run: ({ place, argument }) => place.chooseTerms(argument) },
  { id: "ownName", keepsSheet: true, run: ({ place, argument }) => place.rename(argument) },
  { id: "room", load: () => import("./room-sheet.js"), styles: "live", sheet: "sheet.room" },
  { id: "seat", run: ({ app }) => app.perform("room") },
  {
    id: "invite",
    words: ["invite"],
    label: "button.invite",
    whenCovered: true,
    run({ app, place }) {
      app.stack.returnTo(place);
      app.perform("room");
    },
  },
  {
    id: "rematch",
    words: ["rematch"],
    label: "button.rematch",
    help: "game",
    whenCovered: true,
    run: ({ place }) => place.offerGame(place.variant),
  },
  {
    id: "newGame",
    words: ["new", "new game"],
    label: "button.newGame",
    icon: "new",
    menu: { section: "game", order: 4 },
    whenCovered: true,
    run: ({ place }) => place.start(place.variant),
  },
  {
    id: "start",
    verb: "play",
    choices: GAME_CHOICES,
    whenCovered: true,
    run: ({ place, argument }) => place.start(argument),
  },
];

/** @type {Feature} */
export const live = {
  commands: [
    {
      id: "invite",
      words: ["invite"],
      label: "button.invite",
      icon: "send",
      help: "choose",
      styles: "live",
      ...lazy(connecting, ({ invite }, { app }) => invite(app)),
    },
    { id: "enterRoom", address: /#live\/([a-z\d][a-z\d/]*)/i, run: ({ app, argument }) => enter(app, argument) },
    ...inPlace("connecting", [LEAVE, { id: "move", run: ({ app }) => app.decline() }]),
    ...inPlace("live", COMMANDS),
  ],
  // After a reload, a room is entered as it was the first time.
  places: ["connecting", "live"].map((name) => ({ name, load: connecting, styles: "live" })),
  rows: ({ saves }) =>
    visitsIn(saves).all.map(({ id, at, value: { state, record = "classic", friend = "" } }) => ({
      key: `room/${id}`,
      group: state === "yours" ? "yours" : "waiting",
      isAwaited: state === "yours",
      date: at,
      command: ["enterRoom", id],
      describe: () => ({
        title: message(state === "invited" ? "games.invitation" : "games.live", {
          other: saves.people.nameOf(friend) || message("score.friend"),
        }),
        position: positionAt(record),
      }),
    })),
};
