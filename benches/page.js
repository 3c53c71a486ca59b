// The page's part of `cargo xtask bench`, on dist/ in Chromium: loading, a click, and a large library.

import { largeBackup } from "../tests/support/backups.js";
import { launchChromium } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";

/** @import { BrowserContext, Page } from "@playwright/test" */

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [site, browser] = await Promise.all([serve(), launchChromium()]);
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** A browser of its own, whose pages note when they are playable and how long each long task takes. */
async function newContext() {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(() => {
    addEventListener("game-ready", () => performance.mark("ready"));
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
  });
  return context;
}

/** @type {(context: BrowserContext, how: { rate?: number, isSlow?: boolean, fragment?: string }) => Promise<{ page: Page, ms: number }>} */
async function open(context, { rate = 4, isSlow = false, fragment = "" }) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  if (isSlow) await session.send("Network.emulateNetworkConditions", SLOW_LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await page.goto(site.url + fragment);
  const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime);
  return { page, ms: await ready.jsonValue() };
}

async function loading() {
  for (const fragment of ["", "#classic/B2"]) {
    const times = [];
    while (times.length < 5) {
      const context = await newContext();
      times.push((await open(context, { isSlow: true, fragment })).ms);
      await context.close();
    }
    console.log(
      `Playable${fragment && " from a link"} at 1.6 Mbit/s, 150 ms round trip, CPU slowed 4 times: median ${median(times).toFixed()} ms`,
    );
  }
}

/** @type {(context: BrowserContext, label: string) => Promise<void>} */
async function clicks(context, label) {
  const { page } = await open(context, { fragment: "#20x20k6" });
  await page.getByRole("button", { name: "T20, empty" }).waitFor();
  const times = await page.evaluate(async () => {
    const [cells, times] = [document.querySelectorAll("[role=grid] button"), []];
    for (let move = 0; move < 60; move++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
      const start = performance.now();
      cells[(move * 173) % 400].click();
      const handled = performance.now() - start;
      document.body.getBoundingClientRect();
      times.push([handled, performance.now() - start]);
    }
    return times;
  });
  const [handled, laidOut] = [0, 1].map((column) => median(times.map((time) => time[column])).toFixed(1));
  console.log(
    `A click on 20×20${label}, CPU slowed 4 times: handled in ${handled} ms and laid out by ${laidOut} ms, at the median`,
  );
  await page.close();
}

/** @type {(page: Page, what: string, work: () => Promise<unknown>) => Promise<void>} */
async function time(page, what, work) {
  await page.evaluate(() => window.tasks.splice(0));
  const start = performance.now();
  await work();
  const [ms, longest] = [performance.now() - start, await page.evaluate(() => Math.max(0, ...window.tasks))];
  console.log(`${what}: ${ms.toFixed()} ms; the longest task ${longest ? `${longest} ms` : "under 50 ms"}`);
}

async function library() {
  const [empty, full] = [await newContext(), await newContext()];
  const { page } = await open(full, { rate: 1 });
  /** @param {string} line */
  const type = (line) =>
    page
      .locator("#box")
      .fill(line)
      .then(() => page.keyboard.press("Enter"));
  const buffer = Buffer.from(largeBackup({ games: 10_000, studies: 1000, lines: 50 }));
  await type("open");
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await time(page, "Opening a backup of 10,000 games and 1,000 studies of 50 lines", () =>
    page.locator("#status", { hasText: "11,000" }).waitFor({ timeout: 300_000 }),
  );
  await time(page, "Listing them", () => type("games").then(() => page.locator(".thumbnail").first().waitFor()));
  await page.keyboard.press("Escape");
  await time(page, "Saving a backup", () => Promise.all([page.waitForEvent("download"), type("export json")]));
  await page.close();
  const times = [[], []];
  for (let run = 0; run < 7; run++) {
    for (const [index, context] of [empty, full].entries()) {
      const { page, ms } = await open(context, {});
      times[index].push(ms);
      await page.close();
    }
  }
  const [without, withAll] = times.map(median);
  console.log(
    `Playable with them, CPU slowed 4 times: ${withAll.toFixed()} ms, or ${(withAll / without).toFixed(2)} times as long as with none`,
  );
  await clicks(empty, "");
  await clicks(full, " beside them");
}

try {
  await loading();
  await library();
} finally {
  await browser.close();
  site.close();
}
