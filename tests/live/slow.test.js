// Games that are played a move now and then.

import assert from "node:assert/strict";
import test from "node:test";
import { Client, newSecret, pair, play, post, started } from "./client.js";

const DAY = 24 * 3600 * 1000;

const query = (url, queries) =>
  fetch(`${url}live/a/rooms?protocol=2`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Origin: new URL(url).origin },
    body: JSON.stringify(queries),
  });

/** A client's room as it would be listed, or the id of the refusal. */
async function read({ url, room, secret }, stored = null) {
  const [report] = await (await query(url, [{ room, secret, stored }])).json();
  return report.room ?? report.refusal.id;
}

const leave = (clients) => Promise.all(clients.map((each) => each.close()));

/** Waits until the idle rooms have gone, and this many are left. */
async function skipDays(server, days, rooms) {
  await server.skip(days * DAY);
  for (let tries = 0; (await server.health()).rooms > rooms; tries++) assert.ok(tries < 10_000, "no room went");
}

test("a game with no clock waits 90 idle days, each move starts them again, and the date is told", async (context) => {
  const server = await started(context);
  const [idle, busy] = [await pair(server.url), await pair(server.url)];
  await Promise.all([play(idle, "B2"), post(server.url)]);
  assert.equal(Math.floor((idle[0].state.keptUntil - Date.now()) / DAY), 90);
  await leave(idle);
  // The invitation that nobody took.
  await skipDays(server, 90, 2);
  assert.deepEqual((await read(idle[1])).game.forfeit, null);
  await play(busy, "B2");
  await skipDays(server, 1, 1);
  assert.equal(await new Client(server.url, idle[0].room).reason(), "live.unknownRoom");
  assert.equal((await busy[0].again()).moves, "B2");
});

test("a finished room is kept until both players have had its result", async (context) => {
  const server = await started(context);
  const [had, owed] = [await pair(server.url), await pair(server.url)];
  await Promise.all([had, owed].map((game) => play(game, "A1 B1 A2 B2 A3")));
  for (const player of [...had, owed[0]]) await read(player, player.state.game.id);
  await read({ ...owed[1], secret: newSecret() }, owed[1].state.game.id);
  await skipDays(server, 89, 1);
  assert.equal(await read(had[0]), "live.unknownRoom");
  assert.equal((await read(owed[1])).game.record, "classic A1 B1 A2 B2 A3");
});

test("days a move run out in an empty room, and the game has that date", async (context) => {
  const server = await started(context);
  const game = await pair(server.url, { control: { days: 3 } });
  await play(game, "B2 A1");
  const moved = game[0].state.game.date;
  await server.stop("SIGTERM");
  await server.start();
  await server.skip(20 * DAY);
  const { forfeit, date } = (await read(game[1])).game;
  assert.deepEqual([forfeit, Math.round((date - moved) / 3_600_000)], [{ loser: "X", cause: "time" }, 72]);
});

test("reading rooms enters none, and has its limits", async (context) => {
  const { url } = await started(context);
  const [host, guest] = await pair(url);
  await guest.close();
  await host.sees(({ second }) => !second.online);
  const { role, first, watchers } = await read(guest);
  assert.deepEqual([role, first.online, watchers], ["guest", false, 0]);
  const one = { room: host.room, secret: host.secret, stored: null };
  const statuses = [Array(50).fill(one), Array(51).fill(one), [{ ...one, secret: "" }], {}].map(
    async (queries) => (await query(url, queries)).status,
  );
  assert.deepEqual(await Promise.all(statuses), [200, 413, 400, 422]);
});

test("an offer of a rematch lapses with its maker's leaving at minutes a game, and otherwise waits", async (context) => {
  const { url } = await started(context);
  for (const [control, stands] of [
    [{ minutes: 1, increment: 2 }, false],
    [{ days: 1 }, true],
    [null, true],
  ]) {
    const [host, guest] = await pair(url, { control });
    await play([host, guest], "A1 B1 A2 B2 A3");
    host.act({ type: "rematch", variant: "classic" });
    await guest.sees(({ asked }) => asked);
    await host.close();
    await guest.sees(({ second }) => !second.online);
    assert.equal(guest.state.asked !== null, stands);
  }
});
