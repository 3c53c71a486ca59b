// Installs the TARBALL in an empty folder, and runs the JavaScript examples of docs/api.md on it.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/chromium.js";
import { serve } from "../support/server.js";

const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const tsc = (options, ...files) =>
  run(
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    ...`--noEmit --strict ${options}`.split(" "),
    ...files,
  );

/** Each `console.log(…); // text` in an example must print that text. */
const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => ({
  file: `example-${index}.js`,
  code,
  prints: [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, text]) => text),
}));

before(() => {
  assert.ok(examples.length > 0 && examples.every(({ prints }) => prints.length > 0));
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  // Through the shell, since on Windows npm is a script.
  execSync(`npm install --offline --no-audit --no-fund "${process.env.TARBALL}"`, { cwd: folder });
  for (const { file, code } of examples) writeFileSync(join(folder, file), code);
});
after(() => rmSync(folder, { recursive: true }));

test("the examples run in Node", () => {
  for (const { file, prints } of examples) assert.deepEqual(run(process.execPath, file).trim().split("\n"), prints);
});

test("the examples pass a strict type check, and a misuse does not", () => {
  const misuse = 'import { Game } from "tictactoe";\n// @ts-expect-error\nnew Game().snapshot().turn === "Z";';
  writeFileSync(join(folder, "misuse.ts"), misuse);
  const options = "--allowJs --checkJs --module nodenext --target es2022";
  assert.equal(tsc(options, "misuse.ts", ...examples.map(({ file }) => file)), "");
});

test("a program written against the release still runs, and still has its types", () => {
  cpSync("tests/release", folder, { recursive: true });
  assert.equal(run(process.execPath, "package.js"), "kept\n");
  assert.equal(tsc("--module nodenext --target esnext", "package-types.ts"), "");
});

test("the package exports only what users need", () => {
  const names = run(process.execPath, "-e", "import('tictactoe').then((all) => console.log(...Object.keys(all)))");
  assert.equal(names, "Engine Game TicTacToe convert default initSync\n");
});

test("the examples run in a browser", async (context) => {
  const imports = {
    tictactoe: "./node_modules/tictactoe/tictactoe.js",
    "tictactoe/async": "./node_modules/tictactoe/async.js",
  };
  writeFileSync(join(folder, "index.html"), `<script type="importmap">${JSON.stringify({ imports })}</script>`);
  const [site, browser] = await Promise.all([serve(folder), launchChromium()]);
  context.after(() => Promise.all([site.close(), browser.close()]));
  for (const { file, prints } of examples) {
    const [page, printed] = [await browser.newPage(), []];
    page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
    await page.goto(site.url);
    await page.evaluate(`import("./${file}")`);
    assert.deepEqual(printed, prints);
  }
});

test("the asynchronous engine rejects what is faulty, goes on, varies its play, and can be closed", () => {
  const program = `import { AsyncEngine } from "tictactoe/async";
    const engine = new AsyncEngine();
    const said = (promise) => promise.catch(({ message }) => message).then(console.log);
    await said(engine.choose("classic B2 B2"));
    const moves = await Promise.all(Array.from({ length: 40 }, () => engine.choose("classic", "easy")));
    console.log(new Set(moves).size > 1);
    const thinking = said(engine.analyze("gomoku H8 I9", { ms: 3_600_000 }));
    engine.close();
    await thinking;`;
  assert.match(
    run(process.execPath, "--input-type=module", "-e", program),
    /B2 is taken by X\.\ntrue\nThe engine is closed\.\n$/,
  );
});

test("the starter page plays a game, and an engine that cannot load rejects", async (context) => {
  cpSync("docs/starters/page.html", join(folder, "page.html"));
  const [site, browser] = await Promise.all([serve(folder), launchChromium()]);
  context.after(() => Promise.all([site.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(`${site.url}page.html`);
  while ((await page.getByText(/Your turn|You lost|A tie/).textContent()) === "Your turn")
    await page.getByRole("button", { name: "empty" }).first().click();
  site.missing = "worker.js";
  const ask =
    'import("./node_modules/tictactoe/async.js").then(({ AsyncEngine }) => new AsyncEngine().hint("classic"))';
  await assert.rejects(page.evaluate(ask), /could not be loaded/);
});
