// What `cargo xtask dist` makes.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import test from "node:test";
import { Client, pair, play } from "../live/client.js";
import { DIST } from "../support/server.js";

function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .sort();

test("alone in a folder, the program serves the whole site, plays live, and says where its rooms are", async (context) => {
  const home = scratch(context);
  const [folder, name] = [join(home, "empty"), basename(process.env.PROGRAM)];
  mkdirSync(folder);
  copyFileSync(process.env.PROGRAM, join(folder, name));
  const start = async (cwd) => {
    const program = spawn(join(folder, name), ["serve", "--port", "0"], { cwd, env: { HOME: home } });
    context.after(() => program.kill());
    const [printed] = await once(program.stdout, "data");
    return { program, url: /http:\S+/.exec(printed)[0], data: /Rooms are kept in (.*)/.exec(printed)[1] };
  };
  const { program, url, data } = await start(folder);
  assert.match(await (await fetch(url)).text(), /<title>Tic-tac-toe/);
  for (const file of filesIn(DIST).filter((each) => each !== "index.html"))
    assert.ok(readFileSync(join(DIST, file)).equals(Buffer.from(await (await fetch(url + file)).arrayBuffer())), file);
  const [host, guest] = await pair(url);
  await play([host, guest], "B2 A1");
  assert.deepEqual([existsSync(data), readdirSync(folder)], [true, [name]]);

  program.kill();
  await once(program, "exit");
  const later = await start(home);
  assert.equal((await new Client(later.url, host.room, { secret: host.secret }).sees()).moves, "B2 A1");
});

test("the archive is the static site", (context) => {
  const folder = scratch(context);
  execFileSync("tar", ["-xzf", join(dirname(process.env.PROGRAM), "tictactoe-site.tar.gz")], { cwd: folder });
  assert.deepEqual(filesIn(folder), filesIn(DIST));
});
