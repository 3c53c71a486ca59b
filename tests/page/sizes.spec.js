// Large text, large screens, long words and right-to-left pages.

import { expect, test } from "./fixtures.js";

const PHONE = { width: 360, height: 640 };

/** The browser's own setting, where 16 px is 100%. */
const setFont = async (page, standard) =>
  (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });

for (const [name, viewport, font] of [
  ["with 200% text", PHONE, 32],
  ["on a large screen", { width: 1920, height: 1080 }, 16],
]) {
  test(`${name}, every icon grows and stays centred`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await setFont(page, font);
    const icons = await player.button("Menu").evaluate((button) => {
      const [icon, use] = button.querySelectorAll("svg, use");
      return [...document.querySelectorAll("symbol")].map(({ id }) => {
        use.setAttribute("href", `#${id}`);
        const [box, ink] = [icon, use].map((part) => part.getBoundingClientRect());
        const offset =
          Math.hypot(ink.left + ink.right - box.left - box.right, ink.top + ink.bottom - box.top - box.bottom) / 2;
        return { id, size: box.width, filled: Math.max(ink.width, ink.height) / box.width, offset: offset / box.width };
      });
    });
    expect(icons).toHaveLength(await page.locator("[id^=icon-]").count());
    expect(icons.filter(({ size, filled, offset }) => size < 25 || filled < 0.49 || offset > 0.06)).toEqual([]);
  });
}
