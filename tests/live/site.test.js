import assert from "node:assert/strict";
import { mkdirSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { LiveServer } from "../support/live-server.js";
import { eventually } from "../support/webdriver.js";
import { ask } from "./client.js";

/** A server that is not started yet, whose site has these files too. */
function serverWith(context, files) {
  const server = new LiveServer();
  context.after(server.close);
  write(server.site, files);
  return server;
}

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

test("another site may frame embed.html, and no other page", async (context) => {
  const server = await serverWith(context, { "embed.html": "", "search.html": "" }).start();
  const policy = async (path) => (await ask(server, path)).headers["content-security-policy"];
  assert.match(await policy("/embed.html?vs=best"), /^default-src 'self';.* form-action 'none'$/);
  for (const path of ["/", "/index.html", "/search.html", "/?embed.html", "/embed.html/../index.html"])
    assert.match(await policy(path), /frame-ancestors 'none'$/);
});

test("the site has a strict policy, and only its own files are served", async (context) => {
  const server = serverWith(context, { "sw.js": "", ".git/config": "", ".well-known/proof": "", "../outside/a": "" });
  const links = { data: server.data, out: "../outside", git: ".git/config", alias: "sw.js", circle: "." };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(server.site, name));
  await server.start();
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  const { headers } = await ask(server, "/");
  assert.match(headers["content-security-policy"], /^default-src 'self';.* frame-ancestors 'none'$/);
  for (const path of ["/sw.js", "/alias", "/.well-known/proof"]) assert.equal((await ask(server, path)).status, 200);
  for (const path of [
    "/../rooms.sqlite",
    "/..%2frooms.sqlite",
    `/${server.data}`,
    "/data",
    "/out/a",
    "/.git/config",
    "/git",
    "/..%2foutside%2f..%2fsite%2fsw.js",
    "/%5C%5Chost%5Cshare",
    "/%00",
    "/missing",
  ])
    assert.equal((await ask(server, path)).status, 404, path);
});

test("a link that is pointed at a new build serves that, and a folder that goes leaves the site up", async (context) => {
  const server = serverWith(context, { "../next/index.html": "Next" });
  const [first, next, current] = [server.site, join(server.folder, "next"), join(server.folder, "current")];
  symlinkSync(first, current);
  await Object.assign(server, { site: current }).start();
  const page = async () => `${(await ask(server, "/")).body}`;
  assert.match(await page(), /Test/);
  symlinkSync(next, `${current}.new`);
  renameSync(`${current}.new`, current);
  rmSync(first, { recursive: true });
  await eventually(async () => assert.equal(await page(), "Next"));
  rmSync(next, { recursive: true });
  await eventually(async () => assert.deepEqual([await page(), /cannot read/.test(server.log)], ["Next", true]));
});

test("gzip and plain have tags of their own, and only a file that is served is immutable", async (context) => {
  const text = "let a = 1;".repeat(100);
  const server = await serverWith(context, { "app-1/main.js": text }).start();
  const get = (headers) => ask(server, "/app-1/main.js", { headers });
  const [plain, gzipped] = [await get({}), await get({ "accept-encoding": "gzip" })];
  assert.deepEqual([`${plain.body}`, `${gunzipSync(gzipped.body)}`], [text, text]);
  assert.notEqual(plain.headers.etag, gzipped.headers.etag);
  assert.match(gzipped.headers.vary, /accept-encoding/i);
  const answers = [plain, await get({ "if-none-match": plain.headers.etag }), await get({ "if-match": '"other"' })];
  assert.deepEqual(
    answers.map(({ status, headers }) => `${status} ${headers["cache-control"]}`),
    ["200 max-age=31536000, immutable", "304 max-age=31536000, immutable", "412 no-cache"],
  );
});

test("the page names its preview by the address that it was asked for under", async (context) => {
  const server = await serverWith(context, { "index.html": '<meta content="preview.png">' }).start();
  const page = async (headers) => `${(await ask(server, "/", { headers })).body}`;
  assert.equal(await page({}), `<meta content="${server.url}preview.png">`);
  assert.match(await page({ host: "game.test", "x-forwarded-proto": "https" }), /"https:\/\/game.test\/preview.png"/);
  assert.equal(await page({ host: '"><script>' }), '<meta content="preview.png">');
});

test("a folder that is too large to be the site is refused", async (context) => {
  const server = serverWith(context, { film: "" });
  truncateSync(join(server.site, "film"), 201_000_000);
  await assert.rejects(server.start(), /more than 5000 files or 200 MB/);
});
