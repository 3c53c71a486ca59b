// What the page does about each kind of seat. Rust says who has the turn, and who may move.

/** @import { Optional } from "../languages/language.js" */
/** @import { Level, Message, SeatKind, View } from "../pkg/tictactoe.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Play } from "./play.js" */
import { message } from "../languages/language.js";
import { other } from "./narration.js";

/**
 * @typedef {object} Seat
 * @property {"here" | "remote" | undefined} enteredAs whose move it is that is entered here on this seat's turn
 * @property {(view: View, name: string) => { headline: Message, advice?: Optional, busy?: boolean }} turn
 * @property {(play: Play) => Job | undefined} [job] gets its move
 *
 * The rest describe a match with this seat as the opponent.
 * @property {(view: View) => Message} introduction
 * @property {(view: View, winnersName: string) => Optional[]} ending
 * @property {Message} [title] on its seat; two people here go by their names or marks
 */

/** @type {Level[]} from the weakest */
export const LEVELS = ["easy", "medium", "hard", "best"];

/** @type {(view: View) => Level | undefined} the level to offer after a win over the computer */
export const nextLevel = ({ snapshot, side, level, scoreNote }) =>
  level && snapshot.status === side && !scoreNote ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;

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
    turn: ({ snapshot: { turn: player }, opponent }, name) => ({
      headline: message(opponent !== "here" ? "status.yourTurn" : name ? "status.namedTurn" : "status.toPlay", {
        player,
        name,
      }),
    }),
    introduction: () => message("seat.twoPlayers"),
    ending: ({ snapshot }, name) => [snapshot.status !== "draw" && name !== "" && message("end.named", { name })],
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
    ending(view) {
      const [level, next] = [view.level, nextLevel(view)].map((each) => each && message(`level.${each}`));
      return level && next
        ? [message("end.beat", { level }), message("end.readyFor", { next })]
        : [whoWon(view, message("end.computerWon"))];
    },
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

  // A live game that is over, and saved. In a room, `live/` has its own words.
  live: {
    enteredAs: "remote",
    turn: ({ snapshot }) => ({ headline: message("status.toPlay", { player: snapshot.turn }) }),
    introduction: ({ side }) => message("seat.byLink", { player: side }),
    ending: (view) => [whoWon(view, message("end.friendWon"))],
    title: message("score.friend"),
  },
};

/**
 * The two seats as they are shown, in the score's order.
 * @param {Pick<Play, "view" | "names" | "table">} play
 */
export function describeSeats({ view, names, table }) {
  const { snapshot, side, opponent, level } = view;
  const { title } = SEATS[opponent];
  const [first, ties, second] = table.library.score(view.score);
  const seats = [side, other(side)].map((player, index) => ({
    player,
    name:
      names[index] ||
      (title && (index === 0 ? message("score.you") : title)) ||
      message(player === "X" ? "seat.playerX" : "seat.playerO"),
    level: index === 1 && level ? message(`level.${level}`) : undefined,
    wins: index === 0 ? first : second,
    isLit: player === (snapshot.status === "playing" ? snapshot.turn : snapshot.status),
  }));
  return { seats, ties };
}
