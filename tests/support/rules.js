// Starts the page's two wasms in Node.

import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import * as extras from "../../www/pkg/extras.js";
import * as rules from "../../www/pkg/tictactoe.js";

// Node 20 can crash when it deoptimises a call into wasm that it has inlined, if that call returns an object.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

for (const [name, bindings] of Object.entries({ tictactoe: rules, extras }))
  bindings.initSync({ module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)) });

export { extras, rules };
