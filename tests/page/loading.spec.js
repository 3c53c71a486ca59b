import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test("a two-player move needs no engine, and fetches at most 90,000 bytes", async ({ player, site }) => {
  await player.click("B2");
  await player.hasMarks("B2:X");
  expect(site.sent.filter(({ name }) => /engine|worker|extras|places|\.net/.test(name))).toEqual([]);
  expect(site.sent.reduce((total, { bytes }) => total + bytes, 0)).toBeLessThanOrEqual(90_000);
});

test("the board paints before the wasm, keeps an early click and does not shift", async ({ visitor, page, site }) => {
  const asked = new Promise((resolve) => page.route("**/tictactoe_bg.wasm", resolve));
  await page.goto(site.url, { waitUntil: "commit" });
  await visitor.cell("B2").click();
  await visitor.type("A1");
  const places = () => Promise.all([visitor.cell("C3"), visitor.box].map((each) => each.boundingBox()));
  const before = await places();
  await (await asked).continue();
  await visitor.hasMarks("A1:O B2:X");
  expect(await places()).toEqual(before);
});

test("wasm served as application/octet-stream plays", async ({ visitor, site }) => {
  delete site.types[".wasm"];
  await visitor.open();
  await visitor.type("vs best", "A1");
  await visitor.hasMarks("A1:X B2:O");
});

for (const file of ["tictactoe_bg.wasm", "main.js"]) {
  test(`without ${file} the page says what to do`, async ({ visitor, page, site }) => {
    site.missing = file;
    await page.goto(site.url);
    await visitor.hears(/could not load.*reload/);
  });
}

test("opened from a file, the page says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(page.getByRole("status")).toContainText("cargo xtask serve");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what to do", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeInViewport();
    await expect(page.locator("noscript p")).toContainText("Turn it on");
  });
});
