import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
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
