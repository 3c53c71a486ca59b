// Live play, in a room on the server. Its commands send requests, and the server decides.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Feature } from "../../app/place.js" */
/** @import { Live } from "./live.js" */
import { inPlace, lazy } from "../../app/commands.js";
import { message } from "../../languages/language.js";
import { GAME_CHOICES } from "../play/index.js";
import { roomRows } from "./rows.js";
import { visitsIn } from "./saved.js";

const connecting = () => import("./connecting.js");
const CHECKING = { load: () => import("./checking.js") };

/** @type {(app: App, text: string) => void} */
function enter(app, text) {
  const room = text.replace(/\/$/, "");
  const here = app.stack.places.find(({ address }) => address === `#live/${room}`);
  app.announce(...app.stack.returnTo(here ?? app.play));
  if (!here) app.open("connecting", { room });
}

/** @type {(app: App, link: string) => void} */
function openSeatLink(app, link) {
  app.announce(...app.stack.returnTo(app.play));
  app.open("seatLink", { link });
}

/** @param {App} app */
function leave(app) {
  const hasGame = app.play.position.movers.length > 0;
  app.announce(...app.stack.returnTo(app.play), hasGame && message("back.toEarlier"));
}

/** @type {Command} */
const LEAVE = {
  id: "leave",
  words: ["leave"],
  label: "button.leave",
  help: "room",
  whenCovered: true,
  menu: { section: "more", order: 0 },
  run: ({ app }) => leave(app),
};

/** @type {Command} */
const NO_MOVE = { id: "move", run: ({ app }) => app.decline() };

/** @type {Command<import("./seat-link.js").SeatLink>[]} */
const SEAT_LINK = [
  { id: "accept", words: ["yes", "accept"], run: ({ place }) => place.take() },
  { ...LEAVE, words: ["leave", "no"] },
  NO_MOVE,
];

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
    words: ["decline", "no"],
    label: "button.decline",
    help: "game",
    run: ({ place }) => place.decline(),
  },
  {
    id: "withdraw",
    words: ["withdraw"],
    label: "button.withdraw",
    icon: "X",
    help: "game",
    run: ({ place }) => place.act({ type: "withdraw" }),
  },
  {
    id: "device",
    words: ["device"],
    label: "sheet.device",
    icon: "send",
    help: "room",
    menu: { section: "more", order: 0 },
    load: () => import("./device-sheet.js"),
    styles: "live",
    sheet: "sheet.device",
  },
  { id: "copySeatLink", run: ({ place }) => place.copySeatLink() },
  { id: "terms", keepsSheet: true, run: ({ place, argument }) => place.chooseTerms(argument) },
  { id: "ownName", keepsSheet: true, run: ({ place, argument }) => place.ownName.change(argument) },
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
    run: ({ place }) => place.offerGame(place.facts.latest.rematch),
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
    { id: "openSeatLink", address: /#my-seat\/([a-z\d/]*)/i, run: ({ app, argument }) => openSeatLink(app, argument) },
    ...inPlace("connecting", [LEAVE, NO_MOVE]),
    ...inPlace("seatLink", SEAT_LINK),
    ...inPlace("live", COMMANDS),
  ],
  places: [
    // After a reload, a room is entered as it was the first time.
    ...["connecting", "live"].map((name) => ({ name, load: connecting, styles: "live" })),
    { name: "seatLink", load: () => import("./seat-link.js") },
  ],
  rows: roomRows,
  async refresh(app) {
    // A server that lacks a room before its day may only have been started with the wrong database.
    const rooms = visitsIn(app.saves).all.flatMap(({ id, value: { state, keptUntil = 0 } }) =>
      state === "expired" && keptUntil < app.saves.now() ? [] : id,
    );
    return rooms.length > 0 && (await app.fetch(CHECKING)).checkRooms(app, rooms);
  },
};
