// A real release, whose site is in RELEASED, installed in a browser and then replaced by this build.

import { readdirSync } from "node:fs";
import { expect, Player, test } from "../page/fixtures.js";
import { LiveServer } from "../support/live-server.js";
import { DIST } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

const FOLDER = readdirSync(DIST).find((name) => name.startsWith("app-"));

const isThisBuild = async (page) => (await page.locator(`script[src="${FOLDER}/boot.js"]`).count()) > 0;

/** In the page: whether this build's worker has kept the build and taken over. */
async function hasTakenOver(folder) {
  const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
  const cacheName = (await caches.keys()).find((name) => name.endsWith(folder));
  const isKept = cacheName && (await caches.match("./", { cacheName }));
  return Boolean(isKept && !installing && !waiting && active.state === "activated");
}

/** The releases' markup differs, but not in this. */
async function reloadWithGame(visitor) {
  await visitor.page.reload();
  await visitor.hasMarks("H8:X H9:X I9:O");
}

test.beforeEach(async ({ visitor, page, site }) => {
  site.root = process.env.RELEASED;
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await visitor.click("A1 B1 A2 B2 A3");
  await page.getByRole("textbox").fill("gomoku H8 I9 H9");
  await page.keyboard.press("Enter");
  await visitor.hasMarks("H8:X H9:X I9:O");

  Object.assign(site, { root: DIST, sent: [] });
  await reloadWithGame(visitor);
  await expect.poll(() => page.evaluate(hasTakenOver, FOLDER)).toBe(true);
});

test("a player of the release gets this build whole, and keeps the game", async ({ visitor, page, site }) => {
  await expect.poll(() => reloadWithGame(visitor).then(() => isThisBuild(page))).toBe(true);
  const languages = site.sent.flatMap(({ name }) => /languages\/([^/]+)/.exec(name)?.[1] ?? []);
  expect([...new Set(languages)]).toEqual(["en"]);

  site.down = true;
  await reloadWithGame(visitor);
  expect(await isThisBuild(page)).toBe(true);
  await visitor.type("hint");
  await visitor.hears("Try ");
  await visitor.type("play classic");
  await visitor.hasScore([1, 0, 0]);
});

test("the game plays offline straight after the worker is replaced", async ({ visitor, site }) => {
  site.down = true;
  await reloadWithGame(visitor);
  await visitor.type("hint");
  await visitor.hears("Try ");
});

if (process.env.RELEASED_SERVER) {
  test("a room's open page is told to reload, and keeps its seat and its unsent move", async ({ browser }) => {
    const server = await new LiveServer({ site: process.env.RELEASED, program: process.env.RELEASED_SERVER }).start();
    const [x, o] = [new Player(await browser.newPage(), server), new Player(await browser.newPage(), server)];
    const type = async ({ page }, line) => {
      await page.locator("#box").fill(line);
      await page.keyboard.press("Enter");
    };
    const shows = ({ page }, words) => expect(page.locator("#status")).toContainText(words);
    try {
      await x.page.goto(server.url);
      await x.page.getByRole("button", { name: "Invite a friend" }).click();
      await shows(x, "Waiting for a friend");
      await o.page.goto(x.page.url());
      await o.page.getByRole("button", { name: "Join" }).click();
      await shows(x, "Your turn");
      await type(x, "B2");
      await shows(o, "Your turn");
      for (const { page } of [x, o])
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await server.stop("SIGTERM");
      await type(o, "A1");
      await Object.assign(server, { site: DIST, program: process.env.SERVER }).start();
      for (const player of [x, o]) {
        await shows(player, "This page is out of date. Reload it");
        // The release's worker shows its own page once more, while it is replaced.
        await player.page.reload();
        await expect.poll(() => player.page.evaluate(hasTakenOver, FOLDER)).toBe(true);
        await player.page.reload();
        expect(await isThisBuild(player.page)).toBe(true);
      }
      await x.hasMarks("A1:O B2:X");
      await x.hears("Your turn");
    } finally {
      await server.close();
    }
  });
}
