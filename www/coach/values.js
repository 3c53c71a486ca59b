// Keeps every cell's value on the board while that switch is on.

/** @import { Thinker } from "../computer/thinker.js" */
/** @import { Table } from "../table.js" */
import { Task } from "../computer/task.js";
import { byId } from "../dom.js";
import { VALUES_LEGEND, valueMarks } from "./marks.js";

/**
 * @param {Table} table
 * @param {Thinker} thinker
 * @returns {() => void} to call after each change
 */
export function values(table, thinker) {
  const task = new Task();
  const legend = byId("legend", HTMLElement);
  legend.textContent = VALUES_LEGEND;
  return () => {
    const { session, store } = table;
    legend.hidden = !store.save.settings.showValues || table.guest !== undefined;
    if (legend.hidden || session.awaitsComputer || session.snapshot.status !== "playing") return task.cancel();
    const record = session.game.record();
    task.run(record, async (signal) => {
      table.board.annotate("values", valueMarks(await thinker.ask("values", { record }, { signal })));
    });
  };
}
