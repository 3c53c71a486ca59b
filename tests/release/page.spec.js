// Links, saves and typed words as `ab50640` made and took them.

import { readFileSync } from "node:fs";
import { expect, test } from "../page/fixtures.js";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test("every link opens its game, from the address and from the box", async ({ visitor, page, site }) => {
  for (const row of read("links.tsv").trim().split("\n")) {
    const [link, record] = row.split("\t");
    const moves = record.split(" ").slice(1);
    const marks = moves.map((cell, index) => `${cell}:${"XO"[index % 2]}`).sort();
    for (const open of [() => visitor.open(link), () => visitor.type(`${site.url}${link}`)]) {
      await visitor.openAsNew();
      await visitor.type("3x4k3 C4");
      await open();
      await expect.poll(async () => (await visitor.marks()).match(/\S+/g)?.sort() ?? [], link).toEqual(marks);
    }
  }
  expect(page.url()).not.toContain("#");
});

test("both sides of a link's game can be played", async ({ visitor }) => {
  await visitor.open("#classic/A1-B1");
  await visitor.click("A2 B2 A3");
  await visitor.hears("Player X Wins!!!!");
});

test("a version 1 save opens whole", async ({ visitor }) => {
  await visitor.openAsNew({ tictactoe: read("save-1.json") });
  await visitor.hasMarks("B2:O C3:X D4:X");
  await visitor.hasScore([3, 1, 2]);
  expect(await visitor.setUp()).toEqual({ opponent: "hard", side: "O", showValues: false, wholeBoard: true });
  await visitor.type("redo");
  await visitor.hasMarks("A1:O B2:O C3:X D4:X E5:X");
  await visitor.reload();
  await visitor.openGame(1);
  await visitor.hasMarks("A1:X A2:X A3:X B1:O B2:O");
  await visitor.type("undo", "A3");
  await visitor.hasScore([7, 4, 5]);
});

test("the box takes every word", async ({ player, context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  const cells = () => expect.poll(() => page.getByRole("grid").getByRole("button").count());

  await player.type("b 2", "1a", "UNDO");
  await player.hasMarks("B2:X");
  await player.type(" redo ", "link");
  await copied().toBe(`${site.url}#classic/B2-A1`);
  await player.type("record");
  await copied().toBe("classic B2 A1");
  await player.type("share");
  await copied().toBe(`${site.url}#classic/B2-A1`);
  for (const [word, answer] of Object.entries({ last: "O played A1", board: "B2 X", help: "undo", hint: "Try " })) {
    await player.type(word);
    await player.hears(answer);
  }
  for (const word of ["new", "new game", "rematch", "play classic"]) {
    await player.type(word);
    await player.hasMarks("");
    await player.type("back");
    await player.hasMarks("A1:O B2:X");
  }
  const games = { "four in a row": 25, "Five in a row": 225, ultimate: 81, reverse: 9, "6x7k4": 42, gomoku: 225 };
  for (const [game, count] of Object.entries(games)) {
    await player.type(`play ${game}`);
    await cells().toBe(count);
  }
  for (const opponent of ["easy", "medium", "hard", "best", "friend"]) {
    await player.type(`vs ${opponent}`);
    expect(await player.setUp()).toMatchObject({ opponent });
  }
  for (const [text, marks] of Object.entries({ "4x4k3, 1. D4": "D4:X", "5x5k4/E5": "E5:X", misere: "" })) {
    await player.type(text);
    await player.hasMarks(marks);
  }
});

test("the box takes every word of the coach's buttons", async ({ player }) => {
  await player.type("classic A1 A2 A3 B1 C2 B2");
  const mistakes = async (words) => {
    await player.type(words);
    await player.hears(/Move \d/);
    return /Move (\d)/.exec(await player.status.textContent())[1];
  };
  const last = await mistakes("review");
  expect(await mistakes("earlier")).not.toBe(last);
  expect(await mistakes("later")).toBe(last);
  await player.type("done");
  await player.hasMarks("A1:X A2:O A3:X B1:O B2:O C2:X");
  for (const words of ["try again", "try", "again"]) {
    await player.openAsNew();
    await player.type("classic A1 A2 B2");
    await mistakes("review");
    await player.type(words, "B2");
    await player.hasMarks("A1:X B2:O");
  }
  const steps = { practice: "answer", next: "show answer", "next puzzle": "show", puzzle: "hint" };
  for (const [pose, reveal] of Object.entries(steps)) {
    await player.type(pose);
    await player.hears(/win in|only defence/);
    await player.type(reveal);
    await player.hears(/^Play [A-C][1-3]/);
  }
  await player.type("done");
  await player.hasMarks("A1:X B2:O");
});
