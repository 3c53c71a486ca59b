import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { X_WINS } from "./fixtures.js";
import { expect, test } from "./live-fixtures.js";

const BROWSERS = { "pt-BR": "pt", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "ar-EG": "ar", "fi-FI": "en" };

for (const [locale, code] of Object.entries(BROWSERS)) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${code}, and no other language`, async ({ player, page, site }) => {
      const words = catalogue(code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.locator("main")).toHaveCSS("direction", words.direction);
      await expect(page).toHaveTitle(words["page.title"]);
      await player.hears(words["status.greeting"]);
      await expect(player.cell("A1")).toHaveAccessibleName(new RegExp(`^A1.+${words["cell.empty"]}`));
      const [first, last] = await Promise.all(["A1", "A3"].map((cell) => player.cell(cell).boundingBox()));
      expect(first.x).toBeLessThan(last.x);
      await player.click("B2");
      const fetched = site.sent.flatMap(({ name }) => name.match(/languages.*/) ?? []);
      expect(fetched).toEqual([`languages/${code}/main.json`]);
    });
  });
}

test.describe("?lang= in a German browser", () => {
  test.use({ locale: "de-AT" });

  for (const [what, code, tags] of [
    ["Traditional Chinese", "zh-Hant", ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "ZH-tw"]],
    ["Simplified Chinese", "zh-Hans", ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"]],
    ["a language's only script", "ru", ["ru-Latn"]],
    ["German for a tag that is unknown or malformed", "de", ["fi", "", "zh_TW", "en-", "../en", "%"]],
  ]) {
    test(`gives ${what}`, async ({ visitor, page }) => {
      for (const tag of tags) {
        await visitor.open(`&lang=${tag}`);
        await expect(page.locator("html"), tag).toHaveAttribute("lang", code);
      }
    });
  }
});

test("Traditional Chinese takes its own word for help", async ({ visitor }) => {
  await visitor.open("&lang=zh-TW");
  await visitor.type("幫助");
  await expect(visitor.sheet).toHaveAccessibleName(catalogue("zh-Hant")["sheet.help"]);
});

test("no English shows while the words are on their way", async ({ visitor, page, site }) => {
  site.stalled = "main.json";
  await page.goto(`${site.url}?lang=ja`, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#board .picture")).toBeVisible();
  await expect(page).toHaveTitle("");
  for (const part of [page.locator("h1"), page.locator("#status strong"), page.locator("#actions span").first()])
    await expect(part).toBeHidden();
  expect(visitor.faults).toEqual([]);
});

test("the menu changes the language, for good, and keeps the place and the way back", async ({ player, page }) => {
  await player.type("B2", "A1", "study", "C3");
  await player.menu("Settings", "Language");
  const names = "English Español Português Français Deutsch Русский 简体中文 繁體中文 日本語 العربية".split(" ");
  for (const name of names) await expect(player.button(name)).toBeVisible();
  await player.choose("Русский");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await player.hasMarks("A1:O B2:X C3:X");
  await page.waitForFunction(() => history.state.depth === 1);
  await page.goBack();
  await player.hasMarks("A1:O B2:X");
  const other = await player.inNewTab();
  await expect(other.page).toHaveTitle(catalogue("ru")["page.title"]);
});

test("the box takes cells and words as each keyboard types them", async ({ visitor }) => {
  await visitor.open("&lang=ar");
  await visitor.type("B٢");
  await visitor.hasMarks("B2:X");
  await visitor.type("١،١", "تراجع", "Ｃ３");
  await visitor.hasMarks("B2:X C3:O");
  await visitor.open("&lang=ru");
  await visitor.type("В1");
  await visitor.hears(catalogue("ru")["refusal.notLatin"]);
  await visitor.type("отменить", "undo");
  await visitor.hasMarks("");
  await visitor.cell("B2").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await visitor.hears(catalogue("ru")["read.rowTitle"].replace("{row}", "B"));
});

test("in Arabic, the left arrow leads to later moves", async ({ visitor, page }) => {
  await visitor.open("&lang=ar");
  await visitor.type("B2", "A1");
  await page.locator("#history [aria-current]", { hasText: "A1" }).press("ArrowRight");
  await visitor.hasMarks("B2:X");
  await page.keyboard.press("ArrowLeft");
  await visitor.hasMarks("A1:O B2:X");
});

/** In the page: the words that are cut off, or that spill out of their button or the screen. */
function clippedWords() {
  const range = new Range();
  const isClipped = (node) => {
    const holder = node.parentElement;
    if (!node.data.trim() || !holder.checkVisibility({ visibilityProperty: true })) return false;
    if (holder.closest(".unseen, #board, svg, option, .candidates div")) return false;
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    for (let box = holder; box; box = box.parentElement) {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(box);
      if (
        (box.matches("html, button") || overflowX !== "visible") &&
        (words.left < left - 1 || words.right > right + 1)
      )
        return true;
      const isFixed = box.matches("#status, #card, button") || overflowY === "hidden";
      // A line's box is taller than its letters.
      if (isFixed && (words.top < top - 5 || words.bottom > bottom + 5)) return true;
      if (box.matches("dialog")) break;
    }
    return false;
  };
  const texts = [...document.querySelectorAll("main *")].flatMap((each) => [...each.childNodes]);
  const clipped = texts.filter((node) => node instanceof Text && isClipped(node)).map(({ data }) => data);
  return document.documentElement.scrollWidth > innerWidth ? [...clipped, "the page"] : clipped;
}

for (const code of LANGUAGES) {
  test(`in ${code}, nothing is clipped on a small phone`, async ({ newcomer }) => {
    const words = catalogue(code);
    const phone = { locale: code, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
    const player = await (await newcomer(phone)).open();
    const clipped = new Set();
    const look = async ({ page }) => {
      for (const text of await page.evaluate(clippedWords)) clipped.add(text);
    };
    const sees = async (who, id) => {
      await expect(who.page.getByText(words[id], { exact: true }).filter({ visible: true }).first()).toBeVisible();
      await look(who);
    };
    const openSheet = (name) => player.page.locator(`[data-command=${name}]:visible`).first().click();

    await look(player);
    for (const line of [
      "play 5x5k4",
      "play gomoku",
      "play ultimate",
      "E5",
      "A1",
      "play misere",
      "play vanishing",
      "play drop",
      "play cube",
      "play classic",
    ]) {
      await player.type(line);
      await look(player);
    }
    for (const [line, id] of [
      ["vs medium", "score.computer"],
      ["vs friend", "seat.playerX"],
      [`classic ${X_WINS}`, "button.rematch"],
      ["review", "button.study"],
      ["why", "button.better"],
      ["better", "button.tryAgain"],
      ["done", "button.rematch"],
      ["study", "button.done"],
      ["practice", "button.done"],
      ["done", "button.done"],
      ["done", "button.rematch"],
      ["lesson 5", "lesson.neverLose"],
      ["done", "button.rematch"],
      ["help", "sheet.help"],
    ]) {
      await player.type(line);
      await sees(player, id);
    }
    const sheets = {
      picker: "games",
      seat: "players",
      menu: "menu",
      "menu games": "yourGames",
      "menu learn": "learn",
      "menu learn progress": "progress",
      "menu open": "open",
      "menu class": "class",
      "menu shareSheet": "share",
      "menu settings": "settings",
    };
    for (const [path, title] of Object.entries(sheets)) {
      await player.close();
      for (const name of path.split(" ")) await openSheet(name);
      await expect(player.sheet).toHaveAccessibleName(words[`sheet.${title}`]);
      await look(player);
    }
    await player.close();
    await player.type("play ultimate", "help");
    await expect(player.sheet.locator("summary")).toBeInViewport({ ratio: 0.99 });
    await player.type("play classic", "invite");
    await sees(player, "live.waiting");
    const friend = await newcomer(phone);
    await friend.page.goto(player.page.url());
    await sees(friend, "button.join");
    await friend.type("join");
    await sees(player, "status.yourTurn");
    await player.close();
    await player.type("B2");
    await sees(player, "button.resign");
    await player.type("takeback");
    await sees(friend, "button.accept");
    expect([...clipped]).toEqual([]);
  });
}
