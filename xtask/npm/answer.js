// The worker's side of `AsyncEngine`.

import init, { Engine } from "./tictactoe.js";

/** @param {MessagePort} port */
export async function answerOn(port) {
  try {
    await init();
  } catch (error) {
    return port.postMessage({ failure: `The engine could not be loaded: ${error}` });
  }
  const engine = /** @type {Record<string, (...values: unknown[]) => unknown>} */ (
    /** @type {unknown} */ (new Engine())
  );
  port.onmessage = ({ data: { method, values } }) => {
    try {
      port.postMessage({ result: engine[method](...values) });
    } catch (error) {
      port.postMessage({ error: error instanceof Error ? error.message : `${error}` });
    }
  };
}
