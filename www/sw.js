// Keeps one whole build for offline use. A build's files are in a folder named after their
// contents, so whichever index.html is shown, everything that it loads belongs with it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** `cargo xtask build` fills this in. */
const BUILD = /** @type {{ folder: string, files: string[] }} */ (JSON.parse("BUILD_AS_JSON"));

/** Other sites may share this origin, and its caches. */
const PREFIX = `tictactoe ${worker.registration.scope} `;
const CACHE = `${PREFIX}${BUILD.folder}`;
/** A tab that is still open on an older build may yet ask for its engine. */
const BUILDS_KEPT = 3;
const NETWORK_PATIENCE_MS = 2000;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.folder)) throw new Error("The host is between two builds.");
  // Deleted first, so that a build that comes back counts as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
    // A copy, because a page cannot be opened from a response that was redirected.
    await cache.put("./", new Response(page.body, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.slice(0, -BUILDS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest page, unless the host is unreachable, failing or slow.
 * @param {Request} request
 */
async function openPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response instanceof Response && response.status < 400) return response;
  return (await caches.match("./", { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function openFile(request) {
  // The page has found its copy damaged.
  if (request.cache === "reload") await (await caches.open(CACHE)).add(request).catch(console.warn);
  const loosely = { ignoreSearch: true, ignoreVary: true };
  const current = await caches.match(request, { ...loosely, cacheName: CACHE });
  return current ?? (await caches.match(request, loosely)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(openPage(request));
  else if (path.startsWith("app-") || BUILD.files.includes(path)) event.respondWith(openFile(request));
});
