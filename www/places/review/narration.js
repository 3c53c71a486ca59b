// What a review says of a mistake, one thought at a time: the move, its punishment, and the better move.

/** @import { Marks, Status } from "../../app/place.js" */
/** @import { Id, Optional } from "../../languages/language.js" */
/** @import { Explained, Slip } from "../../pkg/engine.js" */
/** @import { Message, Player } from "../../pkg/tictactoe.js" */
/** @import { People } from "../../saves/people.js" */
/** @import { Seats } from "../play/seating.js" */
import { other, unseen } from "../../app/narration.js";
import { gist, motifOf } from "../../coach/advice.js";
import { message } from "../../languages/language.js";
import { seatOf } from "../play/seating.js";

/**
 * @typedef {"move" | "punishment" | "better"} Thought
 * @typedef {(player: Player) => Message | string | undefined} NameOf gives nothing for the one who is called "you"
 */

/** @type {(seats: Seats | undefined, people: People) => NameOf} */
export const namesIn = (seats, people) => (player) => {
  if (!seats) return player;
  const { id, kind } = seatOf(seats, player);
  if (kind === "here") return seats[1].kind === "here" ? people.nameOf(id) || player : undefined;
  return people.nameOf(id) || message(kind === "computer" ? "score.computer" : "score.friend");
};

/** @type {(name: ReturnType<NameOf>, ids: [own: Id, named: Id], args?: object) => Message} */
const about = (name, [own, named], args) => (name ? message(named, { ...args, name }) : message(own, { ...args }));

/** @type {(advice: Explained) => Optional[]} a run is numbered on the board, so its cells are only spoken */
const explain = (advice) =>
  advice.reason === "wins-by-run" ? [motifOf(advice.reason), unseen(gist(advice))] : [gist(advice)];

/** @type {(slip: Slip, nameOf: NameOf) => Message} */
function consequence({ player, value, missed, reply }, nameOf) {
  const opponent = nameOf(other(player));
  if (value === "loss" && !reply) return message("review.makesLine");
  if (value === "loss") return about(opponent, ["review.youCanWin", "review.canWin"]);
  if (missed === "win") return message(value ? "review.missesWin" : "review.seemsToMissWin");
  return about(opponent, ["review.helpsYou", "review.helps"]);
}

/** @type {(slip: Slip, thought: Thought, nameOf: NameOf) => Status} */
export function describeSlip(slip, thought, nameOf) {
  const { number, player, played, missed, mayBeLost, better, reply } = slip;
  const doubt = mayBeLost && message("review.mayBeLost");
  if (thought === "punishment" && reply) {
    const headline = about(nameOf(reply.player), ["review.youAnswer", "review.answers"], { cell: reply.cell });
    return { headline, details: explain(reply), player: reply.player };
  }
  if (thought === "better") {
    const proved = missed === "win" ? "review.betterWins" : missed === "draw" && "review.betterTies";
    const headline = message(proved || "review.seemsBetter", { cell: better.cell });
    return { headline, details: [...explain(better), doubt] };
  }
  const headline = about(nameOf(player), ["review.youPlayed", "review.played"], { number, cell: played });
  return { headline, details: [consequence(slip, nameOf), doubt], player };
}

/** @type {(slip: Slip, thought: Thought) => Marks} */
export function marksFor({ played, reply, better }, thought) {
  if (thought === "better") return { advice: better };
  return { mistake: played, reply: (thought === "punishment" && reply) || undefined };
}
