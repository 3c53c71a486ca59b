import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { LiveServer } from "../support/live-server.js";
import { ask, Client, opening, pair, play, post, started } from "./client.js";

/** The one room in rooms-1.sqlite. */
const OLD_ROOM = "a/sNJGfFHqcrCgbU3d";

test("a faulty start names its cause", async (context) => {
  const running = await started(context);
  const fails = (change, cause) => {
    const server = Object.assign(new LiveServer({ site: running.site }), change);
    context.after(server.close);
    return assert.rejects(server.start(), cause);
  };
  await fails({ site: running.folder }, /Exit 1: .*no index\.html/);
  await fails({ data: join(running.site, "rooms") }, /anyone could fetch it/);
  symlinkSync(join(running.site, "rooms"), join(running.folder, "link"));
  await fails({ data: join(running.folder, "link") }, /anyone could fetch it/);
  await fails({ data: running.folder }, /it is a folder/);
  await fails({ port: running.port }, /cannot listen on/);
  await fails({ flags: ["--name", "a/b"] }, /Exit 2: .*letters or digits/);
});

test("another origin is refused, and an outdated page is told to reload", async (context) => {
  const { url } = await started(context);
  const [{ room }] = await pair(url);
  const refused = await post(url, {}, { Origin: "https://example.org" });
  assert.deepEqual([refused.status, (await refused.json()).refusal.id], [403, "live.wrongOrigin"]);
  for (const origin of ["https://example.org", "http://127.0.0.1:1", "null", undefined]) {
    await assert.rejects(new Client(url, room, { origin }).sees(), /403/);
  }
  assert.equal(await new Client(url, room, { protocol: 1 }).reason(), "live.outdated");
  assert.equal((await (await post(url, {}, {}, 1)).json()).refusal.id, "live.outdated");
  const code = async (body) =>
    (await fetch(`${url}live/a/qr`, { method: "POST", headers: { Origin: new URL(url).origin }, body })).status;
  const links = [`${url}#live/${room}`, "https://example.org/", url + "x".repeat(300)];
  assert.deepEqual(await Promise.all(links.map(code)), [200, 400, 413]);
});

test("an origin is compared by host, port and any scheme that a proxy gives", async (context) => {
  const server = await started(context);
  for (const [host, origin, scheme, status] of [
    ["game.test:443", "https://game.test", "", 200],
    ["game.test", "https://GAME.test:443", "https", 200],
    ["game.test:443", "http://game.test", "", 403],
    ["game.test", "http://game.test", "https", 403],
    ["game.test", "ftp://game.test", "", 403],
  ]) {
    const headers = { host, origin, "x-forwarded-proto": scheme, "content-type": "application/json" };
    const answer = await ask(server, "/live?protocol=2", { method: "POST", headers, body: opening() });
    assert.equal(answer.status, status, `${origin} at ${host}`);
  }
});

test("a socket ends with a Close frame and a code, whichever side begins", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url);
  const codeOf = async ({ socket }) => (await once(socket, "close"))[0];
  host.socket.close(4000);
  assert.equal(await codeOf(host), 4000);
  assert.equal(await codeOf(new Client(server.url, "a/none")), 1008);
  assert.deepEqual(await Promise.all([codeOf(guest), server.stop("SIGTERM")]), [1012, 0]);
});

test("a secret is in no state, log or database, and SIGTERM says farewell and keeps the game", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url);
  await play([host, guest], "B2 A1");
  assert.deepEqual(await server.health(), { ok: true, rooms: 1, open: 1, sockets: 2 });
  assert.equal(await server.stop("SIGTERM"), 0);
  assert.equal(await guest.reason(), "live.restarting");
  assert.match(server.log, /started.*stopped/s);
  const everything = [JSON.stringify(guest.state), server.log, readFileSync(server.data, "latin1")].join();
  assert.ok(everything.includes("B2 A1") && ![host, guest].some(({ secret }) => everything.includes(secret)));
  assert.ok(!server.log.includes(host.room) && !server.log.includes("127.0.0.1"));
  await server.start();
  const { moves, state } = await guest.again();
  assert.deepEqual([moves, state.role], ["B2 A1", "guest"]);
});

test("each seat sees the game from its side, and only the players learn who the other is", async (context) => {
  const { url } = await started(context);
  assert.equal((await (await post(url, { person: "not an id" })).json()).refusal.id, "live.malformed");
  const [host, guest] = await pair(url);
  await play([host, guest], "B2 A1");
  guest.act({ type: "resign" });
  const watcher = new Client(url, host.room);
  await Promise.all([host, guest, watcher].map((each) => each.sees(({ game }) => game.forfeit)));
  const { id, date } = host.state.game;
  const game = { id, date, record: "classic B2 A1", forfeit: { loser: "O", cause: "resigned" } };
  assert.deepEqual(
    [host, guest, watcher].map(({ state }) => [state.game, state.first.person, state.second.person]),
    [
      [{ ...game, side: "X" }, "host-id", "guest-id"],
      [{ ...game, side: "O" }, "guest-id", "host-id"],
      [{ ...game, side: "X" }, "", ""],
    ],
  );
});

test("a database of schema 1 opens with its rooms, and is then marked as schema 2", async (context) => {
  const server = await started(context);
  await server.stop("SIGTERM");
  copyFileSync("tests/data/rooms-1.sqlite", server.data);
  await server.start();
  const seats = [0, 1].map((seat) => new Client(server.url, OLD_ROOM, { secret: `${seat}`.repeat(32) }).sees());
  const [host, guest] = await Promise.all(seats);
  assert.deepEqual([host.moves, host.state.first.name, guest.state.role], ["B2 A1", "Ann", "guest"]);
  assert.ok(host.state.keptUntil > Date.now() + 89 * 24 * 3600 * 1000);
  await play([host, guest], "C3");
  await server.stop("SIGTERM");
  assert.equal(readFileSync(server.data).readUInt32BE(60), 2);
  await server.start();
  assert.equal((await guest.again()).moves, "B2 A1 C3");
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
