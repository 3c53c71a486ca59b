// Keeps whole builds for offline use, and opens the page only from one that is whole. A build's
// files are in a folder named after their contents, so everything that a page loads belongs with it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share this origin, and its caches. */
const PREFIX = `tictactoe ${worker.registration.scope} `;
/** A tab that is still open on an older build may yet ask for its engine. */
const BUILDS_KEPT = 3;
const NETWORK_PATIENCE_MS = 2000;
/** A host that falls silent must not hold up the next try. */
const DOWNLOAD_PATIENCE_MS = 120_000;

/** @type {Map<string, Promise<void>>} by folder, since two tabs may find the same new build */
const downloads = new Map();

/** @param {string} file */
const afresh = (file) => new Request(file, { cache: "no-cache", signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) });

/** Newest first. A build has a page only once it is whole. */
async function keptBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
  return Promise.all(names.map(async (name) => ({ name, page: await caches.match("./", { cacheName: name }) })));
}

const newestWhole = async () => (await keptBuilds()).find(({ page }) => page);

/** @type {(folder: string, page: Response) => Promise<void>} */
async function download(folder, page) {
  const files = await (await fetch(afresh(`${folder}/offline.json`))).json();
  // Deleted first, so that a build that comes back counts as the newest.
  await caches.delete(PREFIX + folder);
  const cache = await caches.open(PREFIX + folder);
  await cache.addAll(files.map(afresh));
  if ((await cache.matchAll()).some(({ headers }) => headers.get("Content-Type")?.includes("html"))) {
    await caches.delete(PREFIX + folder);
    throw new Error("The host sent a page in place of a file.");
  }
  await cache.put("./", page);
  const whole = (await keptBuilds()).filter((build) => build.page).slice(0, BUILDS_KEPT);
  for (const { name } of await keptBuilds()) if (!whole.some((build) => build.name === name)) await caches.delete(name);
}

/** The host's page, once its build is kept. */
async function newestPage() {
  const response = await fetch(afresh("index.html"));
  const text = await response.text();
  // A copy, because a page cannot be opened from a response that was redirected.
  const copy = () => new Response(text, response);
  const folder = /"(\.|app-\w+)\/boot\.js"/.exec(text)?.[1];
  if (!folder) throw new Error("The host sent another page.");
  // The development server has no folder, and its page removes this worker.
  if (folder === "." || (await newestWhole())?.name === PREFIX + folder) return copy();
  const arriving = downloads.get(folder) ?? download(folder, copy()).finally(() => downloads.delete(folder));
  downloads.set(folder, arriving);
  await arriving;
  return copy();
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const fresh = newestPage().catch(console.warn);
  // A slow download goes on, for the next visit.
  event.waitUntil(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const page = await Promise.race([fresh, late]);
  return page instanceof Response ? page : ((await newestWhole())?.page ?? fetch(event.request));
}

/** @type {(request: Request, folder: string) => Promise<Response>} */
async function openFile(request, folder) {
  // The page has found its copy damaged.
  if (request.cache === "reload" && (await caches.has(PREFIX + folder))) {
    await (await caches.open(PREFIX + folder)).add(request).catch(console.warn);
  }
  const cacheName = folder.startsWith("app-") ? PREFIX + folder : (await newestWhole())?.name;
  return (await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(newestPage().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(openPage(event));
  else if (/^(app-|icons\/|manifest\.)/.test(path)) event.respondWith(openFile(request, path.split("/")[0]));
});
