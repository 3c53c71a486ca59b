// The manual's own nginx set-up, with TLS, before two servers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:https";
import test from "node:test";
import { Client, play, started } from "../live/client.js";
import { eventually, freePort } from "../support/webdriver.js";
import { askSecurely, newGameAt } from "./secure.js";

/** `change` edits the manual's file before nginx starts. */
async function behindNginx(context, change) {
  const [a, b] = await Promise.all(["a", "b"].map((name) => started(context, { flags: ["--name", name] })));
  const [{ folder }, port] = [a, await freePort()];
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test`;
  const files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", [...certificate.split(" "), ...files], { cwd: folder, stdio: "ignore" });
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const manuals = readFileSync("docs/hosting/nginx.conf", "utf8")
    .replace(/:808([12])|listen 443/g, (_, n) => (n ? `:${[a, b][n - 1].port}` : `listen 127.0.0.1:${port}`))
    .replace(/\/etc\/ssl\/tictactoe|\/var\/log\/nginx/g, folder)
    .replace("worker_processes auto", "daemon off; pid pid; worker_processes 1")
    .replace("http {", `http { ${paths.join("")}`);
  const configure = (edit) => writeFileSync(`${folder}/nginx.conf`, edit(manuals, b));
  configure(change);
  const nginx = spawn(process.env.NGINX_PROGRAM, ["-p", folder, "-c", "nginx.conf", "-e", `${folder}/error.log`]);
  context.after(() => nginx.kill() && once(nginx, "exit"));
  const url = `https://127.0.0.1:${port}/`;
  // From an address other than the proxy's, so that the log shows whose it took.
  const options = { ca: readFileSync(`${folder}/fullchain.pem`), localAddress: "127.0.0.7" };
  await eventually(() => askSecurely(url, { ...options, agent: false }));
  const logs = () => ["access", "error"].map((name) => readFileSync(`${folder}/${name}.log`, "utf8")).join();
  return { b, nginx, configure, url, options, logs, newGame: () => newGameAt(url, options) };
}

test("a school of 300 loads the page and plays, through one worker", async (context) => {
  const { url, options, newGame, logs } = await behindNginx(context, (text) => text);
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 1800, ...options });
  context.after(() => agent.destroy());
  const pages = await Promise.all(Array.from({ length: 1800 }, () => askSecurely(url, { agent })));
  assert.ok(pages.every(({ status }) => status === 200));
  const games = [];
  while (games.length < 150) games.push(...(await Promise.all(Array.from({ length: 10 }, newGame))));
  await Promise.all(games.map((game) => play(game, "A1 B1 A2 B2 A3")));
  assert.doesNotMatch(logs(), /live\/[ab]\/|not enough/);
});

test("when it runs out of connections, it logs no invitation", async (context) => {
  const few = (text) => text.replace("worker_connections 8192", "worker_connections 15");
  const { url, options, newGame, logs } = await behindNginx(context, few);
  const [{ room }] = await newGame();
  const watchUntilRefused = async () => {
    for (let count = 0; count < 15; count++) await new Client(url, room, options).sees();
  };
  // A 500 shows that nginx had read the request when it ran out.
  await assert.rejects(watchUntilRefused, /500/);
  assert.ok(!logs().includes(room));
});

test("rooms spread over both servers, stay where they are, and outlast the proxy's patience", async (context) => {
  const impatient = (text) => text.replace("proxy_read_timeout 60s", "proxy_read_timeout 6s");
  const withoutB = (text, b) => impatient(text).replace(`server 127.0.0.1:${b.port};`, "");
  const { b, nginx, configure, url, options, newGame } = await behindNginx(context, withoutB);
  const early = await eventually(newGame);
  await play(early, "B2");

  configure(impatient);
  nginx.kill("SIGHUP");
  const later = await eventually(async () => {
    const game = await newGame();
    assert.match(game[0].room, /^b\//);
    return game;
  });
  const resumed = [await early[1].again(), await early[0].again()];
  await Promise.all([play(resumed, "A1 C1 A2 A3"), play(later, "A1 B1 A2 B2")]);
  assert.deepEqual([resumed[0].room[0], resumed[0].moves, resumed[1].state.first.wins], ["a", "B2 A1 C1 A2 A3", 1]);
  assert.equal(await new Client(url, "b/none", options).reason(), "live.unknownRoom");
  await eventually(() => assert.match(b.log, /refused client=127\.0\.0\.7/));

  // Three beats take twice as long as this proxy lets a socket be silent.
  for (let beats = 0; beats < 3; beats++) await later[0].until(({ type }) => type === "beat");
  await play(later, "A3");
  assert.equal(later[1].state.second.wins, 1);
});
