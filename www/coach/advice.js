// Parts of the coach's advice that reviews and puzzles both say.

/** @import { Optional } from "../languages/language.js" */
/** @import { Explained } from "../pkg/engine.js" */
import { message } from "../languages/language.js";

/** @type {(advice: Explained) => Optional} the chief of its reasons, if it has a real one. A fork may also block, which is said first. */
export const gist = ({ reason, why }) => reason !== "preferred" && why.at(reason === "forks" ? -1 : 0);

/** @type {(reply: Explained | null) => Optional[]} */
export const punishment = (reply) =>
  reply ? [message("review.reply", { player: reply.player, cell: reply.cell }), gist(reply)] : [];
