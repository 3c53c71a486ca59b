// Fetches a part of the page only when it is wanted, so that a two-player game starts sooner.

import { unavailable } from "./unavailable.js";

/** @type {(href: string) => Promise<unknown>} */
const loadStyles = (href) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(unavailable());
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * @template Module, Part
 * @param {URL} address of its script and its styles, less their endings
 * @param {(module: Module) => Part} connect
 * @returns {() => Promise<Part>}
 */
export function onDemand(address, connect) {
  /** @type {Promise<Part> | undefined} */
  let loading;
  let query = "";
  /** @param {unknown} error */
  const giveUp = (error) => {
    loading = undefined;
    // A browser remembers a failed import, so each new try needs a new address.
    query += "?";
    // That is how a script that does not arrive, or arrives cut short, is reported.
    throw error instanceof TypeError || error instanceof SyntaxError ? unavailable() : error;
  };
  return () => {
    loading ??= Promise.all([import(`${address}.js${query}`), loadStyles(`${address}.css`)]).then(
      ([module]) => connect(module),
      giveUp,
    );
    return loading;
  };
}
