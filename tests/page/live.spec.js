import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { centreOf, holdGuards, test as onStaticHost, releaseGuards, ULTIMATE_GAME, X_WINS } from "./fixtures.js";
import { expect, playInTurn, test } from "./live-fixtures.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

test("the address is the invitation, and the host chooses a mark, a clock and a name", async ({ newcomer }) => {
  const host = await (await newcomer({ permissions: ["clipboard-read", "clipboard-write"] })).open();
  await host.type("play 5x5k4");
  await host.button("Invite a friend").click();
  const link = await host.sheet.getByLabel("Invitation link").inputValue();
  expect(link).toBe(host.page.url().replace("?seed=1", ""));
  await expect.poll(() => host.sheet.getByAltText("QR code").evaluate((code) => code.naturalWidth)).toBeGreaterThan(0);
  await host.choose("O");
  await host.choose("3 min");
  await host.sheet.getByLabel("Your name").fill("<b>Host</b>");
  await host.choose("Copy link");
  await expect(host.seat(0)).toContainText("Host");
  await host.hears("Link copied");
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const guest = await (await newcomer()).open();
  await guest.type(`Play me! (${link}).`);
  await guest.hears(/<b>Host<\/b> invites you Four in a row, with 3 min each and 2 s more.* You will be X/);
  await guest.click("A1");
  await guest.hears("Press Join");
  await guest.button("Join").click();
  await expect(guest.page).toHaveTitle(/Your turn/);
  await expect(guest.seat(1)).toContainText("<b>Host</b>3:00 · online");
  await guest.click("C3");
  await expect(host.page).toHaveTitle(/Your turn/);
  await expect(host.page.locator("[rel=icon]")).toHaveAttribute("href", /waiting/);
  await expect(guest.page).toHaveTitle("Tic-tac-toe");
  await expect(host.page.locator("body")).toHaveAttribute("data-moment", "move");
});

test("the coach is off for the players until the end; then the game is saved and reviewed", async ({
  friends,
  newcomer,
}) => {
  const [x, o] = await friends({ moves: "B2 A2 A1" });
  const watcher = await (await newcomer()).visit(x.page.url());
  await o.switchOn("Show the cells");
  for (const word of ["hint", "review", "study", "practice", "daily"]) {
    await o.type("last", word);
    await o.hears("The coach is off");
  }
  await expect(o.cell("C3")).toHaveAccessibleName("C3, empty");
  await watcher.type("hint");
  await watcher.hears("Try row C");

  await o.button("Resign").click();
  await expect(o.button("Play on")).toBeFocused();
  await o.page.keyboard.press("Enter");
  await o.button("Resign").press("Enter");
  await o.button("Yes, resign").press("Enter");
  for (const each of [x, o, watcher]) await each.hears(/(won!?|Wins!!!!) O resigned\./);
  await o.button("Review").click();
  await o.hears(/move 2/i);
  await x.type("rematch");
  await o.hears(/Move 2.*Your friend offers a rematch/);
  await o.type("no");
  await x.hears("Your friend declined");

  await o.reload();
  await o.hears("O resigned");
  await o.hasGames(1);
  await watcher.hasGames(0);
  await o.menu("Your games");
  await o.choose("Friend beat you");
  await o.hears(/Your friend won.*O resigned/);
  await o.hasScore([0, 0, 1]);
  await o.type("C3");
  await o.hears("The game is over");
  expect(o.page.url()).not.toContain("#");
});

test("a move that waits shows on the menu, the title and the icon, with no socket", async ({ friends }) => {
  const [x, o] = await friends({ clock: "3 days", moves: "B2 A1" });
  await expect(o.seat(1)).toContainText("3d");
  await o.type("leave");
  await x.type("C3");
  await x.hears("X played C3");
  const { sockets } = o.line;
  await o.reload();
  await expect(o.button("Menu")).toHaveAttribute("data-waiting");
  await expect(o.page).toHaveTitle(/Your turn/);
  await expect(o.page.locator("[rel=icon]")).toHaveAttribute("href", /waiting/);
  await o.menu("Your games");
  await expect(o.sheet).toContainText(/Your turn.*Live, against.*Time runs out/);
  expect(o.line.sockets).toBe(sockets);
  await o.choose("Live, against");
  await o.type("A3");
  await expect(o.page).toHaveTitle("Tic-tac-toe");
  await expect(o.page.locator("[rel=icon]")).toHaveAttribute("href", /icon\.svg/);
});

test("a seat goes to another device, and its secret is in no address that is asked for", async ({
  friends,
  newcomer,
}) => {
  const [x, o] = await friends({ moves: "B2" });
  const [phone, asked] = [await newcomer(), []];
  for (const { page } of [o, phone]) page.on("request", (request) => asked.push(request.url().split("#")[0]));
  await o.menu("Play on another device");
  await expect(o.sheet).toContainText("This is not the invitation");
  await expect.poll(() => o.sheet.getByAltText("QR code").evaluate((code) => code.naturalWidth)).toBeGreaterThan(0);
  const link = await o.sheet.getByLabel("Private link").inputValue();
  await phone.visit(link);
  await phone.button("Play here").click();
  await phone.hears("Your turn");
  await playInTurn([phone, x], "A1");
  expect([phone.page.url(), ...asked].join()).not.toContain(link.slice(-32));
});

test("the screen stays on while a clock of minutes runs", async ({ friends }) => {
  const [x, o] = await friends({ clock: "3 min", moves: "B2" });
  await x.page.evaluate(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => expect.poll(() => x.page.evaluate(() => window.locks));
  await playInTurn([o, x], "A1");
  await locks().toBe(1);
  await o.type("resign");
  await locks().toBe(0);
});

test("the page has a title, a sentence and a picture for a chat's preview", async ({ request, server }) => {
  const page = await (await request.get(server.url)).text();
  const tag = (name) => new RegExp(`property="og:${name}" content="(.+?)"`).exec(page)[1];
  expect([tag("title"), tag("description")]).toEqual(["Tic-tac-toe", expect.stringContaining("play")]);
  expect((await request.get(tag("image"))).headers()["content-type"]).toBe("image/png");
});

test("nothing takes a player out of a game by accident, and Your games leads in again", async ({ friends }) => {
  const [x, o] = await friends({ moves: "B2" });
  for (const line of ["new", "play gomoku", "vs easy", "classic A1"]) {
    await o.type("last", line);
    await o.hears("This live game is still on");
  }
  await o.settled();
  await o.page.goBack();
  await o.hears("Leave this game?");
  await o.button("Play on").click();
  await o.hears("Your turn");
  await o.type("leave");
  await Promise.all([o.hasMarks(""), x.hears("offline")]);
  await expect(o.button("Menu")).toHaveAttribute("data-waiting");
  await o.type("invite");
  await o.hears("Waiting for a friend");
  await o.close();
  await o.menu("Your games", "Live, against");
  await o.hears("Your turn");
  await o.hasMarks("B2:X");
  await o.menu("Leave");
  await o.menu("Your games", "Your invitation");
  await o.hears("Waiting for a friend");
  await o.settled();
  await o.page.goBack();
  await o.hears("You left the room");
});

test("a live game is in the score with that friend, in any room, and with nobody at home", async ({ friends }) => {
  const [x, o] = await friends({ moves: X_WINS });
  await o.type("leave");
  await o.hasScore([0, 0, 0]);
  await o.type("invite");
  await o.hears("Waiting for a friend");
  await x.type(o.page.url());
  await x.hears("You are invited");
  await x.type("join");
  await Promise.all([x.hasScore([1, 0, 0]), o.hasScore([0, 0, 1])]);
});

test("a request that arrives under a finger is not accepted unread, and two taps on Resign play on", async ({
  friends,
  newcomer,
}) => {
  const [x, o] = await friends({ moves: "B2 A1 C3" });
  await (await newcomer()).visit(x.page.url());
  await o.button("1 watching").waitFor();
  const resign = await centreOf(o.button("Resign"));
  await o.button("Resign").click();
  await o.hears("Resign this game?");
  await releaseGuards(o.page);
  await o.page.mouse.click(...resign);
  await o.hears("Your turn");

  const takeBack = await centreOf(o.button("Take back"));
  await holdGuards(o.page);
  await x.type("takeback");
  await o.hears("Allow a takeback?");
  await o.page.mouse.click(...takeBack);
  await releaseGuards(o.page);
  await o.button("Decline").click();
  await x.hears("Your friend declined");
});

test("a friend who joins does not cut short a name, and help then has the room's words", async ({ newcomer }) => {
  const host = await (await newcomer()).open();
  await host.type("invite");
  await host.sheet.getByLabel("Your name").pressSequentially("Fir");
  const guest = await (await newcomer()).visit(host.page.url());
  await guest.type("join");
  await host.hears("Your friend has joined");
  await host.page.keyboard.type("st\n");
  await guest.hears("First’s turn");
  await guest.type("help");
  await guest.hears(/join.*takeback, resign/);
});

test("a move that could not be sent is still sent after a reload", async ({ friends }) => {
  const [x, o] = await friends({ clock: "1 min", moves: "B2 A3 C1" });
  o.line.isCut = true;
  await o.type("A1");
  await o.hears(/Sending A1.*Your clock runs until it arrives/);
  await o.hears("A1 is sent when the connection is back. Your clock runs until it arrives.");
  expect(await o.clock(0)).toBeLessThan(58);
  await o.reload();
  o.line.isCut = false;
  await x.hears("O played A1");
});

test("with storage blocked, the invitation warns of a reload", async ({ newcomer }) => {
  const host = await newcomer();
  await host.page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await (await host.open()).type("invite");
  await host.hears("a reload would lose your seat");
  await host.close();
  await host.type("leave");
  expect(await host.words()).toMatch(/You left the room\.(?! Your seat)/);
});

test("a move sounds in a hidden tab, which draws no frames", async ({ friends }) => {
  const [x, o] = await friends();
  await o.page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => {
      window.sounded = true;
    };
  });
  await x.type("B2");
  await expect.poll(() => o.page.evaluate(() => window.sounded)).toBe(true);
});

test("a host who practises while waiting is called back when the friend joins", async ({ newcomer }) => {
  const host = await (await newcomer()).open();
  await host.type("invite");
  await host.hears("Waiting for a friend");
  await host.close();
  await host.type("practice");
  await host.hears(/win in|only defence/);
  await (await (await newcomer()).visit(host.page.url())).type("join");
  await host.hears("Your turn Your friend has joined");
  await host.hasMarks("");
});

test("after a game, either player may offer another kind", async ({ friends }) => {
  const [x, o] = await friends({ moves: X_WINS });
  await o.type("play ultimate");
  await x.hears("Your friend offers a game of Ultimate");
  await x.type("yes");
  await o.hears(/Your turn Ultimate, with no clock. You are X/);
});

test("an unknown or broken link says so, and an outdated page is told to reload", async ({ newcomer, server }) => {
  const visitor = await newcomer();
  for (const room of ["a/0000000000000000", "a/"]) {
    await visitor.page.goto("about:blank");
    await visitor.visit(`${server.url}#live/${room}`);
    await visitor.hears("The room has expired, or its link is not whole");
  }
  await visitor.button("Invite a friend").click();
  await visitor.hears("Waiting for a friend");
  await visitor.page.route("**/parts/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("protocol=2", "protocol=1") });
  });
  await visitor.reload();
  await visitor.hears("This page is out of date. Reload it");
});

test("with its server down, the offline copy shows no room, and finds it again", async ({ newcomer, server }) => {
  const host = await (await newcomer({ serviceWorkers: "allow" })).open();
  await host.page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.type("invite");
  await host.hears("Waiting for a friend");
  await host.close();
  await server.stop();
  await host.reload();
  await host.hears("out of reach");
  await server.start();
  await host.hears("Waiting for a friend");
  await server.stop();
  await host.type("leave", "invite");
  await host.hears("Live play is out of reach, so this is a game by link");
});

test("Ultimate is played to its end from the box and the status alone", async ({ friends }) => {
  const [x, o] = await friends({ variant: "ultimate", clock: "15 min" });
  await x.type("clock");
  await x.hears("You: 15 minutes. Friend: 15 minutes");
  await playInTurn([x, o], ULTIMATE_GAME.replace("ultimate ", ""));
  await Promise.all([x, o].map((each) => each.hears(/won.*three boards in a row/)));
  await expect(x.box).toBeFocused();
  await x.type("score");
  await x.hears(/You [01], Friend [01], ties 0/);
});

for (const [colorScheme, width, height] of [
  ["light", 320, 568],
  ["dark", 640, 360],
]) {
  test(`a room passes axe and fits ${width}×${height}, ${colorScheme}`, async ({ newcomer }) => {
    const look = { colorScheme, viewport: { width, height } };
    const [host, guest] = [await newcomer(look), await newcomer(look)];
    const check = async ({ page }) => {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      const overflowing = await page.$$eval("html, .seat, .seat span, #actions, #status, .row", (all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
          .map((each) => each.textContent),
      );
      expect(overflowing).toEqual([]);
    };
    await (await host.open()).type("invite");
    await host.choose("15 min");
    await check(host);
    await check(await guest.visit(host.page.url()));
    await guest.type("join");
    await host.hears("Your turn");
    await check(host);
    await host.choose("Play on another device");
    await check(host);
    await host.close();
    await playInTurn([host, guest], "B2");
    await host.type("takeback");
    await guest.hears("Allow a takeback?");
    for (const each of [host, guest]) await check(each);
  });
}

onStaticHost("on a static host, Invite gives play by link", async ({ player, context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.button("Invite a friend").click();
  await player.hears(/Link copied.*sends a link back/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(`${site.url}#classic?game=`);
});
