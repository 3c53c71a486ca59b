// What there is to say about a match and its players.

/** @import { Score, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Level, Match, Message, Player } from "../../pkg/tictactoe.js" */
/** @import { People } from "../../saves/people.js" */
/** @import { MatchPlace } from "./match-place.js" */
import { describeEnding, situation, unseen } from "../../app/narration.js";
import { describeGame, levelOf } from "../../app/variants.js";
import { message } from "../../languages/language.js";

/** @param {Level} level */
export const levelName = (level) => message(`level.${level}`);

/** @param {Player} mark */
export const playerName = (mark) => message(mark === "X" ? "seat.playerX" : "seat.playerO");

/** @type {(place: MatchPlace) => Message} who is playing */
export function introduction({ match, opponent }) {
  const [player, level] = [match.seats[0].mark, levelOf(opponent.id)];
  if (level) return message("seat.computer", { player, level: levelName(level) });
  return opponent.kind === "here" ? message("seat.twoPlayers") : message("seat.byLink", { player });
}

/** @type {(place: MatchPlace, hasNews: boolean) => Status} */
export function describeMatch(place, hasNews) {
  const { position, view, mover, opponent, app } = place;
  const { snapshot } = position;
  const { status, turn: player, moves, undone } = snapshot;
  if (status !== "playing") {
    const send = mover.kind === "link" && message("link.sendEnding");
    return describeEnding(position, [send, !app.services.isEmbedded && view.scoreNote], {
      winner: whoWon(place, !view.scoreNote),
    });
  }
  if (place.isThinking) return { headline: message("status.thinking", { player }), details: [], player, busy: true };

  const { people } = app.saves;
  const name = people.nameOf(mover.id);
  const named = name && message("status.namedTurn", { name });
  const toPlay = message("status.toPlay", { player });
  if (mover.kind === "computer")
    return { headline: toPlay, details: [situation(snapshot), message("move.redoShows")], player };
  if (mover.kind === "link") {
    const advice = undone.length === 0 && message(moves.length > 0 ? "link.send" : "link.sendFirst");
    return { headline: named || message("status.friendsTurn"), details: [situation(snapshot), advice], player };
  }
  const headline = mover.kind === "here" && opponent.kind !== "here" ? message("status.yourTurn") : named || toPlay;
  if (moves.length > 0 || hasNews) return { headline, details: [situation(snapshot)], player };
  if (position.record !== "classic" || app.services.isEmbedded)
    return { headline, details: [describeGame(snapshot).rules], player };
  // The exercise's greeting is for players with no names.
  if (place.match.seats.some(({ id }) => people.nameOf(id)))
    return { headline, details: [message("refusal.pointer")], player };
  return {
    headline: message("status.greeting"),
    details: [message("status.instruction"), unseen(message("status.xStarts"))],
  };
}

/** @type {(place: MatchPlace, isCounted: boolean) => Optional} unless the winner is only Player X or Player O */
export function whoWon({ position, view, match, opponent, app }, isCounted) {
  const { status } = position.snapshot;
  if (status === "draw") return undefined;
  const [winner, level] = [view.players["XO".indexOf(status)], levelOf(opponent.id)];
  const name = app.saves.people.nameOf(winner);
  if (level && status === match.seats[0].mark && isCounted) return message("end.beat", { level: levelName(level) });
  if (levelOf(winner)) return message("end.computerWon");
  if (opponent.kind !== "here" && winner === match.seats[0].id) return message("end.youWon");
  if (name) return message("end.named", { name });
  return opponent.kind !== "here" && winner === opponent.id && message("end.friendWon");
}

/** @type {(place: MatchPlace) => Score} */
export function scoreOf({ match, position: { snapshot }, opponent, app: { saves } }) {
  const [first, ties, second] = saves.isLoaded
    ? saves.scores.of(
        match.variant,
        match.seats.map(({ id }) => id),
      )
    : [];
  const seats = match.seats.map(({ id, kind, mark }, index) => {
    const level = levelOf(id);
    const unnamed =
      opponent.kind === "here" ? playerName(mark) : message(kind === "here" ? "score.you" : "score.friend");
    return {
      player: mark,
      name: level ? message("score.computer") : saves.people.nameOf(id) || unnamed,
      level: level && levelName(level),
      wins: index === 0 ? first : second,
      isLit: mark === (snapshot.status === "playing" ? snapshot.turn : snapshot.status),
    };
  });
  return { seats, ties };
}

/** @type {(match: Match, people: People) => Message} for Your games: who played, and how it ended */
export function titleOf({ players: authors, counted, seats: [first, second], status }, people) {
  const seated = first.mark === "X" ? [first.id, second.id] : [second.id, first.id];
  // Nobody here played a game that arrived finished.
  const players = counted ?? (authors.includes("") ? authors : seated);
  const [x, o] = players.map((id, index) => {
    const level = levelOf(id);
    const unnamed =
      second.kind !== "here" && id === second.id ? message("score.friend") : playerName(index === 0 ? "X" : "O");
    return level ? levelName(level) : people.nameOf(id) || unnamed;
  });
  // Someone with no name who plays the computer or a friend is "you".
  const own = second.kind !== "here" && !people.nameOf(first.id) ? "XO"[players.indexOf(first.id)] : undefined;
  const [winner, loser] = status === "O" ? [o, x] : [x, o];
  if (!own)
    return message(status === "playing" ? "games.between" : status === "draw" ? "games.tied" : "games.beat", {
      one: winner,
      other: loser,
    });
  const id =
    status === "playing"
      ? "games.against"
      : status === "draw"
        ? "games.youTied"
        : status === own
          ? "games.youBeat"
          : "games.beatYou";
  return message(id, { other: own === "X" ? o : x });
}
