// The page's six laws, as invariants of random use by two tabs and friends elsewhere. A failure is shrunk to
// the fewest steps that show it. LAWS_SEED and LAWS_RUNS look further than the usual run.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { levelOf } from "../../www/app/variants.js";
import { commandsHere } from "../../www/box/typed.js";
import { livePosition } from "../../www/pkg/extras.js";
import { started } from "../live/client.js";
import { Browser, DAY } from "./browser.js";
import { Network } from "./network.js";
import { Reference } from "./reference.js";

const pick = (list, number) => list[number % list.length];

/** What a player sees of a place, as far as it must stay the same. */
const sight = ({ name, position, buttons, facts }) =>
  facts?.latest.record ?? {
    name,
    record: position.record,
    line: position.line,
    buttons: buttons.map(({ id }) => id).filter((id) => !["redo", "steps", "hint", "afresh"].includes(id)).length,
  };

/** These are a player's own choice of game or of players. Nothing else may change who sits where. */
const SEATING = [
  "takeOffer",
  "fair",
  "newGame",
  "rematch",
  "start",
  "opponent",
  "swap",
  "reopen",
  "back",
  "undo",
  "openGame",
  "openAddress",
  "afresh",
  "byLink",
  "invite",
  "namePerson",
  "chooseLevel",
  "choosePerson",
  "forgetPerson",
  "undoNote",
  "import",
  "readAgain",
];
/** These need an argument of their own, or a real browser, and have steps below or tests of the page. */
const NOT_BY_ID = [
  "move",
  "select",
  "interpret",
  "visit",
  "openAddress",
  "openGame",
  "import",
  "export",
  "language",
  "enterRoom",
  "openSeatLink",
  "terms",
  "challenge",
  "dismiss",
  "toggle",
  "remove",
  "putBack",
  "reopen",
  "openStudy",
  "choosePerson",
  "namePerson",
  "renamePerson",
  "forgetPerson",
  "resetScore",
  "undoNote",
  "switchLine",
  "playLine",
  "start",
  "opponent",
  "goTo",
  "goToLine",
  "puzzlesFrom",
  "studyRecord",
  "givenPuzzle",
  "opened",
  "setUpGame",
  "done",
];

/** Each takes the world, the tab that acts and a number to choose by. It returns the id of the command, if it was one. */
const STEPS = {
  async move(_, tab, number) {
    await tab.run("move", pick(tab.app.top.position.snapshot.legal, number) ?? "A1");
    return "move";
  },
  async severalMoves(world, tab, number) {
    for (let count = 0; count < 5; count++) await world.step("move", tab, number >> count);
  },
  async moveTwiceAtOnce({ reference }, tab, number) {
    const { top } = tab.app;
    if (top !== tab.app.play || top.opponent.kind !== "computer") return undefined;
    tab.app.run("move", pick(top.position.snapshot.legal, number) ?? "A1");
    reference.watch(tab, "move");
    const [{ record, snapshot }, { isThinking }] = [top.position, top];
    tab.app.run("move", snapshot.legal[0] ?? "A1");
    if (isThinking) assert.equal(top.position.record, record, "Fairness: a press played the computer's move");
    await tab.idle();
    return "move";
  },
  async anyCommand(_, tab, number) {
    const { id, examples = [""] } = pick(
      commandsHere(tab.app).filter(({ id }) => !NOT_BY_ID.includes(id)),
      number,
    );
    await tab.run(id, id === "seat" ? `${number % 2}` : examples[0]);
    return id;
  },
  async button(_, tab, number) {
    const { id, argument } = pick(tab.app.top.buttons, number);
    if (id === "done") return undefined;
    await tab.run(id, argument);
    return id;
  },
  async detour(_, tab, number) {
    const line = pick(
      ["review", "study", "practice", "daily", "again", "link", "share", "hint", "games", "lesson", "learn", "set up"],
      number,
    );
    await tab.type(line);
    return line;
  },
  async choose(_, tab, number) {
    const [id, argument] = pick(
      [
        ["start", "classic"],
        ["start", "misere"],
        ["start", "vanishing"],
        ["start", "drop"],
        ["start", "6x6k5"],
        ["fair", "drop"],
        ["opponent", "easy"],
        ["opponent", "best"],
        ["opponent", "friend"],
        ["opponent", "friend"],
        ["swap"],
        ["rematch"],
        ["newGame"],
        ["byLink"],
      ],
      number,
    );
    await tab.run(id, argument);
    return id;
  },
  async linkWithPurpose(_, tab, number) {
    const link = pick(["?vs=easy#classic", "?open=study#classic/B2", "?open=puzzle#classic/A1-B2-C3"], number);
    await tab.type(tab.browser.address + link);
    return link.startsWith("?vs") ? "openGame" : "study";
  },
  async walk(_, tab, number) {
    const [id, argument] = pick(
      [
        ["undo"],
        ["redo"],
        ["goTo", `${number % 7}`],
        ["toggle", pick(["showValues", "club", "numbered"], number >> 2)],
      ],
      number,
    );
    await tab.run(id, argument);
    return id;
  },
  async reopen({ reference }, tab, number) {
    // Not in the order of their ids, since the server draws those of live games at random.
    await tab.run("reopen", pick(reference.ids.filter(tab.saves.game), number) ?? "none");
    return "reopen";
  },
  async seatSomeone(_, tab, number) {
    if (tab.app.play.opponent.kind !== "link" && !tab.where.includes("live"))
      await tab.seat(number % 2, pick(["P", "Q", "R"], number >> 1));
    return "namePerson";
  },
  async rename({ renames }, tab, number) {
    const [index, name] = [number % 2, `Name ${renames.next++}`];
    const { id, kind } = tab.app.play.seats[index];
    if (kind === "computer" || tab.app.stack.sheet || tab.where.includes("live")) return undefined;
    await tab.run("seat", `${index}`);
    await tab.run("renamePerson", name);
    await tab.run("done");
    assert.equal(tab.saves.people.nameOf(id), name, "Time: a new name did not stand");
    return "renamePerson";
  },
  async resetScore({ reference }, tab) {
    if (tab.where.includes("live")) return undefined;
    await tab.run("resetScore");
    reference.reset(tab);
    return "resetScore";
  },
  async record(_, tab, number) {
    await tab.type(
      pick(
        ["classic B2 A1", "classic A1 B1 A2 B2", "classic A1 B1 A2 B2 A3", "#classic/C3", "#classic/C1-B1-C2-B2-C3"],
        number,
      ),
    );
    return "openGame";
  },
  async file(_, tab, number) {
    const files = [
      "(;GM[4]SZ[3]RU[classic]PB[Ann];B[bb];W[aa])",
      "(;GM[4]SZ[3]RU[classic]AB[aa]AW[bb];B[cc]C[A trap])",
      "(;GM[4]SZ[6];B[aa])(;GM[4]SZ[6];B[bb](;W[cc])(;W[bb])",
    ];
    await tab.run("import", pick(files, number));
    return "import";
  },
  async playSetUp(world, tab, number) {
    await tab.run("setUp");
    if (tab.app.top.name !== "setup") return undefined;
    await world.step("move", tab, number);
    await tab.run("opponent", pick(["friend", "easy"], number));
    return "opponent";
  },
  async friendReplies({ friend, links }, tab, number) {
    const { play, top } = tab.app;
    if (top !== play || play.mover.kind !== "link" || !play.view.awaited) return undefined;
    await friend.visit(await tab.send());
    if (friend.app.play.mover.kind !== "here" || !friend.app.play.view.awaited) return undefined;
    await friend.run("move", pick(friend.app.play.position.snapshot.legal, number));
    links.push(await friend.send());
    await tab.visit(links.at(-1));
    return "openGame";
  },
  async oldLink({ links }, tab, number) {
    if (links.length === 0) return undefined;
    await tab.visit(pick(links, number));
    // It is news again only if the friend's move has since been made over, by someone here.
    return ["link.same", "link.movedOn"].includes(tab.said[0]) ? "openAddress" : "openGame";
  },
  async invite(_, tab, number) {
    await tab.run("invite");
    const controls = [null, { minutes: 1, increment: 2 }, { days: 1 }];
    if (tab.app.top.name === "live") await tab.run("terms", JSON.stringify(pick(controls, number)));
    return "invite";
  },
  async playLive(world, tab, number) {
    const live = tab.app.stack.places.find(({ name }) => name === "live");
    for (let turn = 0; live && turn < 4; turn++) {
      await world.guestActs(live.room, number >> turn);
      await tab.idle();
      if (tab.app.top === live) await tab.run("move", pick(live.position.snapshot.legal, number >> turn) ?? "A1");
    }
    return undefined;
  },
  /** In any room, whether or not a tab is there. */
  async guestActs(world, _, number) {
    if (world.guests.size > 0) await world.guestActs(pick([...world.guests.keys()], number), number >> 2, true);
  },
  async serverTimePasses({ network }, _, number) {
    await network.skip(pick([30_000, 180_000, DAY + 60_000, DAY + 60_000], number));
  },
  /** Your games is fresh when it is opened, and leads back to any room. */
  async returnToRoom({ guests, reference }, tab, number) {
    if (guests.size === 0) return undefined;
    await tab.run("games");
    for (const [room, { state }] of guests) {
      const { snapshot } = livePosition(state.game.record, state.game.forfeit);
      const row = tab.rows.find(({ key }) => key === `room/${room}`);
      if (snapshot.status !== "playing") assert.ok(reference.hasResult(state.game.id), "Credit: a result is missing");
      else if (!state.offered || state.offered.declined)
        assert.equal(row.isAwaited, snapshot.turn !== state.game.side, "Truth: whose turn it is in a room");
    }
    await tab.run("enterRoom", pick([...guests.keys()], number));
    return "enterRoom";
  },
  async solve({ reference, browser }, tab) {
    const { top } = tab.app;
    if (top.name !== "puzzle" || top.write().step.is !== "asking") return undefined;
    while (top.write().step.is === "asking") await tab.run("move", top.write().step.task.solutions[0].cell);
    reference.watchPuzzle(tab, browser.time);
    return "move";
  },
  async solveTomorrow(world, tab) {
    await tab.type("daily");
    world.browser.time += DAY;
    return STEPS.solve(world, tab);
  },
  async leave({ ways }, tab, number) {
    const [{ depth, sheet }, way] = [tab.app.stack, ways.get(tab)];
    if (depth === 0) return undefined;
    const wanted = sheet ? way.places : way.places.slice(0, -1);
    const leave = pick([() => tab.type("done"), () => tab.run("done"), () => tab.back()], number);
    await leave();
    // A room first returns to its latest move, and then asks.
    for (
      let again = 0;
      again < 2 && !sheet && way.places.at(-1).name === "live" && tab.app.top.name === "live";
      again++
    )
      await leave();
    assert.equal(tab.app.stack.depth, depth - 1, "Return: not exactly one place was left");
    assert.deepEqual(
      tab.app.stack.places.map(({ name }) => name),
      wanted.map(({ name }) => name),
      "Return: another place is beneath",
    );
    if (!wanted.at(-1).hasMoved)
      assert.equal(tab.app.top.position.record, wanted.at(-1).record, "Return: it is not as it was left");
    return "done";
  },
  async reload(_, tab) {
    const see = () => [
      tab.where,
      tab.app.stack.places.map(sight),
      tab.seats,
      tab.score,
      tab.app.play.previous?.id,
      tab.history.location.hash,
    ];
    const before = see();
    await tab.reload();
    assert.deepEqual(see(), before, "Reload: the page is not as it was");
  },
  async changeDate({ browser }, _, number) {
    browser.time += pick([DAY, DAY, -DAY, 30 * DAY, -30 * DAY, -60_000], number);
  },
  async backUpAndRestore(_, tab) {
    if (tab.app.stack.sheet || tab.app.top.isPlaying) return undefined;
    await tab.openFile(await tab.backUp());
    assert.deepEqual(tab.said, ["backup.same"], "Time: a backup changed its own browser");
    return "export";
  },
};

const WEIGHTS = {
  move: 8,
  severalMoves: 6,
  anyCommand: 6,
  button: 4,
  detour: 6,
  choose: 5,
  walk: 3,
  leave: 8,
  reload: 4,
  solve: 4,
  friendReplies: 5,
  playLive: 7,
  invite: 3,
  guestActs: 4,
  serverTimePasses: 3,
  returnToRoom: 2,
  changeDate: 3,
  seatSomeone: 2,
  record: 2,
};

class World {
  browser = new Browser();
  reference = new Reference();
  /** For each tab, its places as they were last seen on top. */
  ways = new Map();
  links = [];
  renames = { next: 0 };

  /** By room. */
  guests = new Map();
  lostOnTime = new Set();

  constructor(server) {
    this.network = new Network(server);
    this.network.onState = (state) => {
      const { snapshot } = livePosition(state.game.record, state.game.forfeit);
      if (snapshot.status !== "playing") this.reference.noteLive(state, snapshot);
      if (state.game.forfeit?.cause !== "time") return;
      this.lostOnTime.add(state.game.id);
      assert.ok(state.control && snapshot.moves.length >= 2, "Fairness: a loss on time before each had moved");
      assert.equal(state.game.forfeit.loser, "XO"[snapshot.moves.length % 2], "Fairness: a loss on the other's turn");
    };
  }

  /** Joins, answers an offer or moves; and if `isRestless`, sometimes asks for something or resigns. */
  async guestActs(room, number, isRestless) {
    if (!this.guests.has(room)) this.guests.set(room, await this.network.guest(room));
    const guest = this.guests.get(room);
    const { role, asked, game } = guest.state;
    const { legal, variant } = livePosition(game.record, game.forfeit).snapshot;
    const others = [{ type: "takeback" }, { type: "resign" }, { type: "rematch", variant }, { type: "decline" }];
    if (!role) guest.act({ type: "join", name: "", person: "the-guest" });
    else if (isRestless && number % 2) guest.act(pick(others, number >> 1));
    else if (asked) guest.act(asked.rematch ? { type: "rematch", variant: asked.rematch } : { type: "accept" });
    else guest.act({ type: "move", cell: pick(legal, number) ?? "A1", thought: 0 });
    await this.network.settle();
  }

  async open(hasServer) {
    if (hasServer) this.network.connect(this.browser);
    this.tabs = [await this.browser.open(), await this.browser.open()];
    this.friend = await new Browser().open();
    for (const tab of this.tabs) {
      this.ways.set(tab, { places: [] });
      this.#noteWay(tab, tab);
      tab.onAnswer = (service, request, cell) =>
        service === "choose" && this.reference.noteComputer(tab, request, cell);
    }
    return this;
  }

  async step(kind, tab, number) {
    const { play } = tab.app;
    const before = {
      seats: JSON.stringify(play.seats),
      id: play.match.id,
      mover: play.mover.kind,
      record: play.position.record,
    };
    this.reference.begin(tab);
    const command = await STEPS[kind](this, tab, number);
    if (kind === "severalMoves") return;
    this.reference.watch(tab, command);
    this.reference.watchPuzzle(tab, this.browser.time);
    await this.browser.settle();

    // To move for a friend elsewhere is to take their seat.
    if (!SEATING.includes(command) && !(command === "move" && before.mover === "link")) {
      assert.deepEqual(
        [tab.app.play.match.id, JSON.stringify(tab.app.play.seats)],
        [before.id, before.seats],
        `Credit: ${command} changed the seats`,
      );
    }
    for (const each of this.tabs) {
      this.#noteWay(each, tab);
      this.reference.check(each);
      checkTruth(
        each,
        this.reference,
        each === tab && command === "move" && tab.app.play.position.record !== before.record,
      );
      const live = each.app.stack.places.find(({ name }) => name === "live");
      if (live?.isPlaying) assert.equal(each.app.top, live, "Fairness: a live game goes on out of sight");
      assert.equal(each.history.depth, each.app.stack.depth, "Return: Back would not leave the top place");
      const { progress } = each;
      assert.deepEqual(
        [progress.solved, progress.streak],
        this.reference.progress(progress.today),
        "Time: a puzzle was lost or counted twice",
      );
    }
  }

  /** A covered game or study may change in the other tab, or in a study of it that lies above. */
  #noteWay(tab, actor) {
    const [way, { places }] = [this.ways.get(tab), tab.app.stack];
    way.places = places.map((place, index) => {
      const [known, { record }] = [way.places[index], place.position];
      if (place === places.at(-1) || known?.name !== place.name) return { name: place.name, record };
      return {
        ...known,
        hasMoved:
          known.hasMoved || (record !== known.record && (tab !== actor || ["study", "live"].includes(place.name))),
      };
    });
  }
}

function checkTruth(tab, reference, hasJustMoved) {
  const { top, play, offered } = tab.app;
  for (const message of tab.messages) assert.ok(tab.browser.language.say(message));
  assert.ok(
    top.buttons.length <= 4 && top.buttons.every(({ id }) => offered.has(id)),
    "Truth: a button does nothing here",
  );
  const { status, turn } = top.position.snapshot;
  for (const { id, args } of tab.messages) {
    if (["status.toPlay", "study.toPlay"].includes(id))
      assert.deepEqual([status, args.player], ["playing", turn], "Truth: whose turn");
    if (id === "status.wins") assert.equal(args.player, status, "Truth: who won");
    const winner = top.view?.players["XO".indexOf(status)];
    if (winner && ["end.beat", "end.youWon"].includes(id))
      assert.ok(tab.saves.people.areSame(winner, top.seats[0].id) || !top.view.inSameHands, "Credit: who won");
    if (winner && id === "end.named") assert.equal(args.name, tab.saves.people.nameOf(winner), "Credit: who won");
    if (winner && id === "end.computerWon") assert.ok(levelOf(winner), "Credit: who won");
    if (id === "status.namedTurn") assert.equal(args.name, tab.saves.people.nameOf(top.mover.id), "Truth: an old name");
    if (id === "daily.solved") assert.equal(top.source.day, tab.progress.today, "Truth: it is not today's");
  }
  if (top === play && hasJustMoved && status !== "playing") {
    assert.equal(
      tab.said.some((id) => id.startsWith("score.")),
      !reference.isCountedAsShown(tab),
      "Truth: whether the result counts",
    );
  }
}

test("the six laws hold under random use", async (context) => {
  const server = await started(context);
  // A connection's own timers would make a run depend on the machine's speed.
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const kinds = Object.keys(STEPS).map((kind) => ({ arbitrary: fc.constant(kind), weight: WEIGHTS[kind] ?? 1 }));
  const step = fc.tuple(fc.oneof(...kinds), fc.constantFrom(0, 0, 0, 1), fc.noBias(fc.nat(9999)));
  const seen = { places: new Set(), results: 0, puzzles: 0, links: 0, live: 0, onTime: 0 };
  let latest;
  context.after(() => latest.network.close());
  const run = async (hasServer, steps) => {
    const world = await new World(server).open(hasServer);
    latest?.network.close();
    latest = world;
    for (const [kind, index, number] of steps) {
      await world.step(kind, world.tabs[index], number);
      seen.places.add(world.tabs[index].app.top.name);
    }
    world.reference.check(await world.browser.open());
    seen.results += world.reference.counted.length;
    seen.puzzles += world.reference.progress(0)[0];
    seen.live += world.reference.counted.filter(({ isLive }) => isLive).length;
    seen.onTime += world.lostOnTime.size;
    seen.links += world.links.length;
  };
  const options = {
    seed: Number(process.env.LAWS_SEED ?? 1),
    numRuns: Number(process.env.LAWS_RUNS ?? 60),
    includeErrorInReport: true,
  };
  await fc.assert(
    fc.asyncProperty(fc.boolean(), fc.noBias(fc.array(step, { maxLength: 160, size: "max" })), run),
    options,
  );
  assert.deepEqual([...seen.places].sort(), ["lesson", "live", "play", "puzzle", "review", "setup", "study", "trial"]);
  assert.ok(
    seen.results > 20 && seen.puzzles > 10 && seen.links > 10 && seen.live > 10 && seen.onTime > 0,
    `too little happened: ${JSON.stringify(seen)}`,
  );
});
