// Opening a room, and the way into one: while it connects, or once it is known that there is no way in.

/** @import { App } from "../../app/app.js" */
/** @import { Place, Status } from "../../app/place.js" */
/** @import { RoomState } from "../../pkg/tictactoe.js" */
/** @import { Trouble } from "./connection.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { keepExpired } from "./keeping.js";
import { Live } from "./live.js";
import { Rooms } from "./rooms.js";
import { unsentIn, visitsIn } from "./saved.js";
import { newSecret, Secret } from "./secret.js";

/**
 * @typedef {object} State
 * @property {string} room
 * @property {string} [secret] the host's, on the way into a new room, or one from another device
 * @property {{ id: string, argument?: string }} [sheet] opens with the room
 * @property {string} [record] what was on the board before a reload
 */

/** @param {App} app */
export function invite(app) {
  const { people } = app.saves;
  const secret = newSecret();
  const { position } = app.play;
  // A fair start that nobody has moved in goes into the room.
  const variant = position.movers.length === 0 ? position.rematch : position.snapshot.variant;
  const person = app.play.seats[0].id;
  app.show({ headline: message("status.connecting"), details: [], busy: true });
  app.request({
    async run(_, signal) {
      const opened = await new Rooms(app.services).open({ variant, secret, person, name: people.nameOf(person) });
      signal.throwIfAborted();
      if (typeof opened === "string") return app.perform("byLink", opened === "down" ? "live.isDown" : "");
      if ("refusal" in opened) return app.tell(message("live.cannotOpen"), opened.refusal, message("live.orByLink"));
      app.stack.returnTo(app.play);
      const { movers, snapshot } = app.play.position;
      const argument = movers.length > 0 && snapshot.status === "playing" ? "leavesGame" : "";
      app.open("connecting", { room: opened.room, secret, sheet: { id: "room", argument } });
    },
  });
}

/** Save 2 kept it in the tab, so it is not among what the first tab to open migrates for all. @param {App} app */
function takeOverUnsentMove({ saves, services: { session } }) {
  const [room, position, cell] = session.get("tictactoe.2.move")?.split(" ") ?? [];
  if (cell) unsentIn(saves).set(room, { move: { position: Number(position), cell } });
  session.remove("tictactoe.2.move");
}

/** @type {(app: App, state: State) => Connecting} */
export const open = (app, state) => new Connecting(app, state);

/** @implements {Place} */
class Connecting {
  name = "connecting";
  acceptsMoves = false;
  hidesValues = true;
  boxHint = /** @type {const} */ ("box.watching");
  /** @type {Trouble | undefined} */
  #trouble;
  #app;
  #state;
  #connection;

  /**
   * @param {App} app
   * @param {State} state
   */
  constructor(app, { room, secret: given, record, sheet }) {
    this.#app = app;
    this.#state = { room, record, sheet };
    this.room = room;
    this.address = `#live/${room}`;
    this.rowKey = `room/${room}`;
    this.position = rules.positionAt(visitsIn(app.saves).get(room)?.record ?? record ?? "classic");
    if (!/^\w+\/\w+$/.test(room)) {
      this.#trouble = { reason: message("live.unknownRoom"), isFinal: true };
      return;
    }
    takeOverUnsentMove(app);
    const secret = new Secret(app.saves, room, given);
    this.#connection = new Rooms(app.services).connect(room, secret.read, {
      state: (state) => this.#enter(state, secret),
      refused() {},
      trouble: (trouble) => this.#explain(trouble),
    });
  }

  write = () => this.#state;

  get #hasMoves() {
    return this.position.movers.length > 0;
  }

  get buttons() {
    const isUnknown = this.#trouble?.reason?.id === "live.unknownRoom";
    if (isUnknown && this.#hasMoves) return [{ id: "study", icon: null, primary: true }, { id: "leave" }];
    return isUnknown
      ? [
          { id: "invite", icon: null, primary: true },
          { id: "leave", label: message("button.playHere") },
        ]
      : [{ id: "leave" }];
  }

  /** @returns {Status} */
  describe() {
    const reason = this.#trouble && (this.#trouble.reason ?? message("live.unreachable"));
    return {
      headline: message(this.#trouble?.isFinal ? "live.cannotEnter" : "status.connecting"),
      details: [reason, reason && this.#hasMoves && message("live.ownCopy")],
      busy: !this.#trouble?.isFinal,
    };
  }

  close() {
    this.#connection?.close();
    return [];
  }

  /** @type {(state: RoomState, secret: Secret) => void} */
  #enter(state, secret) {
    const app = this.#app;
    const { room, sheet } = this.#state;
    const connection = /** @type {any} */ (this.#connection);
    const live = new Live(app, { room, secret, connection, rooms: new Rooms(app.services) }, state);
    connection.listener = live;
    app.stack.replace(this, live);
    live.arrive();
    if (sheet && app.top === live) app.perform(sheet.id, sheet.argument);
    app.update();
  }

  /** @param {Trouble} trouble */
  #explain(trouble) {
    this.#trouble = trouble;
    if (trouble.reason?.id === "live.unknownRoom") keepExpired(this.#app, this.room);
    this.#app.update();
  }
}
