// Keeps builds for offline use, each in a cache of its own. A build's files are in a folder named after their
// contents, so everything that a page loads belongs with it. The folder's hashes.json lists the files, and one
// is kept only if it matches its hash there. Of the languages, only those that the player has used are kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share this origin, and its caches. */
const PREFIX = `tictactoe ${worker.registration.scope} `;
/** The language of the page that registered this worker. Any other is kept when a page first asks for it. */
const FIRST_LANGUAGE = new URL(worker.location.href).searchParams.get("language");
/** A tab that is still open on an older build may yet ask for its engine. */
const BUILDS_KEPT = 3;
/** Not embed.html, whose copy would carry the game's own rule against being framed. */
const OTHER_PAGES = ["exercise.html", "search.html"];
const NETWORK_PATIENCE_MS = 2000;
/** A host that falls silent must not hold up the next try. */
const DOWNLOAD_PATIENCE_MS = 120_000;

/**
 * @typedef {Record<string, string>} Hashes by each file's path from the site's root
 * @typedef {object} Build
 * @property {string} folder
 * @property {Response} [page] stored last, once the other files have arrived
 * @property {Hashes} [hashes] absent if an earlier release's worker kept the build, with all its languages
 * @property {string[]} files the paths of those that are kept
 */

/** @type {Map<string, Promise<void>>} by folder, since two tabs may find the same new build */
const downloads = new Map();

/** @param {string} url */
const pathOf = (url) => url.slice(worker.registration.scope.length).split(/[?#]/)[0];

/** @param {string} path */
const languageOf = (path) => /\/languages\/([^/]+)\//.exec(path)?.[1];

/** @param {Build} build */
const languagesIn = ({ files }) => [...new Set(files.flatMap((path) => languageOf(path) ?? []))];

/** Whether it plays with no connection. @param {Build} build */
const isWhole = (build) => Boolean(build.page && (!build.hashes || languagesIn(build).length));

/** @type {(request: RequestInfo, options: RequestInit) => Request} */
const withDeadline = (request, options) =>
  new Request(request, { ...options, signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) });

/** @type {(folder: string) => Promise<Hashes | undefined>} */
const keptHashes = async (folder) =>
  (await caches.match(`${folder}/hashes.json`, { cacheName: PREFIX + folder }))?.json();

/** @type {() => Promise<Build[]>} newest first */
async function keptBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
  return Promise.all(
    names.map(async (name) => {
      const [folder, cache] = [name.slice(PREFIX.length), await caches.open(name)];
      const [page, hashes, requests] = await Promise.all([cache.match("./"), keptHashes(folder), cache.keys()]);
      return { folder, page, hashes, files: requests.map(({ url }) => pathOf(url)) };
    }),
  );
}

/**
 * Keeps a file if it matches its hash. A language's files are kept all together or not at all.
 * @type {(folder: string, hashes: Hashes, path: string) => Promise<void>}
 */
async function keepFile(folder, hashes, path) {
  const language = languageOf(path);
  const paths = language ? Object.keys(hashes).filter((each) => languageOf(each) === language) : [path];
  const copy = await caches.open(PREFIX + folder);
  /** @param {RequestCache} cache */
  const add = (cache) => copy.addAll(paths.map((each) => withDeadline(each, { cache, integrity: hashes[each] })));
  // The HTTP cache saves fetching again what the page has loaded, but it may hold a damaged file.
  await add("default").catch(() => add("reload"));
}

/** @type {(folder: string) => Promise<Hashes>} */
async function fetchHashes(folder) {
  const path = `${folder}/hashes.json`;
  // Read before it is kept, so that a damaged list, or a page sent in its place, is refused.
  const hashes = await (await fetch(withDeadline(path, { cache: "reload" }))).json();
  await (await caches.open(PREFIX + folder)).put(path, Response.json(hashes));
  return hashes;
}

/**
 * Fetches what the copy of a build lacks, so a download that broke off goes on from there.
 * @type {(folder: string, page: Response) => Promise<void>}
 */
async function download(folder, page) {
  const builds = await keptBuilds();
  // A build without hashes has every language, which says nothing of the player's.
  const languages = [FIRST_LANGUAGE, ...builds.filter(({ hashes }) => hashes).flatMap(languagesIn)];
  let kept = builds.find((build) => build.folder === folder);
  // Caches are listed by age, so a build that the host has gone back to needs a new one.
  if (kept && builds.slice(0, builds.indexOf(kept)).some((newer) => newer.page)) {
    await caches.delete(PREFIX + folder);
    kept = undefined;
  }

  const hashes = kept?.hashes ?? (await fetchHashes(folder));
  const lacking = Object.keys(hashes).filter((path) => !kept?.files.includes(path));
  // One file stands for each language, since it brings the others.
  const words = [...new Set(languages)].flatMap((code) => lacking.find((path) => languageOf(path) === code) ?? []);
  const wanted = [...lacking.filter((path) => !languageOf(path)), ...words];
  // One faulty file does not stop the rest from being kept.
  const results = await Promise.allSettled(wanted.map((path) => keepFile(folder, hashes, path)));
  const failed = wanted.filter((_, index) => results[index].status === "rejected");
  if (failed.length) throw new Error(`These did not arrive whole: ${failed.join(", ")}`);
  await (await caches.open(PREFIX + folder)).put("./", page);

  const others = (await keptBuilds()).filter((build) => build.folder !== folder);
  const spared = others.filter(isWhole).slice(0, BUILDS_KEPT - 1);
  for (const build of others) if (!spared.includes(build)) await caches.delete(PREFIX + build.folder);
}

/**
 * Whether the response is the game's page. If so, its build is kept by the time this answers, or this rejects.
 * @param {Response} response
 */
async function keepIfGame(response) {
  const text = await response.clone().text();
  const folder = /"(app-\w+)\/boot\.js"/.exec(text)?.[1];
  if (!folder) return false;
  // The page has no hash, since hosts add to pages.
  if (!text.includes("</html>")) throw new Error("The page is cut short.");
  const page = new Response(text, response);
  const arriving = downloads.get(folder) ?? download(folder, page).finally(() => downloads.delete(folder));
  downloads.set(folder, arriving);
  await arriving;
  return true;
}

/**
 * Whatever the host has at that address: the game, a redirect, or a notice that it has moved.
 * Rejects if the network or the server fails, or if the game's build does not arrive whole.
 * @param {Request} request
 */
async function hostsPage(request) {
  const response = await fetch(withDeadline(request, { cache: "no-cache" }));
  if (response.status >= 500) throw new Error(`The host answered ${response.status}.`);
  if ((await keepIfGame(response)) || response.status < 400) return response;
  // An installed app starts at the folder, which a host with no directory index refuses.
  const index = await fetch(withDeadline("index.html", { cache: "no-cache", redirect: "manual" }));
  return (await keepIfGame(index)) ? index : response;
}

/**
 * A page of the newest whole build. It tells boot.js which languages are kept, so that it picks one of them.
 * @param {string} [name] with none, the game's
 */
async function keptPage(name) {
  const build = (await keptBuilds()).find(isWhole);
  if (!build?.page) return undefined;
  const page = name ? await caches.match(`${build.folder}/${name}.txt`) : build.page;
  const text = await page?.text();
  return text && new Response(text.replace("<html", `<html data-kept="${languagesIn(build).join(" ")}"`), build.page);
}

/** @type {(event: FetchEvent, name?: string) => Promise<Response>} `name` is given for any page but the game's */
async function openPage(event, name) {
  const fresh = (name ? fetch(event.request) : hostsPage(event.request)).catch(console.warn);
  // A slow download goes on, for the next visit.
  event.waitUntil(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const page = await Promise.race([fresh, late]);
  return page instanceof Response ? page : (await keptPage(name)) || fetch(event.request);
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function openFile(request, path) {
  // The icons and the manifest are outside the builds' folders.
  const folder = path.startsWith("app-") ? path.split("/")[0] : (await keptBuilds()).find(isWhole)?.folder;
  if (!folder) return fetch(request);
  const fromCopy = () => caches.match(path, { cacheName: PREFIX + folder, ignoreVary: true });
  // The page asks with "reload" when it has found the copy's file damaged.
  const kept = request.cache !== "reload" && (await fromCopy());
  if (kept) return kept;
  const hashes = await keptHashes(folder);
  if (hashes?.[path]) await keepFile(folder, hashes, path).catch(console.warn);
  // What cannot be kept may still play, as when storage is full. The HTTP cache's file may be a damaged one.
  return (await fromCopy()) ?? fetch(request, { cache: "reload" });
}

async function install() {
  // The worker starts even if the download fails, since it is what mends a damaged file at the next try.
  await fetch(withDeadline("index.html", { cache: "no-cache" }))
    .then(keepIfGame)
    .catch(console.warn);
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  const path = pathOf(request.url);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(openPage(event));
  else if (request.mode === "navigate" && OTHER_PAGES.includes(path)) event.respondWith(openPage(event, path));
  else if (/^(app-|icons\/|manifest\.)/.test(path)) event.respondWith(openFile(request, path));
});
