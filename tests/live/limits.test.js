import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import test from "node:test";
import { seeded } from "../model/browser.js";
import { eventually } from "../support/webdriver.js";
import { Client, pair, play, post, started } from "./client.js";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const from = (address) => ({ "X-Forwarded-For": `203.0.113.9, ${address}` });

test("a class of 40 behind one address all play, and past 200 sockets only that address waits", async (context) => {
  const { url } = await started(context, { flags: ["--proxy", "127.0.0.1"] });
  const headers = from("2001:db8::1");
  const games = await times(40, () => pair(url, { headers }));
  await Promise.all(games.map((game) => play(game, "A1 B1 A2 B2 A3")));
  const watch = (index, address) => new Client(url, games[index % 40][0].room, { headers: from(address) });
  const watchers = await times(120, (index) => watch(index, `2001:db8::${index}`).sees());
  assert.equal(await watch(0, "2001:db8::ffff").reason(), "live.tooManySockets");
  await watch(0, "2001:db8:1::1").sees();
  await watchers[0].close();
  await eventually(() => watch(0, "2001:db8::1").sees());
});

test("new rooms are limited for each client, who cannot claim another address", async (context) => {
  const server = await started(context);
  const statuses = await times(203, async (index) => (await post(server.url, {}, from(`192.0.2.${index}`))).status);
  assert.deepEqual(
    [200, 429].map((status) => statuses.filter((each) => each === status).length),
    [200, 3],
  );
  await server.skip(20_000);
  assert.equal((await post(server.url)).status, 200);
});

test("a room takes 100 watchers and 10 tabs a seat, and a full one still lets its players in", async (context) => {
  const { url } = await started(context);
  const [host] = await pair(url);
  await times(100, () => new Client(url, host.room).sees());
  assert.equal(await new Client(url, host.room).reason(), "live.tooManyWatchers");
  const tabs = await times(9, host.again);
  assert.equal(tabs[8].state.watchers, 100);
  assert.equal(await new Client(url, host.room, { secret: host.secret }).reason(), "live.tooManyTabs");
});

test("a server at its limit of sockets says so, and still serves the site", async (context) => {
  const { url } = await started(context, { wrapper: ["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh"] });
  const games = [];
  while (games.length < 90) games.push(await pair(url));
  assert.equal(await new Client(url, games[0][0].room).reason(), "live.serverFull");
  assert.equal((await fetch(url)).status, 200);
  await play(games[0], "B2");
});

test("a message that is too long, too soon or malformed ends its socket with the cause, and no more", async (context) => {
  const { url } = await started(context);
  const [host, guest] = await pair(url);
  const after = async (...messages) => {
    const tab = await host.again();
    for (const message of messages) tab.socket.send(message);
    return tab.reason();
  };
  assert.equal(await after("x".repeat(1025)), "live.tooLong");
  assert.equal(await after(...Array(200).fill('{"type":"seen","number":null}')), "live.tooFast");
  assert.equal((await post(url, { name: "x".repeat(1024) })).status, 413);
  assert.equal((await (await post(url, { variant: "21x3k3" })).json()).refusal.id, "refusal.size");
  assert.equal(await new Client(url, host.room, { secret: "1234" }).reason(), "live.malformed");

  const random = seeded(11);
  const sound = JSON.stringify({ type: "act", position: 1, action: { type: "move", cell: "B2", thought: 0 } });
  const values = ["null", "-1", "1e99", "[]", "{}", '"\\ud800"', "[".repeat(500)];
  for (let round = 0; round < 60; round++) {
    const field = ["type", "position", "action", "cell", "thought"][random(5)];
    const changed = sound.replace(new RegExp(`("${field}":)[^,}]*`), `$1${values[random(values.length)]}`);
    const text = [sound.slice(0, random(sound.length)), changed, Buffer.from([255, random(256)])][random(3)];
    assert.equal(await after(text), "live.malformed", `${text}`);
  }
  await play([await host.again(), guest], "A1");
  assert.equal(guest.moves, "A1");
});

test("a watcher who keeps asking and never reads holds nobody up, and is dropped", async (context) => {
  const server = await started(context);
  const game = await pair(server.url);
  const watcher = await new Client(server.url, game[0].room).sees();
  context.after(() => watcher.socket.terminate());
  watcher.socket.pause();
  // Until the buffers between them are full. The clock moves on, so that it is never too fast.
  for (let rounds = 0; (await server.health()).sockets === 3; rounds++) {
    assert.ok(rounds < 100_000);
    await server.skip(1000);
    for (let each = 0; each < 8; each++) watcher.send({ type: "seen", number: null });
    if (rounds === 1000) await play(game, "A1 B1");
  }
  await play(game, "C1 C2");
  assert.doesNotMatch(server.log, /refused/);
});

test("a client's 401st plain connection is refused at once, and refusals cannot flood the log", async (context) => {
  const server = await started(context);
  await times(150, () => post(server.url, {}, { Origin: `https://${"x".repeat(5000)}` }).then((each) => each.text()));
  assert.ok(server.log.length < 30_000);
  const open = () => connect({ port: server.port, host: "127.0.0.1" }).on("error", () => {});
  const idle = await times(400, open);
  context.after(() => idle.map((each) => each.destroy()));
  await Promise.all(idle.map((each) => each.connecting && once(each, "connect")));
  assert.match(`${await once(open(), "data")}`, /^HTTP\/1.1 503 .*Too many connections. Try again.$/s);
});
