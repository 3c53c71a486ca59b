// What review and practice share. They borrow the board, and the game waits untouched behind them.

/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { lastMove } from "../narration.js";

/** @param {Table} table */
function leave(table) {
  table.enter(table.home);
  table.announce(message("back.toGame"), lastMove(table.home.view.snapshot));
}

/** @type {Handlers} */
export const WAYS_OUT = { done: leave, undo: leave, redo: leave };

/** @param {Table} table */
export function refuseMoves(table) {
  table.tell(message("coach.noMoveWanted"), message("coach.howToLeave"));
  return false;
}

/** @type {(record: string) => Game} a match for two people, which is never saved */
export function scratch(record) {
  const arrived = rules.receive(record, "", "scratch", 0);
  if ("refusal" in arrived) throw new Error(`The engine's ${record} was refused: ${arrived.refusal.id}`);
  return arrived.game;
}
