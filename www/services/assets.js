// Finds and fetches the site's own files.

import { unavailable } from "../app/unavailable.js";

/** @type {(path: string) => URL} of a file in the site's folder of scripts, however those are bundled */
export const assetUrl = (path) => new URL(path, /** @type {HTMLScriptElement} */ (document.getElementById("main")).src);

/** @type {(code: string, part: "main" | "extras") => Promise<any>} */
export const fetchWords = (code, part) =>
  fetch(assetUrl(`languages/${code}/${part}.json`)).then((response) =>
    response.ok ? response.json() : Promise.reject(unavailable()),
  );

/** @type {(name: "tictactoe" | "extras") => Promise<WebAssembly.Module>} not streamed, which would need the host to name the file's type */
export const fetchRules = (name) =>
  fetch(assetUrl(`pkg/${name}_bg.wasm`))
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);
