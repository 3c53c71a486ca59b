import { LiveServer } from "../support/live-server.js";
import { DIST } from "../support/server.js";
import { test as base, expect, Player } from "./fixtures.js";

/** What lies between one browser and the server. */
class Line {
  /** While it is cut nothing passes, and neither end is told. */
  isCut = false;
  /** Milliseconds that the server's messages take. */
  delay = 0;
  /** The next of the server's messages to match this is lost. */
  loses;
  /** How many of each have passed. */
  beats = 0;
  refusals = 0;
  sockets = 0;
  moves = 0;

  carry = (page) => {
    this.sockets++;
    if (this.isCut) return page.close();
    const server = page.connectToServer();
    page.onMessage((text) => {
      if (this.isCut) return;
      if (text.includes('"move"')) this.moves++;
      server.send(text);
    });
    server.onMessage((text) => {
      if (text.includes('"beat"')) this.beats++;
      if (text.includes('"refused"')) this.refusals++;
      if (this.loses?.test(text)) this.loses = undefined;
      else if (!this.isCut) setTimeout(() => page.send(text), this.delay);
    });
    page.onClose(() => this.isCut || server.close());
  };
}

class Friend extends Player {
  /** Seconds on the clock of the first or the second seat. */
  async clock(index) {
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await this.seat(index).locator("small").textContent());
    return minutes * 60 + Number(seconds);
  }

  async visit(url) {
    await this.settled();
    await this.page.goto(url);
    await this.ready();
    await expect(this.status).not.toContainText(/Welcome|Connecting/);
    return this;
  }

  inNewTab = async () => new Friend(await this.page.context().newPage(), this.site).visit(this.page.url());

  /** As when a phone comes back to the page. */
  wake = () => this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}

export const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const server = await new LiveServer({ site: DIST }).start();
    await use(server);
    await server.close();
  },

  /** Gives a person with a browser of their own. Any uncaught error, policy violation or outside request fails. */
  newcomer: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const [context, line] = [await browser.newContext(options), new Line()];
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (said) => /Content.Security.Policy|panicked/.test(said.text()) && faults.push(said.text()));
      context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
      await context.routeWebSocket(/live/, line.carry);
      return Object.assign(new Friend(await context.newPage(), server), { line });
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** Gives the host, who is X, and the guest, after these moves. */
  friends: ({ newcomer }, use) =>
    use(async ({ variant = "classic", clock, moves } = {}) => {
      const host = await (await newcomer()).open();
      await host.type(`play ${variant}`, "invite");
      await host.hears("Waiting for a friend");
      if (clock) await host.choose(clock);
      const guest = await (await newcomer()).visit(host.page.url());
      if (clock) await guest.hears(clock);
      await guest.type("join");
      await host.choose("Play$");
      await Promise.all([host.hears("Your turn"), guest.hears("Your friend’s turn")]);
      if (moves) await playInTurn([host, guest], moves);
      return [host, guest];
    }),
});

export async function playInTurn(players, cells) {
  for (const [index, cell] of cells.split(" ").entries()) {
    await players[index % 2].type(cell);
    await players[1 - (index % 2)].hears(`played ${cell}`);
  }
}

export { expect };
