// The board as a part of its own: its grid, its picture, its zoom and its sounds.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "./fixtures.js";

test("a screen reader counts the same rows and columns as the cells' names do", async ({ visitor, page, site }) => {
  /** What the browser tells a screen reader: the roles in each row of the grid. */
  const told = async () => {
    const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
    const inside = ({ childIds }) => childIds.map((id) => nodes.find(({ nodeId }) => nodeId === id));
    const grid = nodes.find(({ role }) => role?.value === "grid");
    return inside(grid).map((row) => inside(row).map(({ role, name }) => `${role.value} ${name.value.split(",")[0]}`));
  };
  const named = (letters, numbers) =>
    [...letters].map((row) => [...numbers].map((column) => `gridcell ${row}${column}`));

  // First the board that is painted before the rules arrive.
  site.stalled = "tictactoe_bg.wasm";
  await page.goto(site.url);
  expect(await told()).toEqual(named("ABC", "123"));
  site.stalled = undefined;
  await visitor.open();
  await visitor.type("play 4x6k4");
  expect(await told()).toEqual(named("ABCD", "123456"));
});

test("each label stands by its row or column, and lights up when a cell there is aimed at", async ({
  player,
  page,
}) => {
  await player.type("play 9x12k5");
  await player.cell("H11").hover();
  const aimed = page.locator("#board .aimed");
  await expect(aimed).toHaveText(["11", "H"]);
  const [number, letter, cell] = await Promise.all(
    [aimed.first(), aimed.last(), player.cell("H11")].map((part) => part.boundingBox()),
  );
  expect(number.x + number.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);
  expect(letter.y + letter.height / 2).toBeCloseTo(cell.y + cell.height / 2, 0);
});

test.describe("zoomed, on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  /** How many pixels the board is scrolled from its middle, along the worse axis. */
  const offCentre = (page) =>
    page
      .locator("#board")
      .evaluate(({ scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight }) =>
        Math.max(
          Math.abs(scrollLeft - (scrollWidth - clientWidth) / 2),
          Math.abs(scrollTop - (scrollHeight - clientHeight) / 2),
        ),
      );

  test("an empty board shows its middle, however it came to be empty", async ({ player, page }) => {
    const isCentred = (message) => expect.poll(() => offCentre(page), message).toBeLessThanOrEqual(1);
    await player.type("play gomoku");
    await player.switchOn("Zoom");
    await isCentred("zooming");
    for (const line of ["undo", "new", "play 20x20k5", "play 10x17k5", "play ultimate"]) {
      await player.type("A1");
      await expect(player.cell("A1")).toBeInViewport({ ratio: 0.99 });
      await player.type(line);
      await isCentred(line);
    }
    await player.reload();
    await isCentred("reloading");
  });

  test("a move pans only if it must, and never scrolls the page", async ({ player, page }) => {
    await player.type("gomoku H8");
    await player.switchOn("Zoom");
    await player.type("I9", "O15");
    await expect(player.cell("O15")).toBeInViewport({ ratio: 0.99 });
    const corner = await player.cell("O15").boundingBox();
    await player.type("M13");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await player.cell("O15").boundingBox()).toEqual(corner);

    // As with the keyboard up, when the top of the board is off the screen.
    await page.setViewportSize({ width: 360, height: 340 });
    await player.box.scrollIntoViewIfNeeded();
    await player.type("A1");
    await expect.poll(() => page.locator("#board").evaluate((board) => board.scrollTop)).toBe(0);
    await expect(player.box).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe("a picture", () => {
  /** A position from rows such as "X.O". Whose turn it is says nothing about the marks. */
  const position = (rows, rest = {}) => ({
    variant: `${rows.length}x${rows[0].length}k3`,
    rows: rows.length,
    columns: rows[0].length,
    cells: rows.map((row) => [...row].map((mark) => (mark === "." ? null : mark))),
    status: "playing",
    turn: "O",
    misere: false,
    moves: [],
    lines: [],
    boards: [],
    ...rest,
  });

  /** Draws the position, and lists its marks as in "A1:X B2:O.last". */
  const draw = (page, snapshot) =>
    page.evaluate((snapshot) => {
      picture.draw(snapshot);
      return [...picture.element.querySelectorAll(".mark")]
        .map(({ dataset, classList }) => [`${dataset.cell}:${dataset.player}`, ...[...classList].slice(1)].join("."))
        .sort()
        .join(" ");
    }, snapshot);

  test.beforeEach(async ({ page }) => {
    const entryPoints = [fileURLToPath(new URL("../../www/board/picture.js", import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "part" });
    await page.addScriptTag({ content: `${outputFiles[0].text} window.picture = new part.Picture(document.body);` });
  });

  test("shows set-up stones, and marks that are removed or replaced", async ({ page }) => {
    expect(await draw(page, position(["OO.", "...", "..X"]))).toBe("A1:O A2:O C3:X");
    expect(await draw(page, position(["OO.", ".O.", "..X"], { moves: ["B2"] }))).toBe("A1:O A2:O B2:O.last.fresh C3:X");
    expect(await draw(page, position([".X.", ".O.", "X.X"], { moves: ["B2", "C1"] }))).toBe(
      "A2:X B2:O C1:X.last.fresh C3:X",
    );
    expect(await draw(page, position([".X.", "...", "..X"], { moves: ["B2"] }))).toBe("A2:X C3:X");
    expect(await draw(page, position(["O...", "....", "...."]))).toBe("A1:O");
  });

  test("gives a line the colour of its marks, and takes it back with the move", async ({ page }) => {
    const rows = (first) => [first, "........", "........"];
    const won = position(rows("OOO....."), { status: "O", moves: ["A3"], lines: [["A1", "A2", "A3"]] });
    expect(await draw(page, won)).toBe("A1:O.winning A2:O.winning A3:O.last.winning");
    await expect(page.locator(".strike")).toHaveAttribute("data-player", "O");
    expect(await draw(page, position(rows("OO......")))).toBe("A1:O A2:O");
    await expect(page.locator(".strike")).toHaveCount(0);
  });

  test("changes only the new mark and the one before it at a move", async ({ page }) => {
    await draw(page, position(["XO.", "XO.", "..."], { moves: ["A1", "A2", "B1", "B2"] }));
    const touched = await page.evaluate(
      (snapshot) => {
        const observer = new MutationObserver(() => {});
        observer.observe(picture.element, { subtree: true, childList: true, attributes: true });
        picture.draw(snapshot);
        const nodes = observer
          .takeRecords()
          .flatMap((each) => (each.attributeName ? each.target : [...each.addedNodes]));
        return [...new Set(nodes.map(({ dataset }) => dataset.cell))].sort();
      },
      position(["XO.", "XO.", "..X"], { moves: ["A1", "A2", "B1", "B2", "C3"] }),
    );
    expect(touched).toEqual(["B2", "C3"]);
  });
});

test.describe("sound", () => {
  /** Resolves once the page has done what it does after painting. */
  const settle = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

  /** In the page: audio that counts its use, and that is stopped until it is resumed during a press, as in Safari. */
  function strictAudio() {
    window.audio = { opened: 0, state: "suspended", refuses: false, tunes: new Set() };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        audio.opened++;
      }
      get state() {
        return audio.state;
      }
      async resume() {
        if (audio.refuses) throw new DOMException("Failed to start the audio device", "InvalidStateError");
        if (window.event?.isTrusted) audio.state = "running";
      }
    };
    const { connect, disconnect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) audio.tunes.add(this);
      return connect.call(this, target);
    };
    AudioNode.prototype.disconnect = function () {
      audio.tunes.delete(this);
      disconnect.call(this);
    };
  }

  const FAILURES = {
    "will not resume": () => {
      Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
      AudioContext.prototype.resume = () => Promise.reject(new DOMException("", "InvalidStateError"));
    },
    "will not open": () => {
      window.AudioContext = class {
        constructor() {
          throw new DOMException("", "NotSupportedError");
        }
      };
    },
    "is missing": () => delete window.AudioContext,
  };
  for (const [failure, cause] of Object.entries(FAILURES)) {
    test(`play goes on when the audio ${failure}`, async ({ visitor, page }) => {
      await page.addInitScript(cause);
      await visitor.open();
      for (const cell of ["B2", "A1", "C3"]) {
        await visitor.click(cell);
        await settle(page);
        await visitor.hears(cell);
      }
      await visitor.hasMarks("A1:O B2:X C3:X");
    });
  }

  test("any press starts stopped audio, and the tunes that were missed stay unplayed", async ({ visitor, page }) => {
    await page.addInitScript(strictAudio);
    await visitor.open();
    const audio = () => page.evaluate(() => [window.audio.opened, window.audio.state, window.audio.tunes.size]);
    await page.evaluate(() => Object.assign(window.audio, { refuses: true }));
    await visitor.click("B2 A1 C3");
    await settle(page);
    await page.evaluate(() => Object.assign(window.audio, { refuses: false }));
    await visitor.box.click();
    expect(await audio()).toEqual([1, "running", 0]);
    await visitor.click("A2");
    await expect.poll(audio).toEqual([1, "running", 1]);
  });

  test("the audio opens at a press that makes no sound, but never while sound is off", async ({ visitor, page }) => {
    await page.addInitScript(strictAudio);
    await visitor.open();
    const opened = () => settle(page).then(() => page.evaluate(() => window.audio.opened));
    expect(await opened()).toBe(0);
    await visitor.box.click();
    expect(await opened()).toBe(1);
    await visitor.button("Sound").click();
    await visitor.reload();
    await visitor.click("B2");
    expect(await opened()).toBe(0);
  });
});
