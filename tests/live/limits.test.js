import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { seeded } from "../model/browser.js";
import { eventually } from "../support/webdriver.js";
import { ask, Client, pair, play, post, started } from "./client.js";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
/** Loopback is then an ordinary client, as a school is. */
const NO_PROXY = ["--proxy", "192.0.2.1"];
const from = (address) => ({ "X-Forwarded-For": `203.0.113.9, ${address}` });

for (const files of ["$(ulimit -Hn)", 1024]) {
  test(`a school of 300 behind one address loads the page and plays, with ${files} files`, async (context) => {
    const wrapper = ["sh", "-c", `ulimit -n ${files} && exec "$@"`, "sh"];
    const server = await started(context, { wrapper, flags: NO_PROXY });
    const browse = async () => {
      const agent = new Agent({ keepAlive: true });
      context.after(() => agent.destroy());
      const answers = await times(6, () => ask(server, "/", { agent }));
      assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200]));
    };
    // Ten at a time, and each leaves its six connections open.
    for (let pupils = 0; pupils < 300; pupils += 10) await times(10, browse);
    const games = [];
    while (games.length < 150) games.push(...(await times(10, () => pair(server.url))));
    await Promise.all(games.map((game) => play(game, "A1 B1 A2 B2 A3")));
    assert.equal((await server.health()).sockets, 300);
    assert.doesNotMatch(server.log, /refused/);
  });
}

test("behind a proxy on this machine, only the address that is past 1,000 sockets waits", async (context) => {
  const { url } = await started(context);
  const games = await times(10, () => pair(url, { headers: from("2001:db8::1") }));
  const watch = (index, address) => new Client(url, games[index % 10][0].room, { headers: from(address) });
  const watchers = await times(980, (index) => watch(index, `[2001:db8::${index}]:51234`).sees());
  assert.equal(await watch(0, "2001:db8::ffff").reason(), "live.tooManySockets");
  await watch(0, "192.0.2.7:51234").sees();
  await watchers[0].close();
  await eventually(() => watch(0, "2001:db8::1").sees());
});

test("new rooms are limited for each client, who cannot claim another address", async (context) => {
  const server = await started(context, { flags: NO_PROXY });
  const statuses = [];
  const open = async (index) => statuses.push((await post(server.url, {}, from(`192.0.2.${index}`))).status);
  while (!statuses.includes(429) && statuses.length < 1200) await times(50, open);
  assert.ok(statuses.slice(0, 950).every((status) => status === 200) && statuses.includes(429));
  await server.skip(5000);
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

test("refusals cannot flood the log", async (context) => {
  const server = await started(context);
  await times(150, () => post(server.url, {}, { Origin: `https://${"x".repeat(5000)}` }).then((each) => each.text()));
  assert.ok(server.log.includes("refused") && server.log.length < 30_000);
});

test("with every plain connection in the middle of a request, one more is refused at once", async (context) => {
  const server = await started(context, { wrapper: ["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh"] });
  const open = () => connect({ port: server.port, host: "127.0.0.1" }).on("error", () => {});
  const head = "POST /live HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 9\r\nExpect: 100-continue";
  await times(50, () => {
    const busy = open();
    context.after(() => busy.destroy());
    busy.write(`${head}\r\n\r\n`);
    return once(busy, "data");
  });
  assert.match(`${await once(open(), "data")}`, /^HTTP\/1.1 503 .*Too many connections. Try again.$/s);
});

test("after two minutes, a kept connection is told that it has had its last response", async (context) => {
  const server = await started(context);
  const agent = new Agent({ keepAlive: true });
  assert.equal((await ask(server, "/", { agent })).headers.connection, undefined);
  await server.skip(121_000);
  const { status, headers } = await ask(server, "/", { agent });
  assert.deepEqual([status, headers.connection], [200, "close"]);
});
