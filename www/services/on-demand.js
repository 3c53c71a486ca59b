// Fetches a part of the page only when it is wanted, so that a two-player game starts sooner.

import { unavailable } from "../unavailable.js";

/** @type {(href: string) => Promise<unknown>} */
const loadStyles = (href) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(unavailable());
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });

/** @type {(address: URL) => Promise<any>} */
export const fetchJson = (address) =>
  fetch(address).then((response) => (response.ok ? response.json() : Promise.reject(unavailable())));

/**
 * @template Module, Part
 * @param {URL} address of its script and its styles, less their endings
 * @param {(module: Module) => Part} connect
 * @param {() => Promise<void>} [fetchWords]
 * @returns {() => Promise<Part>}
 */
export function onDemand(address, connect, fetchWords) {
  /** @type {Promise<Part> | undefined} */
  let loading;
  let query = "";
  /** @param {unknown} error */
  const giveUp = (error) => {
    loading = undefined;
    // A browser remembers a failed import, so each new try needs a new address.
    query += "?";
    // That is how a file that does not arrive, or arrives cut short, is reported.
    throw error instanceof TypeError || error instanceof SyntaxError ? unavailable() : error;
  };
  return () => {
    loading ??= Promise.all([import(`${address}.js${query}`), loadStyles(`${address}.css`), fetchWords?.()]).then(
      ([module]) => connect(module),
      giveUp,
    );
    return loading;
  };
}
