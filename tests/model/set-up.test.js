import assert from "node:assert/strict";
import test from "node:test";
import { Browser } from "./browser.js";

const open = async (...lines) => (await new Browser().open()).type(...lines);
const recordOf = (tab) => tab.app.top.position.record;

test("marks are placed and removed by press or from the box, and each edit can be undone, after a reload too", async () => {
  const tab = await open("B2", "set up");
  assert.deepEqual([tab.where, recordOf(tab)], ["play setup", "classic-xB2-ofirst"]);
  await tab.run("move", "A1");
  await tab.type("o C3", "C1", "B2", "first x");
  assert.equal(recordOf(tab), "classic-xA1-oC1C3-xfirst");
  await (await tab.reload()).type("A2");
  assert.equal(recordOf(tab), "classic-xA1-oA2C1C3-xfirst");
  assert.equal(recordOf(await tab.type("clear")), "classic");
  assert.equal(recordOf(await tab.type("undo", "undo")), "classic-xA1-oC1C3-xfirst");
  assert.deepEqual([(await tab.type("done")).where, recordOf(tab)], ["play", "classic B2"]);
  assert.equal(recordOf(await tab.type("set up")), "classic-xA1-oC1C3-xfirst");
  assert.deepEqual([(await tab.type("invite")).said[0], tab.where], ["setUp.noRoom", "play setup"]);
});

test("an impossible position is refused with its cause, and changes nothing", async () => {
  for (const [game, edits, last, cause] of [
    ["classic", ["x A1", "x A2"], "x A3", "refusal.alreadyOver"],
    ["classic", [], "o D1", "refusal.offBoard"],
    ["drop", ["x 4"], "o C4", "refusal.floats"],
    ["drop", ["x 4", "o 4"], "F4", "refusal.floats"],
    ["drop", ["x 1", "o 1", "x 1", "o 1", "x 1", "o 1"], "x 1", "refusal.fullColumn"],
    ["cube", ["o A1", "o F2", "o K3"], "o P4", "refusal.alreadyOver"],
  ]) {
    const tab = await open(`play ${game}`, "set up", ...edits);
    const before = recordOf(tab);
    assert.deepEqual([(await tab.type(last)).said[0], recordOf(tab)], [cause, before], `${game} ${last}`);
  }
  const tab = await open("play ultimate", "set up");
  assert.deepEqual([tab.said[0], recordOf(tab)], ["setUp.otherGame", "classic"]);
  assert.equal((await tab.run("setUpGame", "vanishing")).said[0], "refusal.noStones");
});

test("a position is played, studied and shared with its start, and scores nothing", async () => {
  const start = "classic-xA1A2-oB2-ofirst";
  const tab = await open("set up", "x A1", "x A2", "o B2", "first o", "link");
  assert.deepEqual([tab.copied.split("#")[1], tab.said.at(-1)], [start, "copy.holdsStart"]);
  const friend = await (await new Browser().open()).visit(tab.copied);
  assert.deepEqual([recordOf(friend), friend.said[0]], [start, "link.openedStart"]);
  assert.equal(recordOf(await tab.type("study", "A3")), `${start} A3`);
  await tab.type("done", "vs friend", "C3", "A3");
  assert.deepEqual([tab.where, recordOf(tab), tab.score], ["play", `${start} C3 A3`, [0, 0, 0]]);
});
