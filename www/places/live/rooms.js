// The server's addresses, which are all beside the page.

/** @import { Opened, Opening } from "../../pkg/tictactoe.js" */
/** @import { Listener } from "./connection.js" */
import { Connection } from "./connection.js";

const PROTOCOL = "?protocol=2";
const PATIENCE_MS = 8000;

export class Rooms {
  #page;
  #network;

  /**
   * @param {string} page its address
   * @param {{ fetch: typeof fetch, socket: (url: string) => WebSocket }} network
   */
  constructor(page, network) {
    this.#page = page;
    this.#network = network;
  }

  /** @type {(opening: Opening) => Promise<Opened | "static" | "down">} the last two are hosts with no server to answer */
  async open(opening) {
    try {
      const response = await this.#network.fetch(new URL(`live${PROTOCOL}`, this.#page), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(opening),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if ([502, 504].includes(response.status)) return "down";
      const answer = await response.json();
      return answer?.room || answer?.refusal ? answer : "static";
    } catch (error) {
      if (![TypeError, SyntaxError, DOMException].some((kind) => error instanceof kind)) throw error;
      return error instanceof SyntaxError ? "static" : "down";
    }
  }

  /** @type {(room: string, secret: () => string, listener: Listener) => Connection} */
  connect(room, secret, listener) {
    const url = new URL(`live/${room}${PROTOCOL}`, this.#page).href.replace("http", "ws");
    return new Connection(() => this.#network.socket(url), secret, listener);
  }

  /** @param {string} room */
  invitation = (room) => `${this.#page}#live/${room}`;

  /** @param {string} room */
  qrCode = (room) => new URL(`live/${room}/qr?page=${encodeURIComponent(this.#page)}`, this.#page).href;
}
