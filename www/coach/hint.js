/** @import { Thinker } from "../computer/thinker.js" */
/** @import { Table } from "../table.js" */
import { say } from "../panels/status.js";
import { hintMarks } from "./marks.js";

/** At this share of the points, the outlook names the opponent. */
const BEHIND = 40;

/**
 * Marks a good move on the board, and says why it is good.
 * @param {Table} table
 * @param {Thinker} thinker
 * @param {AbortSignal} signal
 */
export async function hint(table, thinker, signal) {
  const { snapshot, game, board } = table;
  if (snapshot.status !== "playing") return table.announce("The game is over; Review shows where it turned.");
  if (!table.guest && table.session.awaitsComputer) return table.announce("Wait for your turn.");
  say("Looking for a hint", "", { thinking: true });
  const found = await thinker.ask("hint", { record: game.record() }, { signal });
  if (!found || table.snapshot !== snapshot) return;
  board.annotate("advice", hintMarks(found, snapshot));
  board.reveal(found.cell);
  say(`Try ${found.cell}${found.percent <= BEHIND ? ", though" : ":"} ${found.outlook}`, found.text);
}
