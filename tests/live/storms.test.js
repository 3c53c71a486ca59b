// The page's own model and connection against the real server, while things go wrong.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import WebSocket from "ws";
import { Browser, seeded } from "../model/browser.js";
import { eventually } from "../support/webdriver.js";
import { newSecret, post, started } from "./client.js";

/** A tab in a room. `carry` is given each message in either direction, as a function that delivers it. */
async function visit(context, url, room, { secret, carry = (deliver) => deliver() }) {
  const socket = (address) => {
    const real = new WebSocket(address, { origin: new URL(url).origin });
    const page = { OPEN: real.OPEN, close: () => real.terminate() };
    page.send = (text) => carry(() => real.readyState === real.OPEN && real.send(text), text);
    real.on("open", () => Object.assign(page, { readyState: real.OPEN }).onopen?.());
    real.on("message", (data) => carry(() => page.onmessage?.({ data }), `${data}`));
    real.on("close", () => Object.assign(page, { readyState: real.CLOSED }).onclose?.());
    real.on("error", () => {});
    return page;
  };
  const browser = new Browser(secret ? { [`tictactoe.2.seat.${room}`]: `${secret} 1` } : {});
  const tab = await Object.assign(browser, { address: url, network: { socket } }).open(`#live/${room}`);
  context.after(() => tab.app.run("leave"));
  return tab;
}

const stateOf = (tab) => tab.app.top.facts?.now;

/** Two players, who move at random whenever their page lets them, and a watcher. */
async function randomGame(context, url, { variant, random, carry, mayMove = () => true }) {
  const secret = newSecret();
  const { room } = await (await post(url, { variant, secret, person: "the-host" })).json();
  const tabs = await Promise.all(
    [secret, undefined, undefined].map((each) => visit(context, url, room, { secret: each, carry })),
  );
  /** Every line of moves that the server has ever shown anyone. */
  const acknowledged = new Set();
  const lineOf = (tab) => stateOf(tab)?.game.record.slice(variant.length);
  for (const tab of tabs) tab.onDraw = () => acknowledged.add(lineOf(tab) ?? "");
  const player = setInterval(() => {
    if (stateOf(tabs[1])?.role === null) tabs[1].app.type("join");
    for (const tab of tabs.filter(({ app }) => app.top.acceptsMoves && mayMove())) {
      const { legal } = tab.app.top.position.snapshot;
      tab.app.type(legal[random(legal.length)]);
    }
  }, 100);
  context.after(() => clearInterval(player));

  const agreed = () =>
    eventually(() => {
      const line = lineOf(tabs[0]);
      for (const tab of tabs) {
        assert.equal(tab.app.top.facts.problem, undefined);
        assert.deepEqual([lineOf(tab), tab.app.top.position.record], [line, variant + line]);
      }
      for (const earlier of acknowledged) assert.ok(`${line} `.startsWith(`${earlier} `), `${earlier} was lost`);
      return line;
    });
  return { tabs, agreed, moves: () => lineOf(tabs[0])?.split(" ").length ?? 0 };
}

test("with messages dropped, repeated and delayed, every game ends alike for all, and counts once", async (context) => {
  const { url } = await started(context);
  const faults = { dropped: 0, repeated: 0, delayed: 0 };
  const playOne = async (seed) => {
    const random = seeded(seed);
    const carry = (deliver, text) => {
      const fault = ["dropped", "repeated", "repeated", "delayed", "delayed", "delayed"][random(14)];
      // Losing these only makes a socket start again, and slowly.
      if (!fault || /"(hello|beat|seen)"/.test(text)) return deliver();
      faults[fault]++;
      if (fault === "repeated") deliver();
      if (fault !== "dropped") setTimeout(deliver, random(600));
    };
    const { tabs, agreed } = await randomGame(context, url, { variant: "classic", random, carry });
    const isScored = (room) => room?.second && room.first.wins + room.second.wins + room.ties > 0;
    await eventually(() => assert.ok(tabs.every((tab) => isScored(stateOf(tab)))));
    const line = await agreed();
    assert.deepEqual(
      tabs.map(({ games }) => games),
      [[[line.trim()]], [[line.trim()]], []],
    );
    const { first, second, ties } = stateOf(tabs[2]);
    assert.equal(first.wins + second.wins + ties, 1);
  };
  await Promise.all(Array.from({ length: 24 }, (_, index) => playOne(1000 + index * 7919)));
  assert.ok(Math.min(...Object.values(faults)) > 30, JSON.stringify(faults));
});

test("killed 25 times in mid-play, the server loses no move that it acknowledged", async (context) => {
  const server = await started(context);
  const random = seeded(9);
  let isPlaying = true;
  const options = { variant: "20x20k6", random, mayMove: () => isPlaying };
  const games = await Promise.all(Array.from({ length: 8 }, () => randomGame(context, server.url, options)));
  const total = () => games.reduce((sum, game) => sum + game.moves(), 0);
  for (let kills = 0; kills < 25; kills++) {
    const before = total();
    await eventually(() => assert.ok(total() > before + 16));
    // Anywhere in the players' rhythm.
    await pause(random(100));
    await server.stop("SIGKILL");
    await server.start();
  }
  isPlaying = false;
  await Promise.all(games.map((game) => game.agreed()));
});
