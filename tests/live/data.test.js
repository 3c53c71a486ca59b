// The database: who may use it, what it gives away, and its backups.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { LiveServer } from "../support/live-server.js";
import { eventually } from "../support/webdriver.js";
import { Client, pair, play, post, started } from "./client.js";

const DAY = 24 * 3600 * 1000;

const backUp = (words, cwd) => promisify(execFile)(process.env.SERVER, ["backup", ...words], { cwd });

/** A server that is not started yet, with this database. */
function serverOn(context, data) {
  const server = Object.assign(new LiveServer(), { data });
  context.after(server.close);
  return server;
}

/** Every file of the database, as text. */
const everythingIn = ({ folder }) =>
  readdirSync(folder)
    .filter((name) => name.startsWith("rooms"))
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();

test("a second server is refused, through a link too", async (context) => {
  const { folder, data } = await started(context);
  symlinkSync(data, join(folder, "link"));
  for (const path of [data, join(folder, "link")])
    await assert.rejects(serverOn(context, path).start(), /another server is using it/);
});

test("a later schema, or another program's database of version 1, is refused untouched", async (context) => {
  const server = await started(context);
  await server.stop("SIGTERM");
  const newer = readFileSync(server.data);
  // SQLite's header holds the schema's version here.
  newer.writeUInt32BE(3, 60);
  writeFileSync(server.data, newer);
  await assert.rejects(server.start(), /schema is version 3/);
  assert.deepEqual(readFileSync(server.data), newer);

  // Schema 1 with other tables, and without the two bytes that ask for a log.
  const text = readFileSync("tests/data/rooms-1.sqlite", "latin1").replaceAll("rooms", "notes");
  const [foreign, path] = [Buffer.from(text, "latin1").fill(1, 18, 20), join(server.folder, "foreign")];
  writeFileSync(path, foreign);
  await assert.rejects(serverOn(context, path).start(), /another program's database/);
  assert.deepEqual(readFileSync(path), foreign);
  assert.deepEqual(
    readdirSync(server.folder).filter((name) => name.startsWith("foreign")),
    ["foreign"],
  );
});

test("only its owner can read the database, and a removed room leaves no name in it", async (context) => {
  const server = new LiveServer();
  context.after(server.close);
  copyFileSync("tests/data/rooms-1.sqlite", server.data);
  await server.start();
  await post(server.url, { name: "Wilhelmina" });
  for (const ending of ["", "-wal"]) assert.equal(statSync(server.data + ending).mode & 0o777, 0o600);
  assert.ok(everythingIn(server).includes("Wilhelmina"));
  await server.skip(100 * DAY);
  await eventually(async () => assert.equal((await server.health()).rooms, 0));
  assert.ok(!everythingIn(server).includes("Wilhelmina"));
});

for (const ending of ["", "-wal"]) {
  test(`once rooms.sqlite${ending} is deleted, moves are refused, and those before are rescued`, async (context) => {
    const server = await started(context);
    const [host, guest] = await pair(server.url);
    await play([host, guest], "B2 A1");
    rmSync(server.data + ending);
    host.act({ type: "move", cell: "C3", thought: 0 });
    assert.equal(await host.reason(), "live.notStored");
    assert.equal((await fetch(`${server.url}health`)).status, 503);
    await server.stop("SIGKILL");
    [, server.data] = /was deleted or replaced; every room is in (.*)/.exec(server.log);
    await server.start();
    assert.equal((await host.again()).moves, "B2 A1");
  });
}

test("a log that is deleted while the server is frozen is rescued, though the background check wakes too", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url);
  await play([host, guest], "B2 A1");
  server.process.kill("SIGSTOP");
  rmSync(`${server.data}-wal`);
  // Past the first check, which the test's clock does not reach.
  await pause(2100);
  server.process.kill("SIGCONT");
  const [, rescued] = await eventually(() => [.../every room is in (.*)/.exec(server.log)]);
  assert.ok(!rescued.startsWith(server.data));
  assert.match((await backUp(["--data", rescued, join(server.folder, "copy")])).stdout, /Rooms: 1/);
});

test("a damaged page is found though the server has it cached, and is never backed up", async (context) => {
  const server = await started(context);
  const [first] = await pair(server.url);
  const copy = join(server.folder, "copy");
  await backUp(["--data", server.data, copy]);
  const good = readFileSync(copy);
  await server.stop("SIGTERM");
  await server.start();
  const host = await first.again();
  const file = await open(server.data, "r+");
  // The second page is the root of the rooms.
  await file.write(Buffer.alloc(4096, 255), 0, 4096, 4096);
  await file.close();
  await eventually(async () => assert.equal((await fetch(`${server.url}health`)).status, 503));
  host.act({ type: "move", cell: "B2", thought: 0 });
  assert.equal(await host.reason(), "live.notStored");
  assert.match(server.log, /the database is damaged/);
  await assert.rejects(backUp(["--data", server.data, copy]), /malformed|damaged/);
  assert.deepEqual(readFileSync(copy), good);
});

test("a backup that is made under load holds every move acknowledged before it", async (context) => {
  const server = await started(context);
  const games = await Promise.all(Array.from({ length: 20 }, () => pair(server.url, { variant: "20x20k6" })));
  // Five rows in reading order, in which no line of six fits but along a row, where the marks alternate.
  const cell = (index) => "ABCDE"[Math.floor(index / 20)] + ((index % 20) + 1);
  let [isPlaying, rounds] = [true, 0];
  const load = (async () => {
    for (; isPlaying && rounds < 50; rounds++) {
      await Promise.all(games.map((game) => play(game, `${cell(2 * rounds)} ${cell(2 * rounds + 1)}`)));
      await server.skip(100);
    }
  })();
  await eventually(() => assert.ok(rounds > 1));
  const [copy, acknowledged] = [join(server.folder, "copy"), games.map(([host]) => host.moves)];
  for (let times = 0; times < 3; times++)
    assert.match((await backUp(["--data", server.data, copy])).stdout, /Rooms: 20/);
  isPlaying = false;
  await load;
  assert.equal(statSync(copy).mode & 0o777, 0o600);
  const restored = await serverOn(context, copy).start();
  for (const [index, [{ room, secret }]] of games.entries())
    assert.ok((await new Client(restored.url, room, { secret }).sees()).moves.startsWith(acknowledged[index]));
});

test("a backup from the wrong folder, or onto anything but a backup, fails and changes nothing", async (context) => {
  const [server, other] = [await started(context), await started(context)];
  await pair(server.url);
  const [copy, notes] = ["copy", "notes.txt"].map((name) => join(server.folder, name));
  await backUp(["--data", "rooms.sqlite", copy], server.folder);
  writeFileSync(notes, "Not a database, and not to be lost.");
  const before = [copy, notes].map((path) => readFileSync(path));
  await assert.rejects(backUp(["--data", "rooms.sqlite", copy], server.site), { code: 1, stderr: /no such file/ });
  for (const target of [notes, server.data, other.data])
    await assert.rejects(backUp(["--data", server.data, target]), { code: 1, stderr: /is not a backup/ });
  await assert.rejects(backUp(["--data", other.data, copy]), { code: 1, stderr: /backup of another database/ });
  assert.deepEqual(
    [copy, notes].map((path) => readFileSync(path)),
    before,
  );
  assert.deepEqual(readdirSync(server.site), ["index.html"]);
});
