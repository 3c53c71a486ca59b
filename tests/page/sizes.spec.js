// Large text, large screens, long words and right-to-left pages.

import { readdirSync, readFileSync } from "node:fs";
import { LANGUAGES } from "../support/catalogues.js";
import { expect, test, X_WINS } from "./fixtures.js";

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
    expect(icons.filter(({ size, filled, offset }) => size < 29 || filled < 0.49 || offset > 0.06)).toEqual([]);
  });
}

/** In the page: each run of words that is shown around the board, with its size and whether any of it is cut off. */
function wordsInBands() {
  const range = new Range();
  const holders = document.querySelectorAll(":is(header, #seats, #status, #entry, #actions) *");
  return [...holders].flatMap((holder) => {
    const text = [...holder.childNodes].find((node) => node instanceof Text && node.data.trim());
    if (!text || !holder.checkVisibility() || holder.closest(".unseen")) return [];
    range.selectNode(text);
    const [words, size] = [range.getBoundingClientRect(), Number.parseFloat(getComputedStyle(holder).fontSize)];
    // A line's box is taller than its letters.
    const slack = size / 3;
    const spillsFrom = (box) => {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      return (
        words.left < left - 1 || words.right > right + 1 || words.top < top - slack || words.bottom > bottom + slack
      );
    };
    const boxes = [holder, holder.closest("button, #status"), document.documentElement].filter(Boolean);
    return { text: text.data, size, isCut: boxes.some(spillsFrom) };
  });
}

const cutWords = async (page) => (await page.evaluate(wordsInBands)).filter(({ isCut }) => isCut);

for (const viewport of [PHONE, { width: 640, height: 360 }]) {
  test.describe(`with 200% text at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("every word is at least twice its usual size", async ({ visitor, page }) => {
      await visitor.open("&lang=de");
      for (const line of ["play classic", `classic ${X_WINS}`]) {
        await visitor.type(line);
        await setFont(page, 16);
        const usual = await page.evaluate(wordsInBands);
        await setFont(page, 32);
        const large = await page.evaluate(wordsInBands);
        expect(large.filter(({ size }, index) => size < 1.99 * usual[index].size)).toEqual([]);
      }
    });

    for (const code of viewport === PHONE ? LANGUAGES : ["de"]) {
      test(`in ${code}, nothing is cut off, and the board keeps still`, async ({ visitor, page }) => {
        await visitor.open(`&lang=${code}`);
        await setFont(page, 32);
        const check = async (message) => {
          expect(await cutWords(page), message).toEqual([]);
          expect(await page.locator("html").evaluate((root) => root.scrollWidth), message).toBe(viewport.width);
        };
        const place = () => page.locator("#board").evaluate((board) => [board.offsetWidth, board.offsetHeight]);
        const before = await place();
        await check("the first screen");
        for (const line of [
          "B2",
          "B2",
          `classic ${X_WINS}`,
          "play 20x20k5-misere",
          "vs medium",
          "#ultimate/E5-D4-A1",
        ]) {
          await visitor.type(line);
          await check(line);
          expect(await place(), line).toEqual(before);
        }
      });
    }

    test("the seats show long names whole", async ({ player, page }) => {
      const names = ["Maximiliane Mustermann 1", "Maximiliane Mustermann 2"];
      for (const [index, name] of names.entries()) await player.name(index, name);
      await setFont(page, 32);
      await expect(player.score.locator("bdi")).toHaveText(names);
      expect(await cutWords(page)).toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  for (const code of LANGUAGES) {
    test(`in ${code}, the status of a game of Ultimate by link fits`, async ({ visitor, page }) => {
      await visitor.open(`&lang=${code}#ultimate/E5-D4-A1`);
      await visitor.hears("C3");
      const hidden = await page.locator("#status").evaluate((status) => status.scrollHeight - status.clientHeight);
      expect(hidden).toBeLessThanOrEqual(1);
    });
  }

  test("a status that scrolls has a shadow at each edge that hides words", async ({ visitor, page }) => {
    await visitor.open();
    const status = page.locator("#status");
    /** Whether its top and bottom edges look any different without its background. */
    const shaded = async () => {
      const { x, y, width, height } = await status.boundingBox();
      const edges = async () => [
        await page.screenshot({ clip: { x, y: y + 1, width, height: 2 } }),
        await page.screenshot({ clip: { x, y: y + height - 3, width, height: 2 } }),
      ];
      const shown = await edges();
      await status.evaluate(({ style }) => style.setProperty("background", "none"));
      const bare = await edges();
      await status.evaluate(({ style }) => style.removeProperty("background"));
      return shown.map((edge, index) => !edge.equals(bare[index]));
    };
    expect(await shaded()).toEqual([false, false]);
    await status.locator("p").evaluate((details) => details.append(" And more words.".repeat(30)));
    expect(await shaded()).toEqual([false, true]);
    await status.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    expect(await shaded()).toEqual([true, false]);
  });
});

test("in Arabic the bands are the mirror image of themselves, and the board is not", async ({ visitor, page }) => {
  await visitor.open("&lang=ar");
  for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    /** Each part's distance from the edge of the page where lines start. */
    const starts = (direction) =>
      page.evaluate((direction) => {
        document.dir = direction;
        const parts = document.querySelectorAll(
          "h1, #board, #prompt, #box, .icon, .seat b, main > :not(#board) button",
        );
        return [...parts]
          .filter((part) => part.checkVisibility())
          .map((part) => part.getBoundingClientRect())
          .map(({ left, right }) => (direction === "ltr" ? left : innerWidth - right));
      }, direction);
    const unmirrored = await starts("ltr");
    expect(await starts("rtl")).toEqual(unmirrored.map((start) => expect.closeTo(start, 0)));
    const [first, last] = [await visitor.cell("A1").boundingBox(), await visitor.cell("A3").boundingBox()];
    expect(first.x).toBeLessThan(last.x);
  }
  await visitor.type("B2");
  await expect(page.locator("[href='#icon-undo']")).toHaveCSS("scale", "-1 1");
});

test("no style sheet names a left or a right", () => {
  const side = /^\s*(?:[\w-]+-)?(?:left|right)\b.*|^.*: (?:left|right);/gm;
  const fourSides = /^\s*(?:margin|padding|inset|border-width):(?: [^\s(]+){4};/gm;
  const names = readdirSync("www", { recursive: true }).filter((name) => name.endsWith(".css"));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    const css = readFileSync(`www/${name}`, "utf8");
    expect([...(css.match(side) ?? []), ...(css.match(fourSides) ?? [])], name).toEqual([]);
  }
});
