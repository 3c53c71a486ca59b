// Games in the browser that DRIVER and CAPABILITIES name. `cargo xtask test browsers` sets them.

import assert from "node:assert/strict";
import test from "node:test";
import { LiveServer } from "../support/live-server.js";
import { DIST, serve } from "../support/server.js";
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
  await hears(/The computer won O played C1/);

  await browser.enter("#box", "play gomoku");
  await browser.click('[aria-label^="H8,"]');
  await hears(/O played/);
});

test("two people finish a live game, one of them after a reload", async (context) => {
  const server = await new LiveServer({ site: DIST }).start();
  context.after(server.close);
  const sitDown = async () => {
    const browser = await startBrowser(process.env.DRIVER, JSON.parse(process.env.CAPABILITIES));
    context.after(browser.close);
    const status = () => browser.evaluate(() => document.querySelector("[role=status]").textContent);
    return { ...browser, hears: (pattern) => eventually(async () => assert.match(await status(), pattern)) };
  };
  const [host, guest] = [await sitDown(), await sitDown()];

  await host.open(server.url);
  await host.click("[data-command=invite]");
  await host.hears(/Waiting for a friend/);
  await guest.open(await host.evaluate(() => location.href));
  await guest.hears(/Press Join/);
  await guest.click("[data-command=join]");
  await host.hears(/Your turn/);
  await host.click(".invitation [data-command=done]");
  for (const [index, cell] of ["A1", "B1", "A2", "B2", "A3"].entries()) {
    const [mover, other] = index % 2 ? [guest, host] : [host, guest];
    await mover.click(`[aria-label^="${cell},"]`);
    if (index === 2) await other.reload();
    await other.hears(new RegExp(`played ${cell}`));
  }
  await host.hears(/You won!/);
  await guest.hears(/Your friend won/);
});
