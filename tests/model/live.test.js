// The page's model in the real server's rooms.

import assert from "node:assert/strict";
import test from "node:test";
import { PRESETS } from "../../www/app/variants.js";
import { started } from "../live/client.js";
import { eventually } from "../support/webdriver.js";
import { Browser, DAY, X_WINS } from "./browser.js";
import { Network } from "./network.js";

const BLITZ = { minutes: 1, increment: 2 };

/** A test with a server. A connection's timers move only by `tick`. */
function liveTest(name, run) {
  test(name, async (context) => {
    const network = new Network(await started(context));
    context.after(() => network.close());
    context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
    const visitor = (fragment, stored) =>
      Object.assign(network.connect(new Browser(stored)), { time: Date.now() }).open(fragment);
    /** The host is X. */
    const friends = async ({ moves, control, variant = "classic", host, guest } = {}) => {
      host ??= await visitor();
      await host.type(`play ${variant}`, "invite");
      if (control) await host.run("terms", JSON.stringify(control));
      await host.run("done");
      guest = await (guest?.visit(host.app.top.address) ?? visitor(host.app.top.address));
      await guest.type("join");
      if (moves) await inTurn([host, guest], moves);
      return [host, guest];
    };
    await run({ network, server: network.server, visitor, friends, tick: (ms) => context.mock.timers.tick(ms) });
  });
}

async function inTurn(players, cells) {
  for (const [index, cell] of cells.split(" ").entries()) await players[index % 2].type(cell);
}

/** Opens Your games, and gives each row as its group, its title's id and any note's. */
async function listed(tab) {
  await tab.type("games");
  await tab.run("done");
  return tab.rows.map(({ group, describe }) => [group, describe().title.id, describe().note?.id].join(" ").trim());
}

const recordOf = (tab) => tab.app.top.position.record;

const clockOf = (tab, seat) => tab.app.top.clocks.read(seat).left;

/** The tab is closed, and the browser is opened at the same address later. */
function comeBack(tab) {
  const { address } = tab.app.top;
  tab.close();
  tab.browser.network.isStalled = false;
  return tab.browser.open(address);
}

liveTest(
  "every room is listed with whose turn it is now, and none is entered for that",
  async ({ friends, server }) => {
    const [host, first] = await friends({ moves: "B2" });
    await host.type("leave");
    const [, second] = await friends({ host, moves: "A1" });
    await host.type("leave", "invite");
    await host.type("leave");
    assert.deepEqual((await listed(host)).sort(), [
      "waiting games.invitation live.keptUntil",
      "waiting games.live",
      "waiting games.live",
    ]);
    await first.type("C3");
    assert.equal((await listed(host))[0], "yours games.live");
    assert.deepEqual([(await server.health()).sockets, second.app.top.now.second.online], [2, false]);
    await host.run(...host.rows[0].command);
    assert.deepEqual([host.moves, host.said.at(-1)], ["B2 C3", "status.yourTurn"]);
  },
);

liveTest("two invitations that are both taken are both listed", async ({ visitor }) => {
  const host = await visitor();
  for (const _ of [1, 2]) {
    const { address } = (await host.type("invite")).app.top;
    await host.type("leave");
    await (await visitor(address)).type("join");
  }
  assert.deepEqual(await listed(host), ["yours games.live", "yours games.live"]);
});

liveTest("a game that ends in one's absence is scored once, with its own date", async ({ friends, network }) => {
  const [x, o] = await friends({ control: { days: 1 }, moves: "B2 A1 C3" });
  const [began, friend] = [x.app.top.now.game.date, x.app.top.seats[1].id];
  assert.deepEqual(clockOf(x, 1), { day: 1, hour: 0 });
  for (const tab of [x, o]) await tab.type("leave");
  assert.deepEqual(await listed(o), ["yours games.live games.deadline"]);
  await network.skip(30 * DAY);
  x.browser.time += 30 * DAY;
  for (const _ of [1, 2])
    assert.deepEqual((await listed(x)).sort(), ["finished games.youBeat", "yours games.live games.ended"]);
  await x.run(...x.rows.find(({ isAwaited }) => isAwaited).command);
  assert.ok(x.said.includes("end.outOfTime"));
  assert.deepEqual(await listed(await x.type("leave")), ["finished games.youBeat"]);
  assert.equal(Math.round((x.rows[0].date - began) / 3_600_000), 24);
  assert.deepEqual(x.saves.scores.of("classic", [x.app.play.seats[0].id, friend]), [1, 0, 0]);
});

liveTest("with no clock the game waits; a room says when it goes, and its moves stay", async ({ friends, network }) => {
  const [x, o] = await friends({ moves: "B2 A1" });
  await x.type("leave");
  assert.ok(x.said.includes("live.keptUntil"));
  await network.skip(80 * DAY);
  assert.deepEqual([o.row, o.app.top.isOver], ["takeback resign", false]);
  await o.type("leave");
  x.browser.time += 80 * DAY;
  assert.deepEqual(await listed(x), ["yours games.live live.keptUntil"]);
  await network.skip(12 * DAY);
  await eventually(async () => assert.deepEqual(await listed(x), ["finished games.live games.expired"]));
  await x.run(...x.rows[0].command);
  assert.deepEqual([x.moves, x.said], ["B2 A1", ["live.cannotEnter", "live.unknownRoom", "live.ownCopy"]]);
  assert.equal((await x.type("study")).moves, "B2 A1");
});

liveTest("a list that could not be made fresh says so, and loses no room", async ({ friends }) => {
  const [x] = await friends({ moves: "B2" });
  await x.type("leave");
  x.browser.network.isStalled = true;
  await x.type("games");
  assert.deepEqual([x.app.stack.sheet.note.message.id, x.rows.length], ["games.notChecked", 1]);
});

liveTest("a slow rematch waits in the friend's list; a fast one lapses, or is withdrawn", async ({ friends }) => {
  const [slow, friend] = await friends({ moves: X_WINS });
  await friend.type("leave");
  await slow.type("rematch", "leave");
  assert.ok((await listed(friend)).includes("yours games.live live.offersRematch"));

  const [x, o] = await friends({ control: BLITZ, moves: X_WINS });
  await x.type("rematch");
  await o.type("no");
  assert.equal(x.row, "REMATCH review leave");
  await x.type("rematch");
  assert.deepEqual([x.row, o.row], ["withdraw review leave", "ACCEPT decline review"]);
  await x.type("withdraw");
  assert.deepEqual([o.said[0], o.row], ["live.withdrawn", "REMATCH review leave"]);
  await x.type("rematch", "leave");
  assert.deepEqual([o.said[0], o.row], ["live.withdrawn", "REMATCH review leave"]);
});

liveTest("a seat goes to another device by its own link, which asks first", async ({ friends, visitor }) => {
  const [x, o] = await friends({ moves: "B2 A1" });
  const watcher = await visitor(x.app.top.address);
  assert.equal(watcher.row, "device room leave");
  assert.equal((await (await x.type("device")).reload()).where, "play live device");
  await x.run("copySeatLink");
  assert.ok(x.said.includes("device.warning") && !x.copied.includes("#live"));

  await watcher.visit(x.copied);
  await watcher.reload();
  assert.deepEqual(
    [watcher.said, watcher.history.location.hash, watcher.rows],
    [["device.question", "device.both"], "", []],
  );
  await watcher.type("yes", "C3");
  assert.deepEqual([x.moves, watcher.history.location.hash], ["B2 A1 C3", x.app.top.address]);

  await o.visit(x.copied);
  assert.deepEqual([o.said.at(-1), o.row], ["device.hasAnother", "leave"]);
  const stranger = await visitor(x.copied.replace(/.*#(.*).{32}$/, `#$1${"0".repeat(32)}`));
  assert.equal((await stranger.type("yes")).said.at(-1), "live.unknownRoom");
});

liveTest("opening an invitation changes nothing in the room, and shows the name to be sent", async ({ visitor }) => {
  const [host, guest] = [await (await visitor()).type("invite"), await (await visitor()).seat(0, "P")];
  const stored = () => ({ ...host.app.top.now, watchers: 0, keptUntil: 0 });
  const before = stored();
  await guest.visit(host.app.top.address);
  assert.deepEqual([guest.argsOf("live.joinAs"), guest.row], [{ name: "P" }, "JOIN room leave"]);
  await guest.run("room");
  await guest.run("ownName", "Pat");
  await guest.run("done");
  assert.deepEqual(stored(), before);
  const late = await visitor(host.app.top.address);
  await guest.type("join");
  assert.equal(host.app.top.now.second.name, "Pat");
  // The host may be choosing a clock, and the slower friend's finger is on its way to the first button.
  assert.deepEqual([host.where, late.row], ["play live room", "device room leave"]);
  assert.equal(guest.app.top.boxHint, "box.watching");
});

liveTest("Invite in mid-game says that the board is new, and Leave whose game is shown", async ({ visitor }) => {
  const host = await (await visitor()).type("B2", "invite");
  assert.equal(host.app.stack.sheet.argument, "leavesGame");
  await host.type("leave");
  assert.deepEqual([host.moves, host.said.includes("back.toEarlier")], ["B2", true]);
});

liveTest("one's clock runs until the move is acknowledged, whatever the date does", async ({ friends, tick }) => {
  const [x] = await friends({ control: BLITZ, moves: "B2 A1" });
  const before = clockOf(x, 0);
  x.browser.time -= 60_000;
  assert.deepEqual(clockOf(x, 0), before);
  x.browser.network.isStalled = true;
  await x.type("C3");
  x.browser.uptime += 20_000;
  tick(4000);
  assert.ok(clockOf(x, 0).second <= 40 && clockOf(x, 0).minute === 0);
  assert.deepEqual(x.said, ["live.reconnecting", "live.moveWaits", "live.runsUntilSent"]);
});

liveTest("while the server restarts the clocks stand, and a reload shows the last position", async (world) => {
  const [x] = await world.friends({ variant: "5x5k4", control: BLITZ, moves: "C3 B2" });
  const watcher = await world.visitor(x.app.top.address);
  await world.server.stop("SIGTERM");
  while (!x.said.includes("live.restarting")) await x.idle();
  const stopped = clockOf(x, 0);
  x.browser.uptime += 20_000;
  assert.deepEqual(clockOf(x, 0), stopped);
  for (const tab of [x, watcher]) {
    await tab.reload();
    assert.deepEqual([tab.app.top.position.record, tab.app.top.score], ["5x5k4 C3 B2", undefined]);
  }
});

liveTest("a takeback names every move that would go, and can be withdrawn", async ({ friends }) => {
  const [x, o] = await friends({ variant: "gomoku", moves: "H8 H9 G7 J9" });
  await x.type("takeback");
  assert.deepEqual([o.argsOf("live.asksTakeback"), x.row], [{ cells: ["G7", "J9"] }, "withdraw resign"]);
  await x.type("withdraw");
  assert.deepEqual([o.row, x.row], ["takeback resign", "takeback resign"]);
});

liveTest("a hidden tab's title tells that the friend has come, gone or resigned", async ({ visitor }) => {
  const host = await (await visitor()).type("invite");
  await host.run("terms", "O");
  host.isHidden = true;
  const guest = await (await visitor(host.app.top.address)).type("join");
  const { address } = host.app.top;
  assert.equal(host.app.top.title, "title.friendHere");
  await guest.type("leave");
  assert.equal(host.app.top.title, "title.friendGone");
  await (await guest.visit(address)).type("B2", "resign");
  await guest.type("leave");
  assert.equal(host.app.top.title, "title.over");
  host.isHidden = false;
  assert.equal((await host.hear()).app.top.title, undefined);
});

liveTest("after a review and a trial one is back in the room, and hears of a rematch", async ({ friends }) => {
  const [x, o] = await friends({ moves: "B2 A2 A1 C3 C1 B1 A3" });
  await o.type("review", "try again");
  assert.equal(o.where, "play live review trial");
  await o.type("done", "done");
  await x.type("rematch");
  assert.deepEqual([o.where, o.row], ["play live", "ACCEPT decline review"]);
});

liveTest("what a closed tab did not get through is sent, or that is said", async ({ friends }) => {
  let [x, o] = await friends({ moves: "B2 A1" });
  x.browser.network.isStalled = true;
  const { address } = (await x.type("C3", "resign")).app.top;
  x = await comeBack(await x.type("leave"));
  assert.deepEqual(await listed(x), ["yours games.live games.unsent"]);
  await x.visit(address);
  assert.deepEqual([o.moves, x.said[0]], ["B2 A1 C3", "live.notResigned"]);

  o.browser.network.isStalled = true;
  o = await comeBack(await o.type("resign"));
  assert.deepEqual([o.said[0], o.app.top.isOver], ["live.notResigned", false]);

  o.browser.network.isStalled = true;
  await o.type("A3");
  await x.type("resign");
  assert.equal((await comeBack(o)).said[0], "live.moveLost");
});

liveTest("save 2's seats are all found again, with the move that its page could not send", async (world) => {
  const [[first], [second, friend]] = [await world.friends(), await world.friends({ moves: "B2 A1" })];
  const seats = [first, second].map(({ app: { top } }) => [`tictactoe.2.seat.${top.room}`, `${top.secret.read()} 1`]);
  const { room, address, now } = second.app.top;
  const browser = world.network.connect(new Browser(Object.fromEntries(seats)));
  await browser.open();
  const tab = await browser.open(address, { "tictactoe.2.move": `${room} ${now.position} C3` });
  assert.equal(friend.moves, "B2 A1 C3");
  assert.deepEqual((await listed(tab)).sort(), ["waiting games.live", "yours games.live"]);
});

liveTest("a room that a server with the wrong database lacks is found again", async ({ friends, server }) => {
  const [x] = await friends({ moves: "B2 A1" });
  await x.type("leave", "invite", "leave");
  const { data } = server;
  for (const [path, rows] of [
    [`${data}-wrong`, ["finished games.invitation games.expired", "finished games.live games.expired"]],
    [data, ["waiting games.invitation live.keptUntil", "yours games.live"]],
  ]) {
    await server.stop();
    await Object.assign(server, { data: path }).start();
    assert.deepEqual((await listed(x)).sort(), rows);
  }
});

liveTest("every way out of a game with a clock tells of it, and terms are told on return", async ({ friends }) => {
  const [x, o] = await friends();
  const { address } = x.app.top;
  await o.type("leave");
  await x.run("terms", JSON.stringify(BLITZ));
  await x.type("B2");
  assert.ok((await o.visit(address)).said.includes("live.timedGame"));
  await o.type("A1");
  assert.deepEqual([(await x.run("enterRoom", "a/another")).said[0], x.where], ["live.stay", "play live"]);
  assert.ok((await x.type("leave")).said.includes("live.clockGoesOn"));
  assert.deepEqual(await listed(x), ["yours games.live games.deadline"]);
  assert.equal((await x.run("remove", x.rows[0].key)).said[0], "games.goesOn");
});

liveTest("a seat's link does not take the place of a seat that another tab has just taken", async ({ visitor }) => {
  const host = await (await visitor()).type("invite");
  const asking = await visitor(`#${host.app.top.seatLink.split("#")[1]}`);
  const joined = await (await asking.browser.open(host.app.top.address)).type("join");
  await asking.browser.settle();
  assert.equal((await asking.type("yes")).said.at(-1), "device.hasAnother");
  assert.equal((await joined.reload()).app.top.now.role, "guest");
});

liveTest("switching values on in a live game says why none shows", async ({ friends }) => {
  const [x] = await friends({ moves: "B2" });
  assert.equal((await x.run("toggle", "showValues")).said[0], "coach.valuesLater");
});

test("the server's own 503 or 403 is told, and is not taken for a static host", async () => {
  const forbidden = JSON.stringify({ refusal: { id: "live.wrongOrigin", args: {} } });
  for (const [status, body, cause] of [
    [503, "Too many connections. Try again.", "live.busy"],
    [403, forbidden, "live.wrongOrigin"],
  ]) {
    const network = { fetch: async () => ({ status, text: async () => body }) };
    const tab = await (await Object.assign(new Browser(), { network }).open()).type("invite");
    assert.deepEqual([tab.said, tab.copied], [["live.cannotOpen", cause, "live.orByLink"], undefined]);
  }
});

liveTest("every game can be played live, and a move may be typed as its column", async ({ friends }) => {
  for (const { variant } of PRESETS) {
    const players = await friends({ variant });
    for (let turn = 0; turn < 4; turn++)
      await players[turn % 2].type(variant === "drop" ? "4" : players[turn % 2].app.top.position.snapshot.legal.at(-1));
    for (const tab of players) await tab.idle();
    assert.match(recordOf(players[0]), new RegExp(`^${variant}( \\w+){4}$`));
    assert.equal(recordOf(players[0]), recordOf(players[1]));
    for (const tab of players) await tab.type("resign", "leave");
  }
});

liveTest(
  "the host draws a fair start, which counts, and which a rematch keeps with marks swapped",
  async ({ friends }) => {
    const [host, guest] = await friends({ variant: "drop" });
    assert.equal((await guest.type("fair")).said[0], "live.hostChooses");
    const start = recordOf(await host.type("fair"));
    assert.match(start, /^drop-fair-/);
    assert.deepEqual([recordOf(await guest.idle()), guest.argsOf("live.untimedGame").game.id], [start, "fair.game"]);
    await inTurn([host, guest], "1 7");
    await guest.type("resign", "rematch");
    await (await host.idle()).type("accept");
    assert.deepEqual([recordOf(await guest.idle()), guest.app.top.now.game.side], [start, "X"]);
    assert.deepEqual(
      host.saves.games.map(({ counted, status }) => [counted !== null, status]),
      [[true, "X"]],
    );
  },
);
