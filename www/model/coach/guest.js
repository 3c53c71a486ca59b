// What review, study and puzzles share. They borrow the board, and the game waits untouched behind them.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Advice } from "../../pkg/engine.js" */
/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Mode, Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { lastMove } from "../narration.js";

/** @param {Table} table */
export function leave(table) {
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

/** @type {(advice: Advice) => Optional} the first of its reasons, if it has a real one */
export const gist = ({ reason, why }) => reason !== "preferred" && why[0];

/** @type {(reply: Advice | null) => Optional[]} */
export const punishment = (reply) =>
  reply ? [message("review.reply", { player: reply.player, cell: reply.cell }), gist(reply)] : [];

/** @param {Advice | null | undefined} advice */
export const stepsButton = (advice) =>
  advice?.reason === "wins-by-run" ? button("steps", "button.steps", { icon: "redo" }) : undefined;

/** @type {(table: Table, mode: Mode) => Job | undefined} */
export function valuesJob({ library }, mode) {
  const { record, snapshot } = mode.view;
  if (!library.settings.showValues || snapshot.status !== "playing" || mode.marks.values) return undefined;
  return {
    key: `values ${record}`,
    async run(ask) {
      const values = await ask("values", { record });
      mode.marks = { ...mode.marks, values };
    },
  };
}
