import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a tap plays without raising the keyboard, and two taps on Undo are two undos", async ({ player, page }) => {
  for (const name of ["B2", "A1", "C3"]) await player.cell(name).tap();
  await expect(player.box).not.toBeFocused();
  for (const part of [page.getByRole("grid"), player.status, player.box])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(player.button("Undo")).toHaveCSS("touch-action", "manipulation");
  await player.button("Undo").tap();
  await player.button("Undo").tap();
  await player.hasMarks("B2:X");
});

for (const variant of ["20x20k5", "ultimate"]) {
  test(`on ${variant} one tap selects and a second plays`, async ({ player }) => {
    await player.type(`play ${variant}`);
    await player.cell("H8").tap();
    await player.cell("H9").tap();
    await player.hears("H9 selected");
    await player.hasMarks("");
    await player.cell("H9").tap();
    await player.hasMarks("H9:X");
  });
}

test("nothing spills sideways at 320 px, even with 200% text", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const size of ["100%", "200%"]) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    for (const line of ["play classic", "vs medium", "play 20x20k5-misere", "play ultimate", "help"]) {
      await player.type(line);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `${size} ${line}`).toBe(320);
    }
  }
});
