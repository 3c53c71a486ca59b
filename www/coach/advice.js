// Parts of the coach's advice that hints, reviews, puzzles and lessons share.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Explained, Reason } from "../pkg/engine.js" */
import { message } from "../languages/language.js";

/** @type {Record<Reason, Id | undefined>} */
const MOTIFS = {
  wins: "motif.wins",
  blocks: "motif.blocks",
  forks: "motif.forks",
  "stops-fork": "motif.stopsFork",
  "stops-run": "motif.stopsRun",
  resists: "motif.resists",
  forces: "motif.forces",
  "wins-by-run": "motif.winsByRun",
  "prepares-fork": "motif.preparesFork",
  "prepares-run": "motif.preparesRun",
  builds: "motif.builds",
  ties: "reason.ties",
  "avoids-line": "motif.avoidsLine",
  "no-safe-move": "motif.avoidsLine",
  "wins-board": "motif.winsBoard",
  "blocks-board": "motif.blocksBoard",
  "threatens-board": "motif.threatensBoard",
  sends: "motif.sends",
  "uses-fading-mark": "motif.usesFadingMark",
  "guards-fading-mark": "motif.guardsFadingMark",
  repeats: "motif.repeats",
  "stacks-threats": "motif.stacksThreats",
  "threatens-later": "motif.threatensLater",
  waits: "motif.waits",
  preferred: undefined,
};

/** @type {(reason: Reason) => Optional} the idea behind a move, in words that name no cell and no side */
export function motifOf(reason) {
  const id = MOTIFS[reason];
  return id && message(id);
}

/** @type {(advice: Explained) => Optional} the chief of its reasons, if it has a real one. A fork may also block, which is said first. */
export const gist = ({ reason, why }) => reason !== "preferred" && why.at(reason === "forks" ? -1 : 0);

/** @type {(reply: Explained | null) => Optional[]} */
export const punishment = (reply) =>
  reply ? [message("review.reply", { player: reply.player, cell: reply.cell }), gist(reply)] : [];
