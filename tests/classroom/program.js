import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/** Where the students' programs are written and run. */
export const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
after(() => rmSync(folder, { recursive: true }));

/** Runs `tictactoe` there. The promise has the process as `child`. */
export function tictactoe(...words) {
  let child;
  const done = new Promise((resolve) => {
    child = execFile(process.env.PROGRAM, words, { cwd: folder, timeout: 100_000 }, (error, out, err) =>
      resolve({ code: error ? error.code : 0, out, err }),
    );
  });
  return Object.assign(done, { child });
}

/** Java starts sooner so. */
export const JAVA = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
