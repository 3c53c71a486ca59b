import { rules } from "../support/rules.js";
import { expect, test } from "./live-fixtures.js";

const COMMANDS = [
  ..."undo redo new back afresh rematch hint review practice study daily lesson delete restore promote lines answer next steps stop done board last help legal score threats around 2,2 5 oops Z99 #x/".split(
    " ",
  ),
  ..."classic misere 4x4k3 5x5k4-exact 3x7k4-misere 8x8k5 ultimate vanishing drop cube"
    .split(" ")
    .map((variant) => `play ${variant}`),
  ..."friend friend friend easy medium hard best".split(" ").map((opponent) => `vs ${opponent}`),
  "classic A1 B1 A2 B2",
  "#ultimate/E5-D4",
];
const KEYS = "Tab Shift+Tab Enter Space ArrowUp ArrowDown ArrowLeft ArrowRight Home End Escape r b l t".split(" ");

/** Picks from lists, by the Lehmer generator. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** In the page. */
function act({ selector, index, text }) {
  const box = document.getElementById("box");
  if (text !== undefined) Object.assign(box, { value: text }).form.requestSubmit();
  const targets = selector
    ? [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.closest("[inert]"))
    : [];
  targets[index % targets.length]?.focus();
  targets[index % targets.length]?.click();
}

/** In the page: the marks as the cells are named and as they are drawn, and what has been saved of the game. */
async function look() {
  if (document.querySelector("main").dataset.place !== "play") return undefined;
  const cells = [...document.querySelectorAll("[role=grid] button")];
  const named = cells.map((cell) => /^\w+, ([XO])/.exec(cell.ariaLabel)?.[1]).join();
  const markOn = (cell) => document.querySelector(`#board .marks [data-cell=${cell.ariaLabel.split(",")[0]}]`);
  const drawn = cells.map((cell) => markOn(cell)?.dataset.player).join();
  const { id, text } = JSON.parse(sessionStorage["tictactoe.3.tab"]).places[0].state;
  const changes = Object.entries(localStorage).filter(([key]) => key.includes(".change.game/"));
  const journaled = changes.map(([, change]) => JSON.parse(change)).find(({ key }) => key === `game/${id}`)?.text;
  const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
  window.saves ??= await result(indexedDB.open("tictactoe.saves"));
  const stored = () =>
    result(window.saves.transaction("entries").objectStore("entries").index("key").get(`game/${id}`));
  const saved = text ?? journaled ?? (await stored()).value.text;
  // The computer may have moved meanwhile.
  const isSame = cells.map((cell) => markOn(cell)?.dataset.player).join() === drawn;
  return isSame ? { named, drawn, saved } : undefined;
}

for (const seed of [1, 2]) {
  test(`random use never parts the board from its record, seed ${seed}`, async ({ player, page }) => {
    test.slow();
    const pick = picker(seed);
    const indices = [...Array(997).keys()];
    const click = (selector) => () => ({ selector, index: pick(indices) });
    const steps = [
      ...Array(24).fill(click("[role=grid] button:not([aria-disabled])")),
      ...Array(4).fill(click("[role=grid] button")),
      ...Array(8).fill(click("button:not([data-command=language])")),
      ...Array(8).fill(() => ({ text: pick(COMMANDS) })),
      ...Array(6).fill(() => page.keyboard.press(pick(KEYS))),
      () => (pick([true, false]) ? player.reload() : undefined),
      async () => ((await page.evaluate(() => history.state.depth)) > 0 ? { text: "done" } : undefined),
    ];
    await player.type("new");
    let compared = 0;
    for (let step = 0; step < 1000; step++) {
      await page.evaluate(act, (await pick(steps)()) ?? {});
      const seen = await page.evaluate(look);
      if (!seen) continue;
      const marks = rules.view(seen.saved).position.snapshot.cells.flat().join();
      expect([seen.named, seen.drawn], `step ${step}`).toEqual([marks, marks]);
      compared++;
    }
    expect(compared).toBeGreaterThan(500);
  });
}

test("random use of a room never parts the players' boards from the server's", async ({ friends, newcomer }) => {
  test.slow();
  const players = await friends({ moves: "B2" });
  const room = players[0].page.url();
  const watcher = await (await newcomer()).visit(room);
  const pick = picker(3);
  const words = [...COMMANDS, ..."takeback resign withdraw clock leave no yes yes yes rematch rematch".split(" ")];
  const click = (selector) => () => ({ selector, index: pick([...Array(997).keys()]) });
  const steps = [
    ...Array(12).fill(click("[role=grid] button:not([aria-disabled])")),
    ...Array(2).fill(click("[role=grid] button")),
    ...Array(4).fill(click("#actions button, #history button")),
    ...Array(6).fill(() => ({ text: pick(words) })),
    ({ page }) => page.keyboard.press(pick(KEYS)),
    (player) => (pick([true, false]) ? player.reload() : player.wake()),
  ];
  const boards = new Set();
  for (let round = 0; round < 15; round++) {
    for (let step = 0; step < 20; step++) {
      const player = pick(players);
      await player.page.evaluate(act, (await pick(steps)(player)) ?? {});
    }
    for (const player of players) {
      await player.settled();
      if (player.page.url() !== room) await player.visit(room);
      await player.loaded();
      if (await player.sheet.isVisible()) await player.close();
      // Its own address leads back to the room from any place above it, and Redo from an earlier move.
      await player.type(room, "redo");
    }
    await expect
      .poll(async () => new Set(await Promise.all([...players, watcher].map((each) => each.marks()))).size)
      .toBe(1);
    boards.add(await watcher.marks());
    await players[0].type("rematch");
    await players[1].type("rematch");
  }
  expect(boards.size).toBeGreaterThan(7);
});

test("memory grows only by the saves over 1,000 games", async ({ player, page, context }) => {
  test.slow();
  await page.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...source) {
        super(...source);
        window.rulesMemory ??= this.exports.memory;
      }
    };
  });
  await player.reload();
  const browser = await context.newCDPSession(page);
  const playThenMeasure = async (games) => {
    const wasm = await page.evaluate(async (count) => {
      const box = document.getElementById("box");
      for (let game = 0; game < count; game++) {
        for (const value of [game % 2 ? "play classic" : "play 4x4k3", "A1", "B1", "A2", "B2", "A3"]) {
          Object.assign(box, { value }).form.requestSubmit();
        }
        if (game % 50 === 0) await new Promise(requestAnimationFrame);
      }
      while (localStorage.length > 0) await new Promise(requestAnimationFrame);
      return window.rulesMemory.buffer.byteLength;
    }, games);
    await browser.send("HeapProfiler.collectGarbage");
    return { wasm, ...(await browser.send("Runtime.getHeapUsage")), ...(await browser.send("Memory.getDOMCounters")) };
  };
  const before = await playThenMeasure(300);
  const after = await playThenMeasure(1000);
  await player.hasScore([650, 0, 0]);
  expect(after.wasm).toBe(before.wasm);
  expect(after.jsEventListeners).toBe(before.jsEventListeners);
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(after.usedSize - before.usedSize).toBeLessThan(1000 * 1500);
});
