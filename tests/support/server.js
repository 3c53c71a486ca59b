// A plain static host for the built site: under a sub-path, with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const PREFIX = "/games/ttt/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

const lastGzipped = new Map();

/** Hundreds of tests ask for the same files. */
function gzipped(name, file) {
  if (!lastGzipped.get(name)?.file.equals(file)) lastGzipped.set(name, { file, body: gzipSync(file) });
  return lastGzipped.get(name).body;
}

/** A part's name has a hash in it, which is left out here. */
const isFile = (path, name) => basename(path).replace(/-[A-Z\d]{8}\./, ".") === name;

/**
 * The result's `sent` lists each file served. These may be changed while it runs:
 * - `root`, `types` and `down`
 * - `index`, what a folder stands for, and `fallback`, a page for any file that it lacks
 * - `missing`, `stalled` and `damaged`, which name a file each; the last is cut at `damagedLength`
 * - `answer`, the status, headers and body that every request gets
 * - `immutable`, which lets a browser cache a build's folder for ever
 */
export async function serve(root = DIST) {
  const site = { root, types: { ...TYPES }, down: false, index: "index.html", sent: [] };
  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    if (site.answer) return response.writeHead(site.answer[0], site.answer[1]).end(site.answer[2]);
    const path = normalize(new URL(request.url, "http://localhost").pathname).replaceAll("\\", "/");
    const name = path.slice(PREFIX.length) || site.index;
    const file = path.startsWith(PREFIX) && (await readFile(join(site.root, name)).catch(() => null));
    if (!file || isFile(name, site.missing)) {
      return response.writeHead(site.fallback ? 200 : 404, { "Content-Type": "text/html" }).end(site.fallback);
    }
    const body = isFile(name, site.damaged)
      ? gzipSync(file.subarray(0, site.damagedLength ?? 999))
      : gzipped(name, file);
    site.sent.push({ name, bytes: body.length });
    const type = site.types[extname(name)] ?? "application/octet-stream";
    if (site.immutable && name.startsWith("app-")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" });
    if (isFile(name, site.stalled)) response.write(body.subarray(0, 99));
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
