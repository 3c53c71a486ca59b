// The engine in a worker, so that the page never waits while it thinks.

/** @import { Analysis, Budget, GameOrRecord, Hint, Level, MoveValue, Puzzle, Review, Variation } from "./tictactoe.js" */

const BUDGET = { ms: 1000 };
/** A review spends its budget once for each move. */
const REVIEW_BUDGET = { ms: 200 };

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** A `Game` lives in this thread's wasm, so only its record can be sent. @param {GameOrRecord} game */
const recordOf = (game) => (typeof game === "object" ? game?.record?.() : game);

/** `Engine`'s methods, each as a promise. Questions are answered in the order that they are asked. */
export class AsyncEngine {
  /** @type {{ resolve: (result: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** @type {Error | undefined} why no more will be answered */
  #failure;
  #port;
  #worker;

  constructor() {
    // A port keeps its messages until somebody listens, so a question can be asked while the wasm is loading.
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#worker = this.startWorker(port2, (error) => this.#fail(error));
    port1.onmessage = ({ data }) => {
      if (data.failure) return this.#fail(new Error(data.failure));
      const asker = this.#waiting.shift();
      if (data.error) asker?.reject(new Error(data.error));
      else asker?.resolve(data.result);
      this.#keepAlive();
    };
    this.#keepAlive();
  }

  /**
   * @protected
   * @param {MessagePort} port
   * @param {(error: Error) => void} fail
   * @returns {{ terminate(): unknown }}
   */
  startWorker(port, fail) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => fail(new Error("The engine's worker could not be loaded."));
    worker.postMessage(port, [port]);
    return worker;
  }

  /** Node exits when its last port is unreferenced, which is right only while no answer is awaited. */
  #keepAlive() {
    const port = /** @type {{ ref?(): void, unref?(): void }} */ (this.#port);
    port[this.#waiting.length > 0 ? "ref" : "unref"]?.();
  }

  /** @param {Error} error */
  #fail(error) {
    this.#failure ??= error;
    this.#worker.terminate();
    this.#port.close();
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  /** @type {(method: string, game: GameOrRecord, ...rest: unknown[]) => Promise<any>} */
  #ask(method, game, ...rest) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#port.postMessage({ method, values: [recordOf(game), ...rest] });
      this.#waiting.push({ resolve, reject });
      this.#keepAlive();
    });
  }

  /** @type {(game: GameOrRecord, level?: Level, budget?: Budget, seed?: number) => Promise<string | null>} */
  choose = (game, level = "best", budget = BUDGET, seed = randomSeed()) =>
    this.#ask("choose", game, level, budget, seed);

  /** @type {(game: GameOrRecord, budget?: Budget) => Promise<Analysis | null>} */
  analyze = (game, budget = BUDGET) => this.#ask("analyze", game, budget);

  /** @type {(game: GameOrRecord, count?: number, budget?: Budget) => Promise<Variation[]>} */
  lines = (game, count = 3, budget = BUDGET) => this.#ask("lines", game, count, budget);

  /** @type {(game: GameOrRecord, budget?: Budget) => Promise<MoveValue[]>} */
  values = (game, budget = BUDGET) => this.#ask("values", game, budget);

  /** @type {(game: GameOrRecord, budget?: Budget) => Promise<Hint | null>} */
  hint = (game, budget = BUDGET) => this.#ask("hint", game, budget);

  /** @type {(game: GameOrRecord, budget?: Budget) => Promise<Review>} */
  review = (game, budget = REVIEW_BUDGET) => this.#ask("review", game, budget);

  /** @type {(variant?: string, seed?: number) => Promise<Puzzle | null>} */
  puzzle = (variant = "classic", seed = randomSeed()) => this.#ask("puzzle", variant, seed);

  /** @type {(game: GameOrRecord) => Promise<Puzzle | null>} */
  puzzleAt = (game) => this.#ask("puzzleAt", game);

  /** Stops the worker at once. Any question that is not yet answered is rejected. */
  close() {
    this.#fail(new Error("The engine is closed."));
  }
}
