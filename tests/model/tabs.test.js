// Three tabs at random, against a plain account of what was played.

import assert from "node:assert/strict";
import test from "node:test";
import { MOST_GAMES } from "../../www/model/saves/library.js";
import { Browser, linesOf, pliesOf, seeded } from "./browser.js";

const LEVELS = ["easy", "medium", "hard", "best"];

/** Notes every line that a board shows, and what each game's first ending should add to a score. */
class Account {
  lines = new Map();
  points = new Map();
  /** Each answer of the engine's, as a record that ends like `B2=easy`. */
  answers = new Set();

  /** `decides` says that the last move was just made, by its own side; `pointless`, that it came with others. */
  note({ view, table }, decides, pointless) {
    const { id, text } = table.play.game;
    const { moves, status, variant } = view.snapshot;
    if (moves.length > 0) this.lines.set(id, (this.lines.get(id) ?? new Set()).add(moves.join(" ")));
    if (status === "playing" || this.points.has(id) || !decides) return;

    const line = pliesOf(text)[linesOf(text).indexOf(moves.join(" "))];
    const computed = line.flatMap((ply, index) => (ply.includes("=") ? [["XO"[index % 2], ply.split("=")[1]]] : []));
    const computer = view.level ? { X: "O", O: "X" }[view.side] : computed.at(-1)?.[0];
    const weakest = LEVELS.find((level) => computed.some(([, each]) => each === level)) ?? "friend";
    const person = computer ? { X: "O", O: "X" }[computer] : view.side;
    const counts = !pointless && (!computer || computed.some(([mark]) => mark === computer));
    this.points.set(id, counts && [`${variant}/${weakest}`, status === "draw" ? 1 : status === person ? 0 : 2]);
  }

  check(browser) {
    const scores = {};
    for (const [name, column] of [...this.points.values()].filter(Boolean)) {
      scores[name] ??= [0, 0, 0];
      scores[name][column]++;
    }
    const fresh = new Browser(browser.stored).open().table.library;
    for (const [id, lines] of this.lines) {
      const kept = linesOf(fresh.game(id)?.text ?? "");
      for (const line of lines)
        assert.ok(
          kept.some((each) => `${each} `.startsWith(`${line} `)),
          `${id} lost ${line}`,
        );
    }
    for (const { text } of fresh.games) {
      for (const line of pliesOf(text)) {
        const upTo = (index) => [
          text.split(" ")[2],
          ...line.slice(0, index).map((ply) => ply.split("=")[0]),
          line[index],
        ];
        for (const [index, ply] of line.entries())
          assert.ok(!ply.includes("=") || this.answers.has(upTo(index).join(" ")), text);
      }
    }
    for (const library of [fresh, ...browser.tabs.map(({ table }) => table.library)]) {
      for (const name of ["classic", "misere", "3x4k3", "4x4k3"].flatMap((v) =>
        ["friend", ...LEVELS].map((l) => `${v}/${l}`),
      )) {
        assert.deepEqual(library.score(name), scores[name] ?? [0, 0, 0], name);
      }
    }
    for (const { table, view } of browser.tabs) {
      const { id, text, empty } = table.play.game;
      if (!empty || fresh.game(id)) assert.equal(text, fresh.game(id)?.text, "a tab is stale");
      assert.ok(!(view.mover === "computer" && view.awaited), "the computer never moved");
      assert.deepEqual(
        table.library.problems.filter((id) => id !== "storage.crowded"),
        [],
      );
    }
  }
}

for (const [seed, oldGames, isFull] of [
  [1, 0],
  [2, 0],
  [3, MOST_GAMES - 10],
  [4, MOST_GAMES - 10, true],
]) {
  test(`nothing is lost, miscounted or stale: seed ${seed}, after ${oldGames} games${isFull ? ", in full storage" : ""}`, async () => {
    const [random, browser, account] = [seeded(seed), new Browser(), new Account()];
    const pick = (list) => list[random(list.length)];
    const tabs = [browser.open(), browser.open(), browser.open()];
    for (let game = 0; game < oldGames; game++) account.note(tabs[0].type("play 4x4k3").play("A1 B1 A2 B2 A3"), true);
    // These make room, and only their points are kept.
    account.lines.clear();
    tabs[0].type("play classic");
    await browser.settle();

    let arriving = false;
    if (isFull) browser.quota = browser.size + 1000;
    for (const tab of tabs) {
      const { ask } = tab;
      const isForFriend = () => tab.view.opponent === "remote" && tab.view.mover === "here";
      tab.onDraw = () => arriving || account.note(tab, tab.table.moment !== undefined && !isForFriend());
      tab.ask = async (service, request) => {
        const cell = await ask(service, request);
        account.answers.add(`${request.record} ${cell}=${request.level}`);
        return cell;
      };
    }
    const openLink = (tab) => {
      const { variant, moves, legal } = pick(tabs).view.snapshot;
      const sent = pick([
        moves,
        moves.slice(0, random(9)),
        [...moves, ...legal.slice(0, 1)],
        [...moves, ...legal.slice(-1)],
      ]);
      tab.hear();
      const before = new Map(tab.table.library.games.map(({ id, text }) => [id, text]));
      arriving = true;
      tab.type(pick([`#${variant}/${sent.join("-")}`, `${variant} ${sent.join(" ")}`]));
      arriving = false;
      const text = before.get(tab.table.play.game.id);
      const isOneMore = text && linesOf(text).some((line) => `${line} `.startsWith(`${sent.slice(0, -1).join(" ")} `));
      account.note(tab, sent.join(" ") === tab.moves, !isOneMore);
    };
    const steps = [
      ...Array(40).fill((tab) => tab.table.run("move", pick(tab.view.snapshot.legal) ?? "A1")),
      ...Array(10).fill((tab) => tab.hear()),
      ...Array(8).fill(() => new Promise(setImmediate)),
      ...Array(8).fill((tab) => tab.type(pick(["undo", "undo", "redo", "back", "link"]))),
      ...Array(3).fill((tab) => tab.table.run("goTo", `${random(8)}`)),
      ...Array(3).fill(openLink),
      ...Array(3).fill((tab) => {
        tab.hear();
        tab.table.run("reopen", pick(tabs).table.play.game.id);
      }),
      ...Array(2).fill((tab) => tab.type(`vs ${pick(["friend", "friend", ...LEVELS])}`)),
      ...Array(2).fill((tab) => Object.assign(tab, { failing: random(3) === 0 })),
      (tab) => tab.table.run("switchLine", `${random(3)}`),
      (tab) => tab.table.run("side", pick(["X", "O"])),
      (tab) => tab.type(pick(["new", "rematch", "play classic", "play misere", "play 3x4k3"])),
      (tab) => {
        // What a tab could not store does not outlive it, as the page has warned, except for its own game.
        if (tab.table.library.games.some(({ id }) => id !== tab.table.play.game.id)) tab.failing = false;
        tab.reload();
      },
    ];
    for (let step = 1; step <= (isFull ? 2000 : 4000); step++) {
      const done = pick(steps)(pick(tabs));
      if (done instanceof Promise) await done;
      if (step % 200 > 0) continue;
      for (const tab of tabs) tab.failing = false;
      await browser.settle();
      account.check(browser);
    }
    const branched = tabs[0].games.filter((lines) => lines.length > 1).length;
    assert.ok(
      branched > 20 && [...account.points.values()].filter(Boolean).length > oldGames + 20,
      "too little happened",
    );
    assert.ok(tabs[0].table.library.games.length <= MOST_GAMES);
  });
}
