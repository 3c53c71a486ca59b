// `AsyncEngine` on Node's kind of worker.

import { Worker } from "node:worker_threads";
import { AsyncEngine as InBrowser } from "./async.js";

export class AsyncEngine extends InBrowser {
  /** @type {(port: any, fail: (error: Error) => void) => Worker} */
  startWorker(port, fail) {
    // It would otherwise inherit flags such as --input-type, with which no file can be run.
    const options = { workerData: port, transferList: [port], execArgv: [] };
    const worker = new Worker(new URL("./worker-node.js", import.meta.url), options);
    worker.on("error", fail).unref();
    return worker;
  }
}
