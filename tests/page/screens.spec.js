import { expect, test, ULTIMATE_GAME, X_WINS } from "./fixtures.js";

/** 1280×720 at 200% zoom is 640×360 to the page. The last few are sizes in between. */
const SCREENS = [
  [320, 568],
  [360, 640],
  [640, 360],
  [667, 331],
  [768, 1024],
  [1280, 800],
  [1280, 720, 32],
  [412, 915],
  [568, 320],
  [1024, 768],
  [2560, 1440],
];
const ROW = "#actions button:visible";

const setFont = async (page, standard) =>
  (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });

const overflow = (page) =>
  page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);

for (const [width, height, font] of SCREENS) {
  test(`at ${width}×${height}${font ? `, ${font} px font,` : ""} every preset is whole and large`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    if (font) await setFont(page, font);
    await player.type("B2");
    for (const variant of ["classic", "5x5k4", "gomoku", "ultimate", "misere", "vanishing", "drop", "cube"]) {
      await player.type(`play ${variant}`);
      const parts = [page.getByRole("grid"), player.status, player.box, page.locator(ROW).last()];
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await overflow(page), variant).toEqual([0, 0]);
      // Its width, since Drop four's is the one board that is not square.
      const { width: side } = await page.locator("#board .picture").boundingBox();
      expect(width < height ? side / width / 0.8 : side / height / 0.7, variant).toBeGreaterThan(0.97);
    }
  });
}

test("with a 32 px font on a small phone, the board and the status each fit the screen and nothing spills", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setFont(page, 32);
  for (const line of ["B2", "play classic", "vs medium", "play 20x20k5-misere", "play ultimate"]) {
    await player.type(line);
    for (const part of [page.getByRole("grid"), player.status]) {
      await part.evaluate((element) => element.scrollIntoView());
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await overflow(page))[0], line).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing moves as messages come and go", async ({ player, page }) => {
    const places = () =>
      Promise.all([page.getByRole("grid"), player.status, player.box].map((part) => part.boundingBox()));
    const before = await places();
    for (const line of ["B2", "B2", "board", "#classic/A1-B1-A2", `classic ${X_WINS}`]) {
      await player.type(line);
      expect(await places(), line).toEqual(before);
    }
    // A review takes more room for its words, once.
    await player.type("review");
    await player.hears("Move 2");
    const reviewing = await places();
    for (const line of ["why", "better", "board", "oops", "later"]) {
      await player.type(line);
      expect(await places(), line).toEqual(reviewing);
    }
  });

  test("a tap plays without raising the keyboard, and two taps on Undo are two undos", async ({ player }) => {
    for (const name of ["B2", "A1", "C3"]) await player.cell(name).tap();
    await expect(player.box).not.toBeFocused();
    await expect(player.button("Undo")).toHaveCSS("touch-action", "manipulation");
    await player.button("Undo").tap();
    await player.button("Undo").tap();
    await player.hasMarks("B2:X");
  });

  for (const variant of ["gomoku", "20x20k5", "ultimate"]) {
    test(`on ${variant} a tap aims, and a second or Play confirms`, async ({ player }) => {
      await player.type(`play ${variant}`);
      await player.cell("H8").tap();
      await player.cell("H9").tap();
      await player.hears("H9 selected");
      await expect(player.box).toHaveValue("H9");
      await player.hasMarks("");
      await player.cell("H9").tap();
      await player.hasMarks("H9:X");
      await expect(player.box).toHaveValue("");
      await player.cell("E8").tap();
      await player.button("Play").tap();
      await player.hasMarks("E8:O H9:X");
    });
  }

  test("a tap that drifts after confirming a move aims at nothing", async ({ player, page }) => {
    await player.type("play gomoku");
    const { x, y } = await player.cell("H8").boundingBox();
    // In one turn of the page, so that no busy machine can part the taps.
    const tap = (points) => {
      for (const [clientX, clientY] of points) {
        const at = { clientX, clientY, detail: 1, pointerType: "touch", bubbles: true };
        for (const type of ["pointerdown", "click"])
          document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(type, at));
      }
    };
    await page.evaluate(
      tap,
      [15, 15, 27].map((right) => [x + right, y + 10]),
    );
    await player.hears("O to play X played H8.");
  });

  test("Play with an empty box points the way", async ({ player }) => {
    await player.button("Play").tap();
    await player.hears(/^X to play Tap a cell/);
  });

  test("a double tap on the winning cell leaves the result", async ({ player, page }) => {
    await player.type("A1", "B1", "A2", "B2");
    const { x, y } = await player.cell("A3").boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 40, y + 40);
    await player.hears(/^Player X Wins!!!!/);
  });

  test("zoom is for those who ask, and follows the last move", async ({ player }) => {
    await player.type("gomoku O15");
    await player.switchOn("Zoom");
    expect((await player.cell("O15").boundingBox()).width).toBe(44);
    await expect(player.cell("O15")).toBeInViewport({ ratio: 0.99 });
    await expect(player.cell("A1")).not.toBeInViewport();
  });

  test("the box stays in view above the keyboard", async ({ player, page }) => {
    await expect(page.locator("[name=viewport]")).toHaveAttribute("content", /interactive-widget=resizes-content/);
    for (const [width, height] of [
      [360, 340],
      [640, 150],
    ]) {
      await page.setViewportSize({ width, height });
      await player.box.blur();
      await player.box.pressSequentially("B");
      await expect(player.box).toBeInViewport({ ratio: 0.99 });
      await player.score.getByRole("button").first().click();
      await page.getByLabel("X’s name").pressSequentially("A");
      await expect(page.getByLabel("X’s name")).toBeInViewport({ ratio: 0.99 });
      await player.close();
    }
  });

  test("Custom size opens at the current size with Start in view, and a tap outside closes it", async ({
    player,
    page,
  }) => {
    await player.type("play 7x9k5-exact");
    await page.getByRole("button", { name: /^Game:/ }).click();
    await player.choose("Custom size");
    for (const [label, value] of Object.entries({ Rows: "7", Columns: "9", "In a row": "5" })) {
      await expect(page.getByLabel(label)).toHaveValue(value);
    }
    await expect(page.getByRole("switch", { name: "A longer line" })).toBeChecked();
    await expect(player.button("Start")).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(20, 20);
    await expect(player.sheet).toBeHidden();
    await expect(page.getByRole("button", { name: /^Game:/ })).toBeFocused();
  });

  test("help fits the screen, with the rules in pictures", async ({ player }) => {
    for (const [line, pictures] of [
      ["play classic", 3],
      ["play misere", 2],
      ["play 5x5k4", 3],
      ["play gomoku", 3],
    ]) {
      await player.type(line, "help");
      await expect(player.sheet.locator(".picture")).toHaveCount(pictures);
      await expect(player.sheet.getByText("T threats")).toBeInViewport({ ratio: 1 });
      await expect(player.sheet).toContainText("2,2 for row and column");
      await expect(player.box).toBeFocused();
    }
  });

  test("Ultimate's help has the rules first and whole, and the words behind a press", async ({ player }) => {
    await player.type(ULTIMATE_GAME, "help");
    await expect(player.sheet.getByText("A won or full board is closed")).toBeInViewport({ ratio: 1 });
    await expect(player.sheet.getByText("T threats")).toBeHidden();
    await player.sheet.getByText("Words and keys").click();
    await expect(player.sheet.getByText("T threats")).toBeVisible();
  });
});
