import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, Player, test } from "./fixtures.js";

test("cargo xtask serve gives a playable page with live play, and explains a busy port", async ({ page }) => {
  test.slow();
  const server = spawn(process.env.XTASK, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    let printed = "";
    server.stdout.on("data", (text) => {
      printed += text;
    });
    await expect.poll(() => printed, { timeout: 300_000 }).toContain("Rooms are kept");
    const [url] = /http:\S+/.exec(printed);
    const player = await new Player(page, { url }).open();
    await player.type("vs best", "A1");
    await player.hasMarks("A1:X B2:O");
    await player.type("play gomoku", "vs hard", "H8");
    await player.hears("O played");
    await player.type("export png");
    await player.hears(".png");
    expect((await page.request.get(`${url}main.js`)).headers()["cache-control"]).toBe("no-cache");
    expect((await page.request.get(`${url}..%2fCargo.toml`)).status()).toBe(404);

    await player.type("invite");
    await player.hears("Waiting for a friend");
    await player.close();
    await player.type("language");
    await player.choose("Deutsch");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");

    const second = spawnSync(process.env.XTASK, ["serve", "--port", new URL(url).port], { encoding: "utf8" });
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("is busy")]);
  } finally {
    server.kill();
  }
});

test("while the server is being compiled, the page plays, and Invite says why it must wait", async ({ page }) => {
  const standIn = spawn("node", ["xtask/stand-in.js", "dist", "127.0.0.1", "0"]);
  try {
    const [url] = /http:\S+/.exec(await once(standIn.stdout, "data"));
    const player = await new Player(page, { url }).open();
    await player.type("vs best", "A1");
    await player.hasMarks("A1:X B2:O");
    await player.type("invite");
    await player.hears("still being compiled");
  } finally {
    standIn.kill();
  }
});
