// Opening a room, and going into one.

/** @import { Trouble } from "../../services/connection.js" */
/** @import { Rooms } from "../../services/rooms.js" */
/** @import { Table } from "../table.js" */
import { message } from "../../languages/language.js";
import { button } from "../buttons.js";
import { Doorway } from "../doorway.js";
import { sendLink } from "../sending.js";
import { Live } from "./live.js";
import { newSecret, remember, Secret } from "./secrets.js";

export class Entrance {
  /** @type {Secret | undefined} the host's, on the way into a new room */
  #hosts;
  #table;
  #rooms;

  /**
   * @param {Table} table
   * @param {Rooms} rooms
   */
  constructor(table, rooms) {
    this.#table = table;
    this.#rooms = rooms;
  }

  /** @param {AbortSignal} signal */
  async invite(signal) {
    const table = this.#table;
    const [secret, { variant }] = [newSecret(), table.home.view.snapshot];
    const opened = await this.#rooms.open({ variant, secret, name: table.library.settings.firstName });
    signal.throwIfAborted();
    table.errand = undefined;
    if (typeof opened === "string") return sendLink(table, "share", opened === "down" && message("live.isDown"));
    if ("refusal" in opened) return table.tell(message("live.cannotOpen"), opened.refusal, message("live.orByLink"));
    this.#hosts = new Secret(table.services, opened.room, secret);
    table.sit(new Doorway(table, opened.room));
  }

  /** @type {(doorway: Doorway, signal: AbortSignal) => Promise<void>} done once the room is on the board */
  enter(doorway, signal) {
    signal.throwIfAborted();
    const [table, { room }, isNew] = [this.#table, doorway, this.#hosts !== undefined];
    const secret = this.#hosts ?? new Secret(table.services, room);
    this.#hosts = undefined;
    return new Promise((resolve) => {
      if (!/^\w+\/\w+$/.test(room))
        return this.#explain(doorway, { reason: message("live.unknownRoom"), isFinal: true });
      const giveUp = () => connection.close();
      signal.addEventListener("abort", giveUp);
      const connection = this.#rooms.connect(room, secret.read, {
        state: (state) => {
          signal.removeEventListener("abort", giveUp);
          const live = new Live(table, { room, secret, connection, invitation: this.#rooms.invitation(room) }, state);
          connection.listener = live;
          table.sit(live);
          table.sheet = isNew ? "room" : undefined;
          live.arrive();
          resolve();
        },
        refused() {},
        trouble: (trouble) => this.#explain(doorway, trouble),
      });
    });
  }

  /** @type {(doorway: Doorway, trouble: Trouble) => void} */
  #explain(doorway, { reason = message("live.unreachable"), isFinal }) {
    const table = this.#table;
    if (JSON.stringify(reason) === JSON.stringify(doorway.status.details[0])) return;
    doorway.status = isFinal
      ? { headline: message("live.cannotEnter"), details: [reason] }
      : { headline: message("status.connecting"), details: [reason], busy: true };
    if (reason.id === "live.unknownRoom") {
      doorway.buttons = [button("invite", "button.invite", { primary: true }), button("leave", "button.playHere")];
      remember(table.library, doorway.room);
    }
    table.announce();
    table.update();
  }
}
