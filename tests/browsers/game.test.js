// One game in the browser that DRIVER and CAPABILITIES name. `cargo xtask test browsers` sets them.

import assert from "node:assert/strict";
import test from "node:test";
import { serve } from "../support/server.js";
import { eventually, startBrowser } from "../support/webdriver.js";

test("click, type, the computer's reply and a reload", async (context) => {
  const site = await serve();
  context.after(site.close);
  const browser = await startBrowser(process.env.DRIVER, JSON.parse(process.env.CAPABILITIES));
  context.after(browser.close);
  const status = () => browser.evaluate(() => document.querySelector("[role=status]").textContent);
  const hears = (pattern) => eventually(async () => assert.match(await status(), pattern));

  await browser.open(site.url);
  await browser.click('[aria-label^="A1,"]');
  await hears(/X played A1/);
  await browser.enter("#box", "b2");
  await hears(/O played B2/);
  await browser.enter("#box", "vs best");
  await browser.click('[aria-label^="A2,"]');
  await hears(/O played A3/);
  await browser.reload();
  await hears(/O played A3/);
  await browser.enter("#box", "C2");
  await hears(/Player O Wins!!!! O played C1/);

  await browser.enter("#box", "play gomoku");
  await browser.click('[aria-label^="H8,"]');
  await hears(/O played/);
});
