// What the page does about each kind of seat. Rust says who has the turn, and who may move.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message, SeatKind, View } from "../pkg/tictactoe.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Play } from "./play.js" */
import { message } from "../languages/language.js";

/**
 * @typedef {object} Seat
 * @property {"here" | "remote" | undefined} enteredAs whose move it is that is entered here on this seat's turn
 * @property {(view: View) => { headline: Message, advice?: Optional, busy?: boolean }} turn
 * @property {(play: Play) => Job | undefined} [job] gets its move
 *
 * The rest describe a match with this seat as the opponent.
 * @property {(view: View) => Message} introduction
 * @property {(view: View) => Optional[]} ending
 * @property {Message} [title] in the score; two people here go by their marks
 */

/** Long enough to see one move before the next. */
const REPLY_MS = 400;
/** The tab where the player moved answers. Another steps in only if that one does not. */
const STAND_IN_MS = 4000;

/** @type {(view: View, theirs: Message) => Optional} */
const whoWon = ({ snapshot: { status }, side }, theirs) =>
  status !== "draw" && (status === side ? message("end.youWon") : theirs);

/** @type {Record<SeatKind, Seat>} */
export const SEATS = {
  here: {
    enteredAs: "here",
    turn: ({ snapshot, opponent }) => ({
      headline: message(opponent === "here" ? "status.toPlay" : "status.yourTurn", { player: snapshot.turn }),
    }),
    introduction: () => message("seat.twoPlayers"),
    ending: () => [],
  },

  computer: {
    enteredAs: undefined,
    turn: ({ snapshot, awaited }) => ({
      headline: message(awaited ? "status.thinking" : "status.toPlay", { player: snapshot.turn }),
      advice: !awaited && message("move.redoShows"),
      busy: awaited,
    }),
    job(play) {
      const { game, view, table, isFollowing } = play;
      const { record, level } = view;
      if (!level) return undefined;
      const { pause, seed } = table.services;
      return {
        key: `reply ${game.id} ${level} ${record}`,
        async run(ask, signal) {
          if (isFollowing) await pause(STAND_IN_MS, signal);
          const [cell] = await Promise.all([ask("choose", { record, level, seed: seed() }), pause(REPLY_MS, signal)]);
          // Another tab may have answered, with the news still on its way.
          table.run("refresh");
          signal.throwIfAborted();
          play.answer(level, cell);
        },
      };
    },
    introduction: ({ side, level }) =>
      message("seat.computer", { player: side, level: message(`level.${level ?? "easy"}`) }),
    ending: (view) => [whoWon(view, message("end.computerWon"))],
    title: message("score.computer"),
  },

  remote: {
    enteredAs: "remote",
    turn: ({ snapshot }) => ({
      headline: message("status.friendsTurn", { player: snapshot.turn }),
      advice: snapshot.undone.length === 0 && message(snapshot.moves.length > 0 ? "link.send" : "link.sendFirst"),
    }),
    introduction: ({ side }) => message("seat.byLink", { player: side }),
    ending: (view) => [whoWon(view, message("end.friendWon")), view.mover === "remote" && message("link.sendEnding")],
    title: message("score.friend"),
  },
};
