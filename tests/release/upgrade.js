// The real `ab50640`, whose site is in RELEASED, installed in a browser and then replaced by this build.

import { expect, test } from "../page/fixtures.js";
import { DIST } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

test("a player of the release gets this build whole, and keeps the game", async ({ visitor, page, site }) => {
  site.root = process.env.RELEASED;
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await visitor.click("A1 B1 A2 B2 A3");
  await page.getByRole("textbox").fill("gomoku H8 I9 H9");
  await page.keyboard.press("Enter");
  await visitor.hasMarks("H8:X H9:X I9:O");

  site.root = DIST;
  await visitor.reload();
  await visitor.hasMarks("H8:X H9:X I9:O");
  const isKept = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match("./", { cacheName })));
    const texts = await Promise.all(pages.map((each) => each?.text()));
    return !installing && !waiting && active.state === "activated" && texts.some((text) => /data-say/.test(text));
  };
  await expect.poll(() => page.evaluate(isKept)).toBe(true);

  site.down = true;
  await visitor.reload();
  await visitor.hasMarks("H8:X H9:X I9:O");
  await visitor.type("hint");
  await visitor.hears("Try ");
  await visitor.type("play classic");
  await visitor.hasScore([1, 0, 0]);
});
