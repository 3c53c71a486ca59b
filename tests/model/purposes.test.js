import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./browser.js";

const SITE = "https://example.org/";

test("a link plays on against a level, as the side to move, and the game before it is kept", async () => {
  const tab = await open("A1", `See ${SITE}?lang=en&vs=BEST#classic/B2-A2.`);
  assert.deepEqual([tab.moves, tab.seats], ["B2 A2", ["score.you X", "level.best O"]]);
  assert.equal((await tab.type("A1")).moves.split(" ").length, 4);
  assert.deepEqual((await open(`${SITE}?vs=easy#classic/B2`)).seats, ["score.you O", "level.easy X"]);
  assert.equal(tab.games.length, 2);
});

test("a game from a link's moves is not counted, and the cause that is given is that", async () => {
  const tab = await open(`${SITE}?vs=best#classic/A1-B1-A2-B2`, "A3");
  assert.deepEqual([tab.said.at(-1), tab.score], ["score.setUp", [0, 0, 0]]);
});

test("the link and the snippet of a puzzle are for its start, even once it is solved", async () => {
  const tab = await open(`${SITE}?open=puzzle#classic/A1-B1-A2-B2`, "A3");
  for (const line of ["embed", "link puzzle"])
    assert.match((await tab.type(line)).copied, /open=puzzle#classic\/A1-B1-A2-B2("|$)/);
});

test("a link with a purpose that is not known says so, and changes nothing", async () => {
  for (const [query, id] of Object.entries({ "vs=genius": "refusal.level", "open=door": "link.purposes" })) {
    const tab = await open("A1", `${SITE}?${query}#classic/B2`);
    assert.deepEqual([tab.said, tab.moves], [["link.faulty", id], "A1"]);
  }
});

test("a study or a puzzle from a link lies over the game, lasts through a reload, and counts for nothing", async () => {
  const tab = await open("A1", `${SITE}?open=study#classic/B2-A2`);
  assert.deepEqual([(await tab.reload()).where, tab.moves], ["play study", "B2 A2"]);
  await tab.type("done", `${SITE}?open=puzzle#classic/A1-B2-C3`);
  assert.deepEqual([(await tab.reload()).where, tab.app.status.headline.id], ["play puzzle", "puzzle.hold"]);
  assert.equal((await tab.type("A3")).said[0], "puzzle.notThat");
  assert.deepEqual(
    [(await tab.type("B1")).said[0], tab.said.includes("puzzle.othersLose")],
    ["puzzle.solvedGiven", false],
  );
  assert.deepEqual([(await tab.type("done")).moves, tab.progress.solved], ["A1", 0]);
  assert.deepEqual((await tab.type(`${SITE}?open=puzzle#classic`)).said, ["puzzle.none", "puzzle.noTask"]);
});

test("Share gives each kind of link, and the snippet for the board as it is used now", async () => {
  const tab = await open("B2", "A2");
  const links = {
    "link hard": "vs=hard",
    "link computer": "vs=best",
    "link study": "open=study",
    "link puzzle": "open=puzzle",
  };
  for (const [line, query] of Object.entries(links))
    assert.equal((await tab.type(line)).copied, `${SITE}?${query}#classic/B2-A2`);
  assert.match(
    (await tab.type("study", "embed")).copied,
    /^<iframe src="\S+\/embed.html\?open=study#classic\/B2-A2" title=/,
  );
  assert.deepEqual((await open("link puzzle")).said, ["puzzle.none", "puzzle.noTask"]);
});
