// Plays the computer's move whenever the table is waiting for one.

/** @import { Table } from "../table.js" */
/** @import { Thinker } from "./thinker.js" */
import { lastMove } from "../words.js";
import { seed } from "./seed.js";
import { pause, Task } from "./task.js";

/**
 * @param {Table} table
 * @param {Thinker} thinker
 * @returns {() => void} to call after each change
 */
export function opponent(table, thinker) {
  const task = new Task();
  return () => {
    const { session } = table;
    const { id, opponent: level } = session.saved;
    if (level !== "friend") thinker.warm();
    if (level === "friend" || table.guest || !session.awaitsComputer) return task.cancel();
    const record = session.game.record();
    task.run(`${id} ${level} ${record}`, async (signal) => {
      const [cell] = await Promise.all([
        thinker.ask("choose", { record, level, seed: seed() }, { signal }),
        pause(signal),
      ]);
      signal.throwIfAborted();
      if (!cell || !session.play(cell).ok) throw new Error("The engine chose an illegal move.");
      table.show(lastMove(session.snapshot));
    });
  };
}
