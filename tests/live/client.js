// A client that speaks the protocol by hand.

import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import WebSocket from "ws";
import { LiveServer } from "../support/live-server.js";

export const newSecret = () => randomBytes(16).toString("hex");

export async function started(context, options) {
  const server = new LiveServer(options);
  context.after(server.close);
  return server.start();
}

/** A request exactly as it is written here, which `fetch` would tidy. */
export async function ask({ port }, path, { body, ...options } = {}) {
  const [response] = await once(request({ host: "127.0.0.1", port, path, ...options }).end(body), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

export const opening = (fields) =>
  JSON.stringify({ variant: "classic", secret: newSecret(), name: "", person: "", ...fields });

export const post = (url, body, headers = {}, protocol = 2) =>
  fetch(`${url}live?protocol=${protocol}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Origin: new URL(url).origin, ...headers },
    body: opening(body),
  });

export class Client {
  constructor(url, room, { secret = newSecret(), protocol = 2, ...options } = {}) {
    Object.assign(this, { url, room, secret, options });
    const address = `${url.replace("http", "ws")}live/${room}?protocol=${protocol}`;
    this.socket = new WebSocket(address, { origin: new URL(url).origin, ...options });
    this.messages = on(this.socket, "message", { close: ["close"] });
    this.socket.on("open", () => this.send({ type: "hello", secret }));
    this.socket.on("error", () => {});
    this.socket.on("message", (text) => {
      if (JSON.parse(text).type === "beat") this.send({ type: "seen", number: this.number });
    });
  }

  send = (request) => this.socket.send(JSON.stringify(request));

  act = (action, position = this.state.position) => this.send({ type: "act", position, action });

  /** Reads on until a notice passes the test. */
  async until(test) {
    for (;;) {
      const { value, done } = await this.messages.next();
      if (done) throw new Error("The socket closed.");
      const notice = JSON.parse(value[0]);
      if (notice.type === "state") Object.assign(this, { state: notice.room, number: notice.number });
      if (test(notice)) return notice;
    }
  }

  async sees(test = () => true) {
    await this.until(({ room }) => room && test(room));
    return this;
  }

  reason = async () => (await this.until(({ reason }) => reason)).reason.id;

  get moves() {
    return this.state.game.record.split(" ").slice(1).join(" ");
  }

  again = () => new Client(this.url, this.room, { ...this.options, secret: this.secret }).sees();

  async close() {
    this.socket.close();
    await once(this.socket, "close");
  }
}

/** The host and the guest of a new room, with the board empty. */
export async function pair(url, { variant = "classic", control = null, room, secret = newSecret(), ...options } = {}) {
  room ??= (await (await post(url, { variant, secret, person: "host-id" })).json()).room;
  const host = await new Client(url, room, { secret, ...options }).sees();
  const guest = await new Client(url, room, options).sees();
  host.act({ type: "clock", control });
  guest.act({ type: "join", name: "", person: "guest-id" });
  return Promise.all([host, guest].map((each) => each.sees(({ second, position }) => second && position === 1)));
}

/** Plays moves in turn, and waits until both have seen each. */
export async function play([first, second], cells) {
  for (const [index, cell] of cells.split(" ").entries()) {
    const { position } = first.state;
    [first, second][index % 2].act({ type: "move", cell, thought: 1e9 });
    await Promise.all([first, second].map((each) => each.sees((room) => room.position > position)));
  }
}
