import { expect, test } from "./fixtures.js";

/** Stops the page's timers, so that the computer's pause lasts until the test ends it. */
async function holdTime(player) {
  await player.page.clock.install({ time: 0 });
  await player.reload();
  await player.page.clock.pauseAt(3_600_000);
}

test("Best meets the fork on an edge", async ({ player }) => {
  await player.type("classic A1 B2 C3");
  const seat = player.score.getByRole("button").last();
  await seat.click();
  await player.choose("Best");
  await player.hears(/O played (A2|B1|B3|C2)/);
  await seat.click();
  await expect(player.sheet).toContainText("Perfect on this board");
  await player.close();
  await player.type("play 5x5k4");
  await seat.click();
  await expect(player.sheet).toContainText("about a second a move");
});

test("Best wins at once, is scored apart, and a rematch swaps marks", async ({ player }) => {
  await player.type("vs best");
  for (const cell of ["A1", "A2", "C2"]) {
    await player.type(cell);
    await player.hears("O played");
  }
  await player.hears(/The computer won O played C1/);
  await player.hasScore([0, 0, 1]);
  await player.button("Rematch").click();
  await player.hears("Your turn X played");
  await player.type("play misere");
  await player.hears("Your turn X played B2");
  await player.type("vs friend", "play classic");
  await player.hasScore([0, 0, 0]);
});

test("a click during its turn does nothing, and its reply waits to be seen", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", ({ data }) => "result" in data && console.log("answered"));
      }
    };
  });
  await holdTime(player);
  await player.type("vs best");
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "answered"), player.click("A1")]);
  await player.hears("O is thinking");
  await player.click("A2");
  await page.clock.runFor(300);
  await player.hasMarks("A1:X");
  await page.clock.resume();
  await player.hasMarks("A1:X B2:O");
  await expect(player.cell("B2")).toHaveAccessibleName("B2, O, last move");
});

for (const interruption of ["new", "undo", "play misere"]) {
  test(`“${interruption}” during its turn leaves no stale reply`, async ({ player, page }) => {
    await holdTime(player);
    await player.type("vs best", "B2", interruption);
    await page.clock.resume();
    // The worker answers in order, so any stale reply would come before the hint.
    await player.type("hint");
    await player.hears("Try ");
    await page.clock.runFor(1000);
    await player.hasMarks("");
  });
}

test("after a reload during its turn, it replies once", async ({ player }) => {
  await player.type("play gomoku", "vs best", "H8");
  await player.reload();
  await player.hears("Your turn");
  expect((await player.marks()).split(" ")).toHaveLength(2);
});

test("Undo takes back its reply and the player's move", async ({ player }) => {
  await player.type("vs best", "A1");
  await player.hasMarks("A1:X B2:O");
  await player.button("Undo").click();
  await player.hasMarks("");
  await player.hears("Your turn");
});

test("taking a seat after an undo, it moves", async ({ player }) => {
  await player.type("A1", "B1", "undo", "vs best");
  await player.hasMarks("A1:X B2:O");
});

test("every level answers on a large board, and the seed repeats its choice", async ({ player }) => {
  const reply = async (level) => {
    await player.type("play ultimate", `vs ${level}`, "E5");
    await player.hears("O played");
    return player.marks();
  };
  for (const level of ["easy", "medium", "hard", "best"]) expect(await reply(level)).toMatch(/[D-F][4-6]:O/);
  expect(await reply("easy")).toBe(await reply("easy"));
});

test("a worker that dies is restarted, and the game is kept", async ({ player, page }) => {
  await player.type("vs best", "A1");
  await player.hasMarks("A1:X B2:O");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(() => self.close()))]);
  await player.type("A2");
  await player.hasMarks("A1:X A2:X A3:O B2:O");
});

for (const file of ["extras.js", "worker.js", "engine_bg.wasm"]) {
  test(`without ${file} the page says so, and recovers`, async ({ player, site }) => {
    site.missing = file;
    await player.type("vs best", "A1");
    await player.hears("The computer could not start");
    site.missing = undefined;
    await player.click("C3");
    await player.hasMarks("A1:X B2:O");
  });
}

for (const fault of ["missing", "damaged"]) {
  test(`with a ${fault} network the page says so, and recovers`, async ({ player, site }) => {
    site[fault] = "ultimate.net";
    await player.type("play ultimate", "vs hard", "E5");
    await player.hears("The computer could not start");
    site[fault] = undefined;
    await player.click("D4");
    await player.hears("O played");
  });
}

test("lines shorter than five fetch no network", async ({ player, site }) => {
  await player.type("play 10x10k4", "vs hard", "E5");
  await player.hears("O played");
  expect(site.sent.filter(({ name }) => name.endsWith(".net"))).toEqual([]);
});

test("only the network for the game in hand is fetched, and only once", async ({ player, site }) => {
  const fetched = () => site.sent.flatMap(({ name }) => name.match(/\w+\.net$/) ?? []);
  await player.type("vs best", "A1");
  await player.hears("O played");
  await player.type("play ultimate", "vs medium", "E5");
  await player.hears("O played");
  expect(fetched()).toEqual([]);
  await player.type("play gomoku", "vs hard", "H8");
  await player.hears("O played");
  await player.type("hint");
  await player.hears("Try ");
  expect(fetched()).toEqual(["line.net"]);
});

test("a search that is no longer wanted stops, and the same worker answers the next", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        window.heard.push("started");
        this.addEventListener("message", ({ data }) => {
          if ("result" in data) window.heard.push("answered");
          if (data.stopped) window.heard.push("stopped");
          // At once, since the search takes only a second.
          if (data.thinking && !window.heard.includes("undone")) {
            window.heard.push("undone");
            document.querySelector("[data-command=undo]").click();
          }
        });
      }
    };
  });
  await player.reload();
  await player.type("play gomoku", "vs best", "H8");
  await page.waitForFunction(() => window.heard.length > 2);
  await player.type("hint");
  await player.hears("Try ");
  expect(await page.evaluate(() => window.heard)).toEqual(["started", "undone", "stopped", "answered"]);
});
