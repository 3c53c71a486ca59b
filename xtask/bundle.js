// Bundles www/ into the folder named by the argument.

import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";

const shared = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
  outdir: process.argv[2],
  outbase: "www",
};

/**
 * Leaves a wasm's bindings out of a bundle, since each must be loaded only once.
 * @type {(filter: RegExp, path: string) => import("esbuild").Plugin}
 */
const importedFrom = (filter, path) => ({
  name: "bindings",
  setup: (bundler) => bundler.onResolve({ filter }, () => ({ path, external: true })),
});

await Promise.all([
  build({ ...shared, entryPoints: ["www/boot.js", "www/style.css", "www/extras.css", "www/live.css"] }),
  build({ ...shared, format: "esm", entryPoints: ["www/main.js", "www/pkg/engine.js"] }),
  build({
    ...shared,
    format: "esm",
    entryPoints: ["www/extras.js", "www/live.js", "www/worker.js"],
    plugins: [importedFrom(/pkg\/tictactoe\.js$/, "./main.js"), importedFrom(/pkg\/engine\.js$/, "./pkg/engine.js")],
  }),
]);

// The first move waits for this script, and Terser takes another 3% off it.
const main = `${shared.outdir}/main.js`;
const { code } = await minify(await readFile(main, "utf8"), { module: true, ecma: 2020, compress: { passes: 3 } });
await writeFile(main, code);
