// The manual's Caddyfile and systemd unit.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Client, play, started } from "../live/client.js";
import { eventually, freePort } from "../support/webdriver.js";
import { askSecurely, newGameAt } from "./secure.js";

test("behind Caddy a game plays over HTTPS with no flag, and no invitation is logged", async (context) => {
  const [server, port] = [await started(context), await freePort()];
  const { folder } = server;
  writeFileSync(join(server.site, "index.html"), '<meta content="preview.png">');
  // For this address Caddy signs a certificate itself. The options keep it to this test's port and folder.
  const local = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  const caddyfile = readFileSync("docs/hosting/Caddyfile", "utf8")
    .replace(/^\{$/m, `{\n${local}`)
    .replace(/^game\.example\.org/m, `127.0.0.1:${port}`)
    .replace(":8080", `:${server.port}`);
  writeFileSync(join(folder, "Caddyfile"), caddyfile);
  const caddy = spawn("caddy", ["run"], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  let log = "";
  caddy.stderr.on("data", (text) => {
    log += text;
  });
  context.after(() => caddy.kill("SIGKILL") && once(caddy, "exit"));

  const url = `https://127.0.0.1:${port}/`;
  const ca = await eventually(() => readFileSync(join(folder, ".local/share/caddy/pki/authorities/local/root.crt")));
  const options = { ca, localAddress: "127.0.0.7" };
  const game = await eventually(() => newGameAt(url, options));
  await play(game, "A1 B1 A2 B2 A3");
  assert.equal(game[0].state.first.wins, 1);
  await eventually(async () => assert.match((await askSecurely(url, options)).body, RegExp(`"${url}preview.png"`)));
  await new Client(url, "a/none", options).reason();
  await eventually(() => assert.match(server.log, /refused client=127\.0\.0\.7/));

  await server.stop();
  await assert.rejects(game[0].again(), /502/);
  await eventually(() => assert.match(log, /"status":502/));
  assert.ok(!log.includes(game[0].room));
});

test("systemd finds nothing wrong with the unit, and the program takes its flags", async (context) => {
  const server = await started(context);
  const unit = readFileSync("docs/hosting/tictactoe.service", "utf8");
  const path = join(server.folder, "tictactoe.service");
  writeFileSync(path, unit.replace("/usr/local/bin/tictactoe", process.env.SERVER));
  // It exits with 0 after a warning, such as for a key that it does not know.
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", path], { encoding: "utf8" });
  assert.deepEqual([status, stderr.split("\n").filter((line) => line.includes("tictactoe"))], [0, []]);
  const words = /^ExecStart=\S+ (.*)/m.exec(unit)[1].split(" ");
  assert.equal(spawnSync(process.env.SERVER, [...words, "--help"]).status, 0);
});
