// On the way into a room: while live play loads and connects, or once it is known that there is no way in.

/** @import { Home, Mode, Status, Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { button } from "./buttons.js";
import { describeSeats } from "./seats.js";

/** @implements {Home} */
export class Doorway {
  game = rules.first("doorway", 0);
  view = rules.view(this.game.text);
  marks = {};
  acceptsMoves = false;
  words = { leave: ["leave"] };
  topics = ["room"];
  boxHint = /** @type {const} */ ("box.watching");
  buttons = [button("leave", "button.leave")];
  /** @type {Status} */
  status = { headline: message("status.connecting"), details: [], busy: true };

  /**
   * @param {Table} table
   * @param {string} room
   */
  constructor(table, room) {
    this.table = table;
    this.room = room;
    this.seats = describeSeats({ view: this.view, names: [], table });
    this.commands = { move: () => table.announce() };
  }

  /** @type {Mode["jobs"]} */
  jobs = () => [{ key: this.room, isPart: true, run: async (_, signal) => this.table.extras?.enterRoom(this, signal) }];

  describe = () => ({ ...this.status });
}
