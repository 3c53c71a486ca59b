// Bundles www/ into the folder named by the argument, and prints the scripts that the first move needs.

import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2];
const shared = { bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16"], outdir, outbase: "www" };

/**
 * esbuild does not know that main.js has always run before any part that it loads. It would cut the first
 * move's code into a chunk for each set of parts that share some, so each part is made to import all of it.
 * @type {import("esbuild").Plugin}
 */
const afterMain = {
  name: "after-main",
  setup(bundler) {
    const parts = new Set();
    bundler.onResolve({ filter: /./ }, ({ kind, resolveDir, path }) => {
      if (kind === "dynamic-import") parts.add(resolve(resolveDir, path));
    });
    bundler.onLoad({ filter: /\.js$/ }, async ({ path }) => {
      const main = parts.has(path) ? `\nimport ${JSON.stringify(resolve("www/main.js"))};` : "";
      return { contents: (await readFile(path, "utf8")) + main };
    });
  },
};

const [{ metafile }] = await Promise.all([
  build({
    ...shared,
    format: "esm",
    splitting: true,
    metafile: true,
    entryPoints: ["www/main.js"],
    chunkNames: "parts/[name]-[hash]",
    plugins: [afterMain],
  }),
  build({
    ...shared,
    entryPoints: [
      "www/boot.js",
      "www/embed.js",
      "www/embed.css",
      "www/extras.css",
      "www/**/style.css",
      "www/style.css",
    ],
  }),
  build({ ...shared, format: "esm", entryPoints: ["www/search.js"], external: ["./pkg/extras.js"] }),
  build({ ...shared, format: "esm", entryPoints: ["www/pkg/engine.js"] }),
  build({ ...shared, format: "esm", entryPoints: ["www/worker.js"], external: ["./pkg/engine.js"] }),
]);

/** @type {(file: string) => string[]} */
const importsOf = (file) =>
  metafile.outputs[file].imports
    .filter(({ kind }) => kind === "import-statement")
    .flatMap(({ path }) => [path, ...importsOf(path)]);

const main = Object.keys(metafile.outputs).find((file) => metafile.outputs[file].entryPoint === "www/main.js");
for (const file of new Set(importsOf(main))) console.log(relative(outdir, file).replaceAll("\\", "/"));
