import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { LiveServer } from "../support/live-server.js";
import { Client, pair, play, post, started } from "./client.js";

const DAY = 24 * 3600 * 1000;

test("the site has a strict policy, and nothing comes from outside its folder", async (context) => {
  const server = await started(context);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  const { headers } = await fetch(server.url);
  assert.match(headers.get("content-security-policy"), /^default-src 'self';.* frame-ancestors 'none'$/);
  symlinkSync(server.data, join(server.site, "linked"));
  for (const path of ["/../rooms.sqlite", "/..%2frooms.sqlite", `/${server.data}`, "/linked", "/%00", "/missing"]) {
    const [response] = await once(get({ port: server.port, host: "127.0.0.1", path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
});

test("a faulty start names its cause and harms no file", async (context) => {
  const running = await started(context);
  const fails = (change, cause) => {
    const server = Object.assign(new LiveServer({ site: running.site }), change);
    context.after(server.close);
    return assert.rejects(server.start(), cause);
  };
  await fails({ site: running.folder }, /Exit 1: .*no index\.html/);
  await fails({ data: join(running.site, "rooms") }, /anyone could fetch it/);
  await fails({ data: running.data }, /another server is using it/);
  await fails({ port: running.port }, /cannot listen on/);
  await fails({ flags: ["--name", "a/b"] }, /Exit 2: .*letters or digits/);

  await running.stop("SIGTERM");
  const newer = readFileSync(running.data);
  // SQLite's header holds the schema version here.
  newer.writeUInt32BE(2, 60);
  writeFileSync(running.data, newer);
  await fails({ data: running.data }, /schema is version 2/);
  assert.deepEqual(readFileSync(running.data), newer);
});

test("another origin is refused, and an outdated page is told to reload", async (context) => {
  const { url } = await started(context);
  const [{ room }] = await pair(url);
  assert.equal((await post(url, {}, { Origin: "https://example.org" })).status, 403);
  for (const origin of ["https://example.org", "http://127.0.0.1:1", "null", undefined]) {
    await assert.rejects(new Client(url, room, { origin }).sees(), /403/);
  }
  assert.equal(await new Client(url, room, { protocol: 0 }).reason(), "live.outdated");
  assert.equal((await (await post(url, {}, {}, 2)).json()).refusal.id, "live.outdated");
  const code = async (page) => (await fetch(`${url}live/${room}/qr?page=${page}`)).status;
  assert.deepEqual([await code(url), await code("https://example.org/")], [200, 400]);
});

test("a secret is in no state, log or database, and SIGTERM says farewell and keeps the game", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url);
  await play([host, guest], "B2 A1");
  assert.deepEqual(await server.health(), { ok: true, rooms: 1, open: 1, sockets: 2 });
  assert.equal(await server.stop("SIGTERM"), 0);
  assert.equal(await guest.reason(), "live.restarting");
  assert.match(server.log, /started.*opened a room.*stopped/s);
  const everything = [JSON.stringify(guest.state), server.log, readFileSync(server.data, "latin1")].join();
  assert.ok(everything.includes("B2 A1") && ![host, guest].some(({ secret }) => everything.includes(secret)));
  assert.ok(!server.log.includes(host.room));
  await server.start();
  const { moves, state } = await guest.again();
  assert.deepEqual([moves, state.role], ["B2 A1", "guest"]);
});

test("a move that is sent twice is played once, even after it has been taken back", async (context) => {
  const [host, guest] = await pair((await started(context)).url);
  const resend = (position) => host.act({ type: "move", cell: "B2", thought: 0 }, position);
  const { position } = host.state;
  await play([host, guest], "B2");
  host.act({ type: "takeback" });
  (await guest.sees(({ asked }) => asked)).act({ type: "accept" });
  await host.sees((room) => room.position === position + 2);
  resend(position);
  assert.deepEqual([await host.reason(), host.moves], ["live.stale", ""]);
});

test("a room expires after 14 idle days, and each move starts them again", async (context) => {
  const server = await started(context);
  const [idle, busy] = [await pair(server.url), await pair(server.url)];
  await server.skip(14 * DAY);
  await play(busy, "B2");
  await idle[0].again();
  await server.skip(DAY);
  await idle[0].reason();
  assert.equal(await new Client(server.url, idle[0].room).reason(), "live.unknownRoom");
  assert.equal((await busy[0].again()).moves, "B2");
  assert.equal((await server.health()).rooms, 1);
});
