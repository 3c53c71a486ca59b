// What lies between the model's browsers and the real server. It can tell when nothing is on its way, so that a
// test never waits on time.

import { once } from "node:events";
import WebSocket from "ws";
import { ask, newSecret } from "../live/client.js";

export class Network {
  /** Is given each state that a player's page is sent. */
  onState = () => {};
  #pending = new Set();
  #sockets = new Set();
  #hasSent = false;
  #settling;

  constructor(server) {
    this.server = server;
  }

  #track(work) {
    this.#hasSent = true;
    const done = work.catch(() => {}).then(() => this.#pending.delete(done));
    this.#pending.add(done);
    return work;
  }

  /** Connects a browser. While the result's `isStalled` is set nothing passes, and neither end is told. */
  connect(browser) {
    const line = { isStalled: false, settle: this.settle };
    line.fetch = (url, options) => this.#track(this.#fetch(line, url, options));
    line.socket = (url) => this.#socket(line, url);
    return Object.assign(browser, { address: this.server.url, network: line });
  }

  async #fetch(line, { pathname, search }, { method, headers, body }) {
    if (line.isStalled) throw new TypeError("Failed to fetch");
    const options = { method, body, headers: { ...headers, Origin: this.server.url.slice(0, -1) }, agent: false };
    const answer = await ask(this.server, pathname + search, options);
    if (pathname.endsWith("rooms")) for (const { room } of JSON.parse(answer.body)) if (room?.role) this.onState(room);
    return { status: answer.status, text: async () => `${answer.body}` };
  }

  #socket(line, url) {
    const real = new WebSocket(url, { origin: this.server.url.slice(0, -1) });
    const page = { OPEN: real.OPEN, real, isGone: () => false };
    page.send = (text) => {
      this.#hasSent = true;
      if (!line.isStalled) real.send(text);
    };
    page.close = () => this.#close(page);
    real.on("open", () => line.isStalled || Object.assign(page, { readyState: real.OPEN }).onopen?.());
    real.on("message", (data) => {
      if (line.isStalled || page.isGone() || !page.onmessage) return;
      const { room } = JSON.parse(data);
      if (room?.role && !page.isGuest) this.onState(room);
      page.onmessage({ data });
    });
    real.on("close", () => {
      this.#sockets.delete(page);
      if (!page.isGone()) Object.assign(page, { readyState: real.CLOSED }).onclose?.();
    });
    real.on("error", () => {});
    this.#sockets.add(page);
    this.#track(once(real, "open"));
    return page;
  }

  #close(page) {
    if (!this.#sockets.delete(page)) return;
    this.#track(once(page.real, "close"));
    page.real.close();
  }

  /** Someone in a room with no page, whose latest `state` is kept. */
  async guest(room) {
    const page = this.#socket({}, `${this.server.url.replace("http", "ws")}live/${room}?protocol=2`);
    const send = (request) => page.send(JSON.stringify(request));
    const guest = { act: (action) => send({ type: "act", position: guest.state.position, action }) };
    page.isGuest = true;
    page.onopen = () => send({ type: "hello", secret: newSecret() });
    page.onmessage = ({ data }) => {
      const { type, room: state = guest.state } = JSON.parse(data);
      guest.state = state;
      if (type === "beat") send({ type: "seen", number: null });
    };
    await this.settle();
    return guest;
  }

  /** The server answers a ping only after all that the socket asked before it, and all that it owes the socket. */
  #pingAll = () =>
    Promise.all(
      [...this.#sockets]
        .filter(({ real }) => real.readyState === real.OPEN)
        .map(
          ({ real }) =>
            new Promise((resolve) => {
              const done = () => resolve(real.off("pong", done).off("close", done));
              real.on("pong", done).on("close", done).ping();
            }),
        ),
    );

  settle = () => {
    this.#settling ??= this.#settle().finally(() => {
      this.#settling = undefined;
    });
    return this.#settling;
  };

  async #settle() {
    for (const page of this.#sockets) if (page.isGone()) this.#close(page);
    while (this.#hasSent) {
      this.#hasSent = false;
      await Promise.all(this.#pending);
      if (this.server.process.killed) continue;
      // The pings would otherwise count as a flood.
      await this.server.skip(300);
      await this.#pingAll();
      // By its answer, every change has been published.
      await ask(this.server, "/health", { agent: false });
      await this.#pingAll();
    }
  }

  /** Moves the server's time on, and lets it act on that. */
  async skip(ms) {
    await this.server.skip(ms);
    for (const page of this.#sockets) if (page.isGuest || page.readyState) page.send('{"type":"seen","number":null}');
    this.#hasSent = true;
    await this.settle();
  }

  close() {
    for (const page of this.#sockets) Object.assign(page, { isGone: () => true }).real.terminate();
  }
}
