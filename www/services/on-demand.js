// Fetches a part of the page only when it is wanted, so that a two-player game starts sooner.

import { unavailable } from "./unavailable.js";

/**
 * @template Module, Part
 * @param {URL} address
 * @param {(module: Module) => Part} connect
 * @returns {{ load: () => Promise<Part>, loaded: Part | undefined }}
 */
export function onDemand(address, connect) {
  /** @type {Promise<Part> | undefined} */
  let loading;
  let failures = 0;
  /** @param {unknown} error */
  const giveUp = (error) => {
    loading = undefined;
    // A browser remembers a failed import, so each new try needs a new address.
    address.search = `${++failures}`;
    // That is how a file that does not arrive, or arrives cut short, is reported.
    throw error instanceof TypeError || error instanceof SyntaxError ? unavailable() : error;
  };
  const part = {
    /** @type {Part | undefined} */
    loaded: undefined,
    load() {
      loading ??= import(address.href).catch(giveUp).then((module) => {
        part.loaded = connect(module);
        return part.loaded;
      });
      return loading;
    },
  };
  return part;
}
