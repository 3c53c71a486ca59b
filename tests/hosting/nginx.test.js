// The manual's own nginx set-up, with TLS, before two servers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import test from "node:test";
import { Client, newSecret, pair, play, started } from "../live/client.js";
import { eventually, freePort } from "../support/webdriver.js";

test("rooms spread over both servers, stay where they are, and outlast the proxy's patience", async (context) => {
  const flags = (name) => ({ flags: ["--name", name] });
  const [a, b, port] = [await started(context, flags("a")), await started(context, flags("b")), await freePort()];
  const { folder } = a;
  const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", [...certificate.split(" "), ...files], { cwd: folder, stdio: "ignore" });
  const site = readFileSync("docs/nginx.conf", "utf8")
    .replace(/:808([12])|listen 443/g, (_, n) => (n ? `:${[a, b][n - 1].port}` : `listen 127.0.0.1:${port}`))
    .replace(/\/etc\/ssl\/tictactoe|\/var\/log\/nginx/g, folder)
    .replace("proxy_read_timeout 60s", "proxy_read_timeout 6s");
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const configure = (text) =>
    writeFileSync(
      `${folder}/nginx.conf`,
      `daemon off; pid pid; error_log stderr emerg; events {} http { access_log off; ${paths.join("")} ${text} }`,
    );
  const start = () =>
    spawn(process.env.NGINX_PROGRAM, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });

  const url = `https://127.0.0.1:${port}/`;
  // From an address other than the proxy's, so that the log shows whose it took.
  const options = { ca: readFileSync(`${folder}/fullchain.pem`), localAddress: "127.0.0.7" };
  const newGame = async () => {
    const [secret, headers] = [newSecret(), { "Content-Type": "application/json", Origin: url.slice(0, -1) }];
    const asking = request(`${url}live?protocol=2`, { method: "POST", headers, agent: false, ...options });
    const opening = JSON.stringify({ variant: "classic", secret, name: "", person: "" });
    const [response] = await once(asking.end(opening), "response");
    return pair(url, { ...(await json(response)), secret, ...options });
  };

  configure(site.replace(`    server 127.0.0.1:${b.port};`, ""));
  const nginx = start();
  context.after(() => nginx.kill());
  const early = await eventually(newGame);
  await play(early, "B2");

  configure(site);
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
