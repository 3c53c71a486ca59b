import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Another build, as `cargo xtask build` would lay it out. */
function nextBuild(root) {
  cpSync(DIST, root, { recursive: true });
  const folder = readdirSync(root).find((name) => name.startsWith("app-"));
  renameSync(join(root, folder), join(root, "app-next"));
  for (const file of ["index.html", "sw.js"].map((name) => join(root, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(folder, "app-next").replace("<title>", "<title>Next "));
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

test("a new build arrives whole, and the game is kept", async ({ player, page, site }, { outputDir }) => {
  await isControlled(page);
  await player.click("A1 B2");
  site.root = nextBuild(outputDir);
  await player.type("hint");
  await player.hears("Try ");

  await player.reload();
  await expect(page).toHaveTitle(/^Next/);
  await player.hasMarks("A1:X B2:O");
  const isInstalled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return (await caches.keys()).length === 2 && !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => page.evaluate(isInstalled)).toBe(true);
  site.down = true;
  await player.reload();
  await player.type("vs best", "A2");
  await player.hasMarks("A1:X A2:X A3:O B2:O");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(new Set(loaded.flatMap((name) => name.match(/app-\w+/) ?? []))).toEqual(new Set(["app-next"]));
});
