// What has gone wrong in other people's live games.

import { X_WINS } from "./fixtures.js";
import { expect, playInTurn, test } from "./live-fixtures.js";

test("a hiccup forfeits nothing: X is told, and O comes back to the same seat", async ({ friends, server }) => {
  const [x, o] = await friends({ moves: "B2" });
  o.line.isCut = true;
  await x.hears("Your friend is offline");
  await expect(x.seat(1)).toContainText("offline");
  await server.skip(3_600_000);
  await o.hears("Reconnecting");
  o.line.isCut = false;
  await x.hears("Your friend is back");
  await playInTurn([o, x], "A1");
  await x.hasMarks("A1:O B2:X");
});

test("a phone that slept for two minutes shows the move and true clocks, and is online", async ({
  friends,
  server,
}) => {
  const [x, o] = await friends({ clock: "5 min", moves: "B2 A1" });
  o.line.isCut = true;
  await x.hears("offline");
  await x.type("C3");
  await expect.poll(() => x.clock(1)).toBeLessThan(300);
  await server.skip(120_000);
  o.line.isCut = false;
  await o.wake();
  await o.hears(/Your turn.*X played C3/);
  expect(await o.clock(0)).toBeLessThanOrEqual(180);
  await expect(x.seat(1)).toContainText("online");
  await expect.poll(async () => Math.abs((await o.clock(0)) - (await x.clock(1)))).toBeLessThanOrEqual(1);
});

test("a lost message is noticed, and the state fetched again on the same socket", async ({ friends }) => {
  const [x, o] = await friends();
  o.line.loses = /B2/;
  await x.type("B2");
  await o.hasMarks("B2:X");
  expect([o.line.loses, o.line.sockets]).toEqual([undefined, 1]);
});

test("a move made offline shows at once, and is played once", async ({ friends }) => {
  const [x, o] = await friends();
  x.line.isCut = true;
  await x.click("B2");
  expect(await x.marks()).toBe("B2:X");
  await x.hears("Reconnecting");
  // The acknowledgement is slow too, so the move is sent again.
  Object.assign(x.line, { isCut: false, delay: 2500 });
  await expect.poll(() => x.line.moves).toBeGreaterThan(1);
  await playInTurn([o, x], "A1");
  await Promise.all([x, o].map((each) => each.hasMarks("A1:O B2:X")));
  await expect(x.status).not.toContainText("moved on");
});

test("a move on its way outlives another refusal, and ends no game until it arrives", async ({ friends }) => {
  const [x, o] = await friends({ moves: "A1 B1 A2 B2" });
  x.line.delay = 1000;
  await x.type("withdraw");
  await expect.poll(() => x.line.refusals).toBe(1);
  x.line.isCut = true;
  await x.type("A3");
  await x.hears("no offer to withdraw");
  await x.type("new");
  await x.hears("This live game is still on");
  await expect(x.button("Rematch")).toBeDisabled();
  x.line.isCut = false;
  await o.hears("Your friend won");
  await expect(x.button("Rematch")).toBeEnabled();
});

test("a stale tab's move is refused, and the tab catches up", async ({ friends }) => {
  const [x, o] = await friends();
  const stale = await x.page.context().newPage();
  let isDeaf = false;
  await stale.routeWebSocket(/live/, (page) => {
    const server = page.connectToServer();
    server.onMessage((text) => (isDeaf && text.includes('"state"')) || page.send(text));
    page.onMessage((text) => {
      isDeaf &&= !text.includes('"move"');
      server.send(text);
    });
  });
  const old = await new x.constructor(stale, x.site).visit(x.page.url());
  isDeaf = true;
  await playInTurn([x, o], "B2 A1");
  await old.click("C3");
  await old.hears("your move was not played");
  await Promise.all([old, x, o].map((each) => each.hasMarks("A1:O B2:X")));
});

test("Join pressed twice, and the host's own link, take one seat each", async ({ newcomer }) => {
  const host = await (await newcomer()).open();
  await host.button("Invite a friend").dblclick();
  await host.hears("Waiting for a friend");
  const tab = await host.inNewTab();
  await tab.type("join");
  await tab.hears(/Waiting for a friend.*You have your seat already/);

  const [guest, late] = [await newcomer(), await newcomer()];
  for (const each of [guest, late]) await each.visit(host.page.url());
  await expect(host.seat(1)).toContainText("Free seat");
  late.line.loses = /"second":\{/;
  await guest.button("Join").evaluate((button) => [button.click(), button.click()]);
  await guest.hears("You are O");
  await late.type("join");
  await late.hears("Someone else took the seat first");
  await Promise.all([host, tab].map((each) => each.hears("Your turn")));
});

test("a watcher neither takes a seat that is offline nor ends the game by leaving", async ({ friends, newcomer }) => {
  const [x, o] = await friends({ moves: "B2" });
  const url = x.page.url();
  const watcher = await (await newcomer()).visit(url);
  await expect(x.button("1 watching")).toBeVisible();
  await o.page.goto(`${o.site.url}icons/icon.svg`);
  await watcher.hears("O is offline");
  for (const [line, answer] of [
    ["join", "took the seat first"],
    ["A1", "Only the two"],
    ["resign", "Only the two"],
  ]) {
    await watcher.type("last", line);
    await watcher.hears(answer);
  }
  await watcher.page.close();
  await expect(x.button("1 watching")).toBeHidden();
  await o.visit(url);
  await playInTurn([o, x], "A1");
});

test("a takeback asked just as the other replies lapses; asked after it, both moves go", async ({ friends }) => {
  const [x, o] = await friends({ moves: "B2 A1 C3" });
  x.line.loses = /A3/;
  await o.type("A3");
  await expect.poll(() => x.line.loses).toBe(undefined);
  await x.type("takeback");
  await x.hears("The game moved on first");
  await o.type("accept");
  await o.hears("nothing to answer");

  await x.button("Take back").click();
  await o.button("Accept").click();
  await Promise.all([x, o].map((each) => each.hasMarks("A1:O B2:X")));
  await x.hears(/Your turn.*Took back C3 and A3/);
});

test("two rematches at once start one game, with marks swapped and the score kept", async ({ friends }) => {
  const [x, o] = await friends({ moves: X_WINS });
  await x.hasScore([1, 0, 0]);
  for (const each of [x, o]) each.line.delay = 1000;
  await Promise.all([x, o].map((each) => each.type("rematch", "rematch")));
  await o.hasMarks("");
  await x.hasMarks("");
  await playInTurn([o, x], "B2");
  await Promise.all([x.hasMarks("B2:X"), x.hasScore([1, 0, 0]), o.hasScore([0, 0, 1])]);
  await expect(x.seat(0)).toHaveAttribute("data-player", "O");
});

test("lag is not charged: the server forgives the delay", async ({ friends }) => {
  const [x, o] = await friends({ clock: "1 min", moves: "B2 C3" });
  o.line.delay = 2000;
  // Moved by the page itself, so that the only time spent is the line's.
  await o.page.evaluate(() => {
    const cell = () => document.querySelector('[aria-label^="A1, empty"]');
    const answer = () => document.querySelector('[aria-label^="A2, X"]') && cell()?.click();
    new MutationObserver(answer).observe(document.getElementById("status"), { childList: true });
  });
  await x.type("A2");
  await expect.poll(() => o.clock(0)).toBeGreaterThan(60);
});

test("the server ends a game on time while its loser is away", async ({ friends, server }) => {
  const [x, o] = await friends({ clock: "1 min", moves: "B2 A3 C1" });
  const url = o.page.url();
  await o.page.goto(`${o.site.url}icons/icon.svg`);
  await server.skip(62_000);
  await x.hears("You won! O ran out of time.");
  await o.visit(url);
  await o.hears(/Your friend won.*O ran out of time/);
  expect(await o.clock(0)).toBe(0);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`after ${signal} and a minute's pause play resumes, and nobody paid`, async ({ friends, server }) => {
    const [x, o] = await friends({ clock: "1 min", moves: "B2 A3 C1" });
    await server.stop(signal);
    await Promise.all([x, o].map((each) => each.hears("Reconnecting")));
    await server.start(65_000);
    await o.hears("Your turn");
    await playInTurn([o, x], "A1");
    expect(await x.clock(1)).toBeGreaterThan(30);
  });
}

// tests/hosting/ has this behind nginx.
test("a socket is never silent for long enough for a proxy to cut it", async ({ friends }) => {
  const [x, o] = await friends({ moves: "B2" });
  for (const beats of [1, 2, 3]) await expect.poll(() => o.line.beats).toBeGreaterThanOrEqual(beats);
  await playInTurn([o, x], "A1");
  expect([x.line.sockets, o.line.sockets]).toEqual([1, 1]);
});
