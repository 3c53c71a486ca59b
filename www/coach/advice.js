// Parts of the coach's advice that reviews and puzzles both say.

/** @import { Optional } from "../languages/language.js" */
/** @import { Advice } from "../pkg/engine.js" */
import { message } from "../languages/language.js";

/** @type {(advice: Advice) => Optional} the first of its reasons, if it has a real one */
export const gist = ({ reason, why }) => reason !== "preferred" && why[0];

/** @type {(reply: Advice | null) => Optional[]} */
export const punishment = (reply) =>
  reply ? [message("review.reply", { player: reply.player, cell: reply.cell }), gist(reply)] : [];
