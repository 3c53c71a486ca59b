// A stand-in for the server's rooms, with a guest that the test moves for. tests/live/ has the real server.

import assert from "node:assert/strict";
import { livePosition } from "../../www/pkg/extras.js";

export const GUEST = "the-guest";

const sitter = (person) => ({ name: "", person, online: true, wins: 0, left: null });

class Room {
  sockets = new Set();
  #number = 0;

  constructor(id, { variant, person }, onEnd) {
    Object.assign(this, { id, variant, onEnd });
    this.state = {
      position: 0,
      game: { id: `${id}-0`, record: variant, side: "X", forfeit: null },
      role: "host",
      first: sitter(person),
      second: null,
      ties: 0,
      watchers: 0,
      control: null,
      running: false,
      asked: null,
      offered: null,
      mayRename: false,
      mayTakeBack: false,
      mayClaim: false,
    };
  }

  get snapshot() {
    return livePosition(this.state.game.record, this.state.game.forfeit).snapshot;
  }

  tell(socket) {
    const data = JSON.stringify({ type: "state", number: this.#number, room: this.state });
    queueMicrotask(() => socket.isGone() || socket.onmessage?.({ data }));
  }

  #change(game) {
    Object.assign(this.state.game, game);
    this.state.position = ++this.#number;
    if (this.snapshot.status !== "playing") this.onEnd(this.state, this.snapshot);
    for (const socket of this.sockets) this.tell(socket);
  }

  /** The guest agrees to a rematch at once, and ignores any other request. */
  hostActs({ type, cell }) {
    const { game, second } = this.state;
    const { status, turn } = this.snapshot;
    if (type === "move") {
      assert.ok(second && status === "playing" && turn === game.side, "Fairness: a move was sent out of turn");
      this.#change({ record: `${game.record} ${cell}` });
    } else if (type === "resign" && second && status === "playing") {
      this.#change({ forfeit: { loser: game.side, cause: "resigned" } });
    } else if (type === "rematch" && status !== "playing") {
      this.#change({
        id: `${this.id}-${this.#number}`,
        record: this.variant,
        side: game.side === "X" ? "O" : "X",
        forfeit: null,
      });
    }
  }

  /** Joins, or moves if it may. */
  guestActs(number) {
    const { legal, turn } = this.snapshot;
    const { game, second } = this.state;
    this.state.second = sitter(GUEST);
    if (!second) this.#change({});
    else if (legal.length > 0 && turn !== game.side)
      this.#change({ record: `${game.record} ${legal[number % legal.length]}` });
  }
}

export class FakeRooms {
  #rooms = new Map();

  /** `onEnd` is given the state and the board of each game that ends. */
  constructor(onEnd) {
    this.onEnd = onEnd;
  }

  get = (room) => this.#rooms.get(room);

  fetch = async (_, { body }) => {
    const id = `room${this.#rooms.size}`;
    this.#rooms.set(`a/${id}`, new Room(id, JSON.parse(body), this.onEnd));
    return { status: 200, json: async () => ({ room: `a/${id}` }) };
  };

  socket = (url) => {
    const room = this.get(/live\/(\w+\/\w+)/.exec(url)[1]);
    const send = (text) => {
      const { type, action } = JSON.parse(text);
      if (type === "act") room.hostActs(action);
      else room.tell(socket);
    };
    const socket = { OPEN: 1, readyState: 1, send, close: () => room.sockets.delete(socket) };
    room.sockets.add(socket);
    queueMicrotask(() => socket.onopen?.());
    return socket;
  };
}
