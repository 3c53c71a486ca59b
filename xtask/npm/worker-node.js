// Node's worker is started with its port. node.js loads the wasm.

import { workerData } from "node:worker_threads";
import "./node.js";
import { answerOn } from "./answer.js";

answerOn(workerData);
