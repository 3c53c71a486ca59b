// The real server, with a database of its own and a clock that a test can move on.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export class LiveServer {
  log = "";
  port = 0;
  folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  data = join(this.folder, "rooms.sqlite");
  #ahead = 0;

  /** With no `site`, it serves one of a single page. `wrapper` is a command that runs the rest of its arguments. */
  constructor({ site, flags = [], wrapper = [], program = process.env.SERVER } = {}) {
    Object.assign(this, { site: site ?? join(this.folder, "site"), flags, wrapper, program });
    if (site) return;
    mkdirSync(this.site);
    writeFileSync(join(this.site, "index.html"), "<title>Test</title>");
  }

  /** After a stop, it comes back on the same port, as if `downtime` milliseconds later. */
  async start(downtime = 0) {
    this.#ahead += downtime;
    const options = ["--site", this.site, "--data", this.data, "--port", this.port, "--test-clock", this.#ahead];
    const [program, ...words] = [...this.wrapper, this.program, "serve", ...options, ...this.flags];
    this.process = spawn(program, words);
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    this.exit = once(this.process, "close");
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    const { value } = await this.lines.next();
    if (!value) throw new Error(`Exit ${(await this.exit)[0]}: ${this.log}`);
    [this.url] = /http:\S+/.exec(value);
    this.port = new URL(this.url).port;
    return this;
  }

  async skip(ms) {
    this.#ahead += ms;
    this.process.stdin.write(`${ms}\n`);
    while (!(await this.lines.next()).value.startsWith("Skipped"));
  }

  health = async () => (await fetch(`${this.url}health`)).json();

  /** Gives the exit code. */
  async stop(signal = "SIGKILL") {
    this.process.kill(signal);
    return (await this.exit)[0];
  }

  close = async () => {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  };
}
