// Serves the page while the real server is being compiled, and tells Invite that it is.
// The arguments are the site's folder, the host and the port.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";

const [site, host, port] = process.argv.slice(2);

/** Only those that a browser insists on. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const paths = readdirSync(site, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
/** By address, so that no request leads out of the site. */
const files = new Map(paths.map((path) => [`/${relative(site, path).replaceAll("\\", "/")}`, path]));

const server = createServer(({ method, url = "" }, response) => {
  const file = files.get(url.split("?")[0].replace(/\/$/, "/index.html"));
  if (method === "POST") response.writeHead(503).end(JSON.stringify({ refusal: { id: "live.compiling", args: {} } }));
  else if (file) response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "" }).end(readFileSync(file));
  else response.writeHead(404).end();
});
server.listen(Number(port), host, () => {
  console.log(`Play at http://${host}:${server.address().port}/ now. Live play follows, once its server is compiled.`);
});
