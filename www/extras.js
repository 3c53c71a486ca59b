// The computer and the coach. The page loads this when one of them is first wanted.

/** @import { Table } from "./table.js" */
import { hint } from "./coach/hint.js";
import { Practice } from "./coach/practice.js";
import { review } from "./coach/review.js";
import { values } from "./coach/values.js";
import { opponent } from "./computer/opponent.js";
import { Task } from "./computer/task.js";
import { Thinker } from "./computer/thinker.js";

/** @param {Table} table */
export function connect(table) {
  const thinker = new Thinker(new URL("worker.js", import.meta.url));
  for (const follow of [opponent(table, thinker), values(table, thinker)]) {
    table.addEventListener("change", follow);
    follow();
  }

  // The coach does one thing at a time, and drops it when the player goes on with the game.
  const coaching = new Task();
  table.addEventListener("resume", () => coaching.cancel());
  /** @param {(signal: AbortSignal) => Promise<void>} work */
  const run = (work) => {
    coaching.cancel();
    coaching.run("", work);
  };
  const practice = new Practice(table, thinker, run);
  return {
    hint() {
      if (table.guest?.hint) table.guest.hint();
      else if (table.guest && !table.guest.play) table.refuseMoves();
      else run((signal) => hint(table, thinker, signal));
    },
    review: () => run((signal) => review(table, thinker, signal)),
    practice: () => practice.start(),
  };
}
