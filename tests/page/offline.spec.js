import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "../support/catalogues.js";
import { DIST } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

const buildsLoaded = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? [])),
  ]);

/** Another build, as `cargo xtask build` would lay it out. */
function nextBuild(root) {
  cpSync(DIST, root, { recursive: true });
  const folder = readdirSync(root).find((name) => name.startsWith("app-"));
  renameSync(join(root, folder), join(root, "app-next"));
  for (const file of ["index.html", "app-next/offline.json"].map((name) => join(root, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(folder, "app-next"));
  }
  return root;
}

test("it is installable", async ({ player, page, context }) => {
  await isControlled(player.page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit, everything works offline", async ({ player, page, site }) => {
  await isControlled(page);
  site.down = true;
  await player.reload();
  await player.type("play ultimate", "vs hard", "E5");
  await player.hears("O played");
  await player.type("hint");
  await player.hears("Try ");
});

test("a damaged network in the offline copy is mended", async ({ player, page, site }) => {
  await isControlled(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const network = (await cache.keys()).find(({ url }) => url.endsWith("line.net"));
    await cache.put(network, new Response("TTTN"));
  });
  await player.type("play gomoku", "vs hard", "H8");
  await player.hears("O played");
  site.down = true;
  await player.reload();
  await player.type("hint");
  await player.hears("Try ");
});

/** A download that takes over two seconds is for the next visit. */
const reloadInto = (player, build) =>
  expect.poll(() => player.reload().then(() => buildsLoaded(player.page))).toEqual([build]);

test("a new build arrives whole, and the game is kept", async ({ player, page, site }, { outputDir }) => {
  await isControlled(page);
  await player.click("A1 B2");
  site.root = nextBuild(outputDir);
  await player.type("hint");
  await player.hears("Try ");

  await reloadInto(player, "app-next");
  await player.hasMarks("A1:X B2:O");
  site.down = true;
  await player.reload();
  await player.type("vs best", "A2");
  await player.hasMarks("A1:X A2:X A3:O B2:O");
  expect(await buildsLoaded(page)).toEqual(["app-next"]);
});

const ANOTHER_PAGE = "<!doctype html><title>Sign in to this network</title>";

for (const [name, trouble] of Object.entries({
  "one of its files is missing": { missing: "main.js" },
  "a file that loads later is missing": { missing: "line.net" },
  "its page stalls": { stalled: "index.html" },
  "its wasm stalls": { stalled: "tictactoe_bg.wasm" },
  "the host answers with another page": { missing: "index.html", fallback: ANOTHER_PAGE },
  "the host sends a page for a script": { missing: "main.js", fallback: ANOTHER_PAGE },
})) {
  test(`the kept build plays when a new one arrives but ${name}`, async ({ player, page, site }, { outputDir }) => {
    await isControlled(page);
    await player.click("A1 B2");
    const kept = await buildsLoaded(page);
    Object.assign(site, { root: nextBuild(outputDir), ...trouble });
    for (const _ of [1, 2]) await player.reload();
    await player.type("vs best", "A2");
    await player.hasMarks("A1:X A2:X A3:O B2:O");
    expect(await buildsLoaded(page)).toEqual(kept);
  });
}

test("two tabs load when the host stops in the middle of a new build", async ({ player, site }, { outputDir }) => {
  await isControlled(player.page);
  await player.click("A1");
  const other = await player.inNewTab();
  Object.assign(site, { root: nextBuild(outputDir), stalled: "line.net" });
  await Promise.all([player.reload(), other.reload()]);
  await expect.poll(() => site.sent.map(({ name }) => name)).toContain("app-next/offline.json");
  site.close();
  for (const tab of [player, other]) {
    await tab.reload();
    await tab.hasMarks("A1:X");
  }
});

test("a copy that another app deleted is refilled by the next visit", async ({ player, page, site }) => {
  await isControlled(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.down = true;
  await player.reload();
  await player.type("play gomoku", "vs hard", "H8");
  await player.hears("O played");
});

test("it installs from a host with no directory index", async ({ visitor, page, site }) => {
  site.index = "none";
  await page.goto(`${site.url}index.html`);
  await isControlled(page);
  site.down = true;
  await visitor.reload();
  await visitor.click("B2");
  await visitor.hasMarks("B2:X");
});

test("the language can be changed offline", async ({ player, page, site }) => {
  await isControlled(page);
  site.down = true;
  await player.menu("Language", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await player.ready();
  await player.type("hint");
  await player.hears(catalogue("de")["try.tie"].split("{cell}")[1]);
});
