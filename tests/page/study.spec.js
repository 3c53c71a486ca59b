import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const SGF = "(;GM[4]SZ[15]RU[Freestyle];B[hh](;W[ii];B[ig])(;W[gg]))";

test("the best three moves are numbered, deepen, and can be played to", async ({ player, page }) => {
  await player.type("gomoku H8 I9", "study");
  await expect(page.locator(".candidate")).toHaveText(["1", "2", "3"]);
  const first = page.getByRole("list", { name: "Best moves for X" }).getByRole("listitem").first();
  await expect(first).toContainText(/depth \d\d/);
  await first.getByRole("button").nth(2).click();
  await expect.poll(async () => (await player.marks()).split(" ").length).toBe(5);
  await player.type("done");
  await player.hasMarks("H8:X I9:O");
});

test("arrow keys walk the tree after a click, and a reload comes back to it", async ({ player, page }) => {
  await player.type("classic B2 A1", "study");
  await player.button("Back").click();
  await player.click("C3");
  const walk = { ArrowUp: "A1:O B2:X", ArrowDown: "B2:X C3:O", ArrowLeft: "B2:X", ArrowRight: "B2:X C3:O" };
  for (const [key, marks] of Object.entries(walk)) {
    await page.keyboard.press(key);
    await player.hasMarks(marks);
  }
  await player.reload();
  await player.hears("This is a side line.");
  await player.button("Make main line").click();
  await expect(page.getByRole("group", { name: "Main line" })).toContainText("2. C3");
  await player.button("Play on").click();
  await player.choose("Best");
  await player.hears("You are X, against Best.");
  await player.hasMarks("B2:X C3:O");
});

test("the engine rests while the tab is hidden", async ({ player, page }) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.lastOrder = message.service ?? "stop";
      post.call(this, message);
    };
  });
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  const order = () => expect.poll(() => page.evaluate(() => window.lastOrder));
  await player.type("gomoku H8", "study");
  await order().toBe("candidates");
  await hide(true);
  await order().toBe("stop");
  await hide(false);
  await order().toBe("candidates");
});

test("the box opens other programs' records, and ours as people type them", async ({ player }) => {
  const records = {
    "https://gomocalc.example/#/h8h7": "H8:X I8:O",
    "Piskvorky 20x20, 7:7, 0 10,10,456 11,12,4500 one.exe two.zip 0": "J10:X L11:O",
    "https://uttt.example/init?actions=x40o38": "D6:O E5:X",
    "gomoku h8_h7": "H7:O H8:X",
    "5x5 k4 C3": "C3:X",
    "X-B2 O-A1 X-C3": "A1:O B2:X C3:X",
    [SGF]: "G9:X H8:X I9:O",
  };
  for (const [text, marks] of Object.entries(records)) {
    await player.type(text);
    await player.hasMarks(marks);
    // These two name no rule.
    if (/gomocalc|Piskvorky/.test(text)) await player.choose("Show the board");
  }
  await player.hears("Opened 2 lines");
});

test("a file can be chosen or dropped, and a refusal names its cause", async ({ player, page }) => {
  await player.click("B2");
  await player.menu("Open or set up a position");
  const choose = (buffer) => page.locator("[type=file]").setInputFiles({ name: "a.sgf", mimeType: "", buffer });
  await choose(Buffer.from("(;GM[4]RU[Renju];B[hh])"));
  await expect(player.sheet).toContainText("Renju");
  await player.hasMarks("B2:X");
  await choose(Buffer.from("\uFEFF5x5k4 C3\r\n", "utf16le"));
  await player.hasMarks("C3:X");
  await expect(player.sheet).toBeHidden();

  await player.reload();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "game.sgf"));
    return data;
  }, SGF);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await player.hasMarks("G9:X H8:X I9:O");
});

test("a game is saved as SGF with its lines, as .psq and as a picture", async ({ player, page }) => {
  const saved = async (label) => {
    const [download] = await Promise.all([page.waitForEvent("download"), player.menu("Share", label)]);
    return readFileSync(await download.path());
  };
  await player.type("gomoku H8 I9", "undo", "G7");
  expect(`${await saved("SGF")}`).toBe("(;FF[4]GM[4]SZ[15]RU[Freestyle];B[hh](;W[ii])(;W[gg]))");
  expect(`${await saved(".psq")}`).toContain("\r\n8,8,0\r\n7,7,0\r\n");
  const colours = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer))];
    },
    [...(await saved("Picture"))],
  );
  // X's colour and O's, as ABGR.
  expect(colours).toEqual(expect.arrayContaining([0xff173acb, 0xffbd6812]));
  await player.type("classic B2", "export psq");
  await player.hears("only five in a row");
});
