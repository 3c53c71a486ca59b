// The server's addresses, which are all beside the page.

/** @import { Opened, Opening, Query, Report, RoomState } from "../../pkg/tictactoe.js" */
/** @import { Services } from "../../services/browser.js" */
/** @import { Listener } from "./connection.js" */
import { message } from "../../languages/language.js";
import { fieldsOf, parseJson } from "../../saves/json.js";
import { Connection } from "./connection.js";

const PROTOCOL = "?protocol=2";
const PATIENCE_MS = 8000;

/** @param {string} room */
export const serverOf = (room) => room.split("/")[0];

export class Rooms {
  #page;
  #network;

  /** @param {Pick<Services, "address" | "network">} services */
  constructor({ address, network }) {
    this.#page = address;
    this.#network = network;
  }

  /** @type {(path: string, body: string) => Promise<{ status: number, text: string } | undefined>} undefined with no answer */
  async #post(path, body) {
    try {
      const response = await this.#network.fetch(new URL(path + PROTOCOL, this.#page), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      if (error instanceof TypeError || error instanceof DOMException) return undefined;
      throw error;
    }
  }

  /** @type {(opening: Opening) => Promise<Opened | "static" | "down">} the last two are hosts with no server to answer */
  async open(opening) {
    const response = await this.#post("live", JSON.stringify(opening));
    if (!response || [502, 504].includes(response.status)) return "down";
    const answer = /** @type {Opened} */ (fieldsOf(parseJson(response.text)));
    if ("room" in answer || "refusal" in answer) return answer;
    // A server with no room for the connection refuses it before it has read the request.
    return response.status === 503 ? { refusal: message("live.busy") } : "static";
  }

  /** @type {(queries: Query[]) => Promise<(RoomState | "gone" | "unread")[]>} of rooms on one server; "gone" also if the secret holds no seat */
  async read(queries) {
    const response = await this.#post(`live/${serverOf(queries[0].room)}/rooms`, JSON.stringify(queries));
    const reports = parseJson(response?.text ?? "");
    if (!Array.isArray(reports)) return queries.map(() => "unread");
    return reports.map((/** @type {Report} */ report) => {
      if ("room" in report) return report.room.role ? report.room : "gone";
      return report.refusal.id === "live.unknownRoom" ? "gone" : "unread";
    });
  }

  /** @type {(room: string, link: string) => Promise<string | undefined>} an image's address */
  async qrCode(room, link) {
    const response = await this.#post(`live/${serverOf(room)}/qr`, link);
    return response?.status === 200 ? `data:image/svg+xml,${encodeURIComponent(response.text)}` : undefined;
  }

  /** @type {(room: string, secret: () => string, listener: Listener) => Connection} */
  connect(room, secret, listener) {
    const url = new URL(`live/${room}${PROTOCOL}`, this.#page).href.replace("http", "ws");
    return new Connection(() => this.#network.socket(url), secret, listener);
  }

  /** @param {string} room */
  invitation = (room) => `${this.#page}#live/${room}`;

  /** @type {(room: string, secret: string) => string} */
  seatLink = (room, secret) => `${this.#page}#my-seat/${room}/${secret}`;
}
