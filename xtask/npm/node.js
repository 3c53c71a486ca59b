// Node cannot fetch a file, so here the wasm is loaded on import and `init()` has nothing left to do.

import { readFileSync } from "node:fs";
import { initSync } from "./tictactoe.js";

initSync({ module: readFileSync(new URL("tictactoe_bg.wasm", import.meta.url)) });

export * from "./tictactoe.js";
export { default } from "./tictactoe.js";
