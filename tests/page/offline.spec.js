import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "../support/catalogues.js";
import { DIST, serve } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

const buildsLoaded = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? [])),
  ]);

const languagesSent = ({ sent }) =>
  [...new Set(sent.flatMap(({ name }) => /languages\/([^/]+)/.exec(name)?.[1] ?? []))].sort();

async function speaks(player, code) {
  await expect(player.page.locator("html")).toHaveAttribute("lang", code);
  await player.ready();
  // A hint needs both parts of the catalogue.
  await player.type("hint");
  await player.hears(catalogue(code)["motif.builds"]);
}

async function chooseLanguage(player, name) {
  await player.type("language");
  await player.choose(name);
}

/** Another build, as `cargo xtask build` would lay it out. */
function nextBuild(root) {
  cpSync(DIST, root, { recursive: true });
  const folder = readdirSync(root).find((name) => name.startsWith("app-"));
  renameSync(join(root, folder), join(root, "app-next"));
  for (const file of ["index.html", "app-next/hashes.json"].map((name) => join(root, name))) {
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
  for (const [game, cell] of Object.entries({ classic: "B2", misere: "B2", "5x5k4": "C3", gomoku: "H8" })) {
    await player.type(`play ${game}`, "vs hard", cell);
    await player.hears("O played");
  }
  await player.type("play drop", "vs best", "1");
  await player.hears("O played");
  await player.type("play ultimate", "vs hard", "E5");
  await player.hears("O played");
  await player.type("hint");
  await player.hears("Try ");
  for (const name of ["exercise", "search"]) {
    await page.goto(`${site.url}${name}.html`);
    await player.hears(/X (is )?to (play|move)/);
  }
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

test("a build that the host goes back to is the one that plays offline", async ({ player, site }, { outputDir }) => {
  await isControlled(player.page);
  const [first] = await buildsLoaded(player.page);
  site.root = nextBuild(outputDir);
  await reloadInto(player, "app-next");
  site.root = DIST;
  await reloadInto(player, first);
  site.down = true;
  await player.reload();
  expect(await buildsLoaded(player.page)).toEqual([first]);
});

const ANOTHER_PAGE = "<!doctype html><title>We have moved</title>";
const HTML = { "Content-Type": "text/html" };

for (const [name, trouble] of Object.entries({
  "one of its files is missing": { missing: "main.js" },
  "a file that loads later is missing": { missing: "line.net" },
  "its page stalls": { stalled: "index.html" },
  "its wasm stalls": { stalled: "tictactoe_bg.wasm" },
  "a script is cut short": { damaged: "worker.js" },
  "its words are cut short": { damaged: "extras.json" },
  "its list of files is cut short": { damaged: "hashes.json" },
  "its page is cut short": { damaged: "index.html", damagedLength: -100 },
  "the server fails": { answer: [503, HTML, ANOTHER_PAGE] },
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

for (const [when, mend] of Object.entries({ try: () => {}, visit: (player) => player.reload() })) {
  test(`a file cut short at the first visit is mended by the next ${when}`, async ({ visitor, page, site }) => {
    Object.assign(site, { damaged: "worker.js", immutable: true });
    await visitor.open();
    await isControlled(page);
    await visitor.type("hint");
    await visitor.hears(catalogue("en")["status.tryLater"]);

    site.damaged = undefined;
    await mend(visitor);
    await speaks(visitor, "en");
    await visitor.reload();
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
    site.down = true;
    await visitor.reload();
    await speaks(visitor, "en");
  });
}

test("a host that alters a file has no offline copy, but still plays", async ({ visitor, site }, { outputDir }) => {
  site.root = nextBuild(outputDir);
  writeFileSync(join(site.root, "app-next/main.js"), "\n// Served by a helpful host", { flag: "a" });
  await visitor.open();
  await isControlled(visitor.page);
  await visitor.reload();
  await speaks(visitor, "en");
  expect(await visitor.page.evaluate(async () => Boolean(await caches.match("./")))).toBe(false);
});

test.describe("the host's own page is shown in place of the copy", () => {
  test("when the game has gone, and sw.js with it", async ({ player, page, site }, { outputDir }) => {
    await isControlled(player.page);
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(join(outputDir, "index.html"), ANOTHER_PAGE);
    site.root = outputDir;
    await page.reload();
    await expect(page).toHaveTitle("We have moved");
  });

  for (const status of [404, 410]) {
    test(`when it comes with a ${status}`, async ({ player, page, site }) => {
      await isControlled(player.page);
      site.answer = [status, HTML, ANOTHER_PAGE];
      await page.reload();
      await expect(page).toHaveTitle("We have moved");
    });
  }

  test("when it redirects", async ({ player, page, site }) => {
    await isControlled(player.page);
    const elsewhere = Object.assign(await serve(), { answer: [200, HTML, ANOTHER_PAGE] });
    site.answer = [302, { Location: elsewhere.url }];
    await page.reload().finally(elsewhere.close);
    await expect(page).toHaveTitle("We have moved");
    // Leaving for another origin is right here.
    player.faults.length = 0;
  });
});

test("two tabs load when the host stops in the middle of a new build", async ({ player, site }, { outputDir }) => {
  await isControlled(player.page);
  await player.click("A1");
  const other = await player.inNewTab();
  Object.assign(site, { root: nextBuild(outputDir), stalled: "line.net" });
  await Promise.all([player.reload(), other.reload()]);
  await expect.poll(() => site.sent.map(({ name }) => name)).toContain("app-next/hashes.json");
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
  // Where the installed app starts.
  await visitor.open();
  site.down = true;
  await visitor.reload();
  await visitor.click("B2");
  await visitor.hasMarks("B2:X");
});

test("only the player's language is fetched, and it serves offline for any other", async ({ visitor, page, site }) => {
  await visitor.open("&lang=ja");
  await isControlled(page);
  expect(languagesSent(site)).toEqual(["ja"]);
  site.down = true;
  // This browser asks for English.
  await visitor.open();
  await speaks(visitor, "ja");
});

test("a language that is chosen is kept too, and a new build brings both", async ({ player, site }, { outputDir }) => {
  await isControlled(player.page);
  await chooseLanguage(player, "Deutsch");
  await expect(player.page.locator("html")).toHaveAttribute("lang", "de");
  await player.ready();
  site.root = nextBuild(outputDir);
  await reloadInto(player, "app-next");
  expect(languagesSent(site)).toEqual(["de", "en"]);

  site.down = true;
  await player.reload();
  await speaks(player, "de");
  await chooseLanguage(player, "English");
  await speaks(player, "en");
  expect(await buildsLoaded(player.page)).toEqual(["app-next"]);
});

for (const [name, trouble] of Object.entries({ offline: { down: true }, "cut short": { damaged: "main.json" } })) {
  test(`a language that is not kept is refused while ${name}, and the game goes on`, async ({ player, page, site }) => {
    await isControlled(page);
    await player.click("B2");
    Object.assign(site, trouble);
    await chooseLanguage(player, "Deutsch");
    await player.hears(catalogue("en")["status.noExtras"]);
    await player.reload();
    await player.hasMarks("B2:X");
    await speaks(player, "en");

    Object.assign(site, { down: false, damaged: undefined });
    await chooseLanguage(player, "Deutsch");
    await speaks(player, "de");
  });
}
