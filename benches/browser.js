// The browser half of `cargo xtask bench`, on dist/ and the npm package in Chromium. Its arguments
// are the native half's program and the package's folder.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { launchChromium } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";

/** @import { Page } from "@playwright/test" */

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const positions = JSON.parse(readFileSync(new URL("positions.json", import.meta.url), "utf8"));
const [site, browser] = await Promise.all([serve(), launchChromium()]);

/** @param {import("@playwright/test").Browser} browser */
async function newPage(browser) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/package/*", (route) =>
    route.fulfill({ path: join(process.argv[3], basename(route.request().url())) }),
  );
  return page;
}

/** @param {(page: Page) => Promise<void>} measure */
async function inNewPage(measure) {
  const page = await newPage(browser);
  await measure(page);
  await page.close();
}

/**
 * Analyses each record with a new engine, in the page's one instance of the wasm.
 * @param {Page} page
 * @param {string[]} records
 * @param {{ ms: number } | { nodes: number }} budget
 */
async function analyze(page, records, budget) {
  return page.evaluate(
    async ([records, budget]) => {
      const wasm = await import("./package/tictactoe.js");
      await wasm.default();
      return records.map((record) => {
        const [engine, start] = [new wasm.Engine(), performance.now()];
        const found = engine.analyze(record, budget);
        const ms = performance.now() - start;
        engine.free();
        return { ...found, record, ms };
      });
    },
    [records, budget],
  );
}

/** @type {(variant: string, side: number) => string[]} the empty board, and each first move */
const openings = (variant, side) => [
  variant,
  ...Array.from({ length: side * side }, (_, i) => `${variant} ${"ABCD"[Math.floor(i / side)]}${(i % side) + 1}`),
];

/** @param {Page} page */
async function proofs(page) {
  console.log("\nProofs, in Chromium");
  for (const record of positions.solve) {
    await page.goto(site.url);
    const [{ value, ms }] = await analyze(page, [record], { ms: 60_000 });
    console.log(`${record.padStart(14)}  ${value?.padEnd(4)} ${ms.toFixed(1).padStart(7)} ms, on a newly loaded page`);
  }
  const fourByFour = ["k3", "k4"].flatMap((k) =>
    ["", "-misere", "-exact", "-misere-exact"].map((end) => `4x4${k}${end}`),
  );
  for (const records of [openings("classic", 3), fourByFour.flatMap((variant) => openings(variant, 4))]) {
    const [slowest] = (await analyze(page, records, { ms: 1 })).toSorted((a, b) => b.ms - a.ms);
    console.log(`Slowest of ${records.length} openings: ${slowest.ms.toFixed(1)} ms (${slowest.record})`);
  }
}

/** @param {Page} page */
async function searches(page) {
  console.log("\nSearch, in million nodes a second: native, Chromium, and the median ratio of 9 runs in turn");
  const { nodes } = positions;
  await page.goto(site.url);
  for (const record of positions.search) {
    const runs = [];
    while (runs.length < 9) {
      const native = JSON.parse(execFileSync(process.argv[2], ["search", record, nodes], { encoding: "utf8" }));
      const [wasm] = await analyze(page, [record], { nodes });
      if (wasm.best !== native.best) throw new Error(`${record}: wasm and native chose different moves`);
      runs.push([nodes / native.ms / 1000, nodes / wasm.ms / 1000, native.ms / wasm.ms]);
    }
    const figures = [0, 1, 2].map((column) => median(runs.map((run) => run[column])).toFixed(2));
    console.log(`${figures.join("  ")}  ${record}`);
  }
}

/**
 * The worker hears "stop" only between steps, so the longest step is the longest that stopping can take.
 * @param {Page} page
 */
async function steps(page) {
  console.log("\nThe page's engine, in ms: the whole of a request, and its longest step");
  await page.goto(site.url);
  for (const record of [...positions.search, "4x4k4", "6x6k4 A1", "7x7k5", "20x20k6-exact J9", "9x9k4-misere E5"]) {
    const times = await page.evaluate(async (record) => {
      const folder = document.querySelector("[type=module]").src.replace("main.js", "");
      const wasm = await import(`${folder}pkg/engine.js`);
      await wasm.default();
      const [coach, times] = [new wasm.Coach(), []];
      for (const [service, ...rest] of [["choose", "best", 1], ["values"], ["review", () => {}]]) {
        const work = coach[service](record, ...rest);
        if (work.network) coach.loadNetwork(await (await fetch(`${folder}networks/${work.network}`)).bytes());
        const marks = [performance.now()];
        for (let answer; answer === undefined; marks.push(performance.now())) answer = work.step();
        work.free();
        const longest = Math.max(...marks.slice(1).map((mark, index) => mark - marks[index]));
        times.push(`${service} ${(marks.at(-1) - marks[0]).toFixed()}, ${longest.toFixed()}`);
      }
      coach.free();
      return times;
    }, record);
    console.log(`${times.join("; ")}  ${record}`);
  }
}

async function coldClassic() {
  /** @type {number[]} */
  const times = [];
  while (times.length < 5) {
    const fresh = await launchChromium();
    const page = await newPage(fresh);
    await page.goto(site.url, { waitUntil: "networkidle" });
    times.push((await analyze(page, ["classic"], { ms: 1 }))[0].ms);
    await fresh.close();
  }
  console.log(`\nClassic as a new browser's first call, with compiling: median ${median(times).toFixed(1)} ms`);
}

/** @param {Page} page */
async function memory(page) {
  await page.goto(site.url);
  const megabytes = await page.evaluate(async () => {
    const wasm = await import("./package/tictactoe.js");
    const { memory } = await wasm.default();
    const engine = new wasm.Engine();
    // In the order that makes the table grow most often.
    const records = ["classic", "3x4k3", "4x4k4", "ultimate E5", "20x20k6-exact J9", "7x7k5", "gomoku H8"];
    for (const record of records) engine.values(record, { ms: 900 });
    return memory.buffer.byteLength / 1e6;
  });
  console.log(`\nThe engine's memory after every kind of game: ${megabytes.toFixed(1)} MB`);
}

try {
  await coldClassic();
  for (const measure of [proofs, searches, steps, memory]) await inNewPage(measure);
} finally {
  await browser.close();
  site.close();
}
