import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pair, play, post, started } from "../live/client.js";
import { eventually } from "../support/webdriver.js";

test("a full disk refuses the move, stops the clocks, and loses nothing", async (context) => {
  // With that signal ignored, a write past the process's limit fails as on a full disk.
  const server = await started(context, { wrapper: ["sh", "-c", `trap '' XFSZ && exec "$@"`, "sh"] });
  const limit = (bytes) => execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--fsize=${bytes}:`]);
  const [host, guest] = await pair(server.url, { control: { minutes: 1, increment: 0 } });
  await play([host, guest], "B2 A1");

  limit(0);
  host.act({ type: "move", cell: "C3", thought: 0 });
  assert.deepEqual([await host.reason(), host.moves], ["live.notStored", "B2 A1"]);
  assert.equal((await post(server.url)).status, 503);
  await server.skip(600_000);
  assert.equal((await fetch(`${server.url}health`)).status, 503);
  assert.equal((await guest.again()).moves, "B2 A1");

  limit("unlimited");
  await eventually(async () => assert.ok((await server.health()).ok));
  await play([host, guest], "A3");
  assert.ok(host.state.first.left > 45_000);
  assert.match(server.log, /cannot store.*storing again/s);
  await server.stop("SIGKILL");
  await server.start();
  assert.equal((await host.again()).moves, "B2 A1 A3");
});

test("another program's write lock gets a quick refusal, and holds up neither /health nor SIGTERM", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url);
  await play([host, guest], "B2 A1");
  const other = spawn("sqlite3", [server.data]);
  context.after(() => other.kill());
  other.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(other.stdout, "data");

  host.act({ type: "move", cell: "C3", thought: 0 });
  assert.equal(await host.reason(), "live.notStored");
  assert.equal((await fetch(`${server.url}health`)).status, 503);
  // A server that waited for the lock would have been given up on by its sockets.
  assert.equal((await guest.again()).moves, "B2 A1");
  assert.equal(await server.stop("SIGTERM"), 0);
  assert.match(server.log, /database is locked/);
});

test("nobody is charged for the time that the server was frozen", async (context) => {
  const server = await started(context);
  const [host, guest] = await pair(server.url, { control: { minutes: 1, increment: 0 } });
  await play([host, guest], "B2 A1");
  await server.skip(57_000);
  // The test's clock cannot stand in for this, so X is left with less than the pause, the forgiven lag included.
  server.process.kill("SIGSTOP");
  await pause(5500);
  server.process.kill("SIGCONT");
  await server.health();
  const { state } = await host.again();
  assert.deepEqual([state.game.forfeit, state.first.left > 0], [null, true]);
});
