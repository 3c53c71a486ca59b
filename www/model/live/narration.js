// What there is to say about a room.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Message, RoomState, View } from "../../pkg/tictactoe.js" */
/** @import { Home, Status } from "../table.js" */
/** @import { Live } from "./live.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { describeGame } from "../games.js";
import { describeEnding, lastMove, other, situation, unseen } from "../narration.js";
import { SEATS } from "../seats.js";

/** @type {(live: Live) => Home["seats"]} */
export function seatsOf({ now, latest, clocks, problem }) {
  const { snapshot, side } = latest;
  const seats = [side, other(side)].map((player, index) => {
    const sitter = [now.first, now.second][index];
    const isOwn = now.role !== null && index === 0;
    const usual = now.role ? (isOwn ? "score.you" : "score.friend") : player === "X" ? "seat.playerX" : "seat.playerO";
    const clock = clocks.read(index);
    const time = clock && `${clock.minutes}:${`${clock.seconds}`.padStart(2, "0")}`;
    // Cut off, a page knows only that of itself.
    const isKnown = isOwn === (problem !== undefined) && sitter;
    const presence = isKnown && message(sitter.online && !isOwn ? "live.online" : "live.offline");
    const note = time
      ? message(presence ? "live.timeAndPresence" : "live.time", { time, presence: presence || "" })
      : presence;
    return {
      player,
      name: sitter ? sitter.name || message(usual) : message("live.freeSeat"),
      note: note || undefined,
      wins: sitter?.wins ?? 0,
      isLit: now.second !== null && player === (snapshot.status === "playing" ? snapshot.turn : snapshot.status),
    };
  });
  return { seats, ties: now.ties };
}

/** @type {(live: Live) => Message[]} */
export function readClocks(live) {
  const readings = seatsOf(live).seats.flatMap(({ name }, index) => {
    const clock = live.clocks.read(index);
    if (!clock) return [];
    const [minutes, seconds] = [
      message("live.minutes", { count: clock.minutes }),
      message("live.seconds", { count: clock.seconds }),
    ];
    return [
      message("live.reading", {
        name,
        time: clock.minutes === 0 ? seconds : clock.seconds === 0 ? minutes : [minutes, seconds],
      }),
    ];
  });
  return readings.length > 0 ? readings : [message("live.noClock")];
}

/** @type {(live: Live) => Optional[]} what is played here, and how */
export function termsOf({ now: { role, second, control }, latest: { snapshot, side } }) {
  const game = describeGame(snapshot).name;
  return [
    control ? message("live.timedGame", { game, ...control }) : message("live.untimedGame", { game }),
    role ? message("seat.byLink", { player: side }) : !second && message("live.wouldBe", { player: other(side) }),
  ];
}

/** @type {(live: Live, news: Optional[]) => Status} */
export function describeRoom(live, news) {
  const { now, latest, view, problem, unacknowledged } = live;
  if (problem?.isFinal) return { headline: message("live.cutOff"), details: [problem.reason, ...news] };
  if (problem) {
    const kept = unacknowledged ? message("live.moveWaits", { cell: unacknowledged.cell }) : message("live.kept");
    const details = [...news, problem.reason, kept, now.running && !problem.reason && message("live.clockRuns")];
    return { headline: message("live.reconnecting"), details, busy: true };
  }
  if (view !== latest) return { headline: message("live.lookingBack"), details: news };
  if (live.isResigning) return { headline: message("live.reallyResign"), details: [...news, message("live.yesOrNo")] };
  if (!now.second) {
    const { name } = now.first;
    const headline = now.role
      ? message("live.waiting")
      : message(name ? "live.namedInvites" : "live.invited", { name });
    const advice = news.some(Boolean) ? news : [message(now.role ? "live.toJoin" : "live.joinFirst")];
    const warning = !live.secret.isKept && message("live.noStorage");
    return {
      headline,
      details: [...termsOf(live).map(now.role || warning ? unseen : (each) => each), ...advice, warning],
    };
  }

  const { snapshot, side } = latest;
  const { status, turn } = snapshot;
  const { name, online } = (status === "playing" ? turn : status) === side ? now.first : now.second;
  const isAway = now.role ? !now.second.online : !online && !live.isOver;
  const away = isAway && (now.role ? message("live.friendAway") : message("live.playerAway", { player: turn }));
  const offer = describeOffer(live);
  if (status !== "playing") {
    const { ending } = SEATS[name && status !== side ? "here" : latest.opponent];
    return describeEnding(latest, news, [...ending(latest, name), offer || away]);
  }
  if (now.asked) return { headline: message("live.takeBack"), details: [...news, offer] };
  if (now.mayClaim && !live.isWaiting)
    return { headline: message("live.friendGone"), details: [...news, message("live.mayClaim")] };
  const nameless = now.role ? "status.friendsTurn" : "status.toPlay";
  const headline = live.isOwnTurn
    ? message("status.yourTurn")
    : message(name ? "status.namedTurn" : nameless, { name, player: turn });
  return { headline, details: [...news, live.isOwnTurn && situation(snapshot), offer, away], player: turn };
}

/** @type {(live: Live) => Optional} */
function describeOffer({ now: { asked, offered }, game, latest }) {
  const offer = asked ?? offered;
  if (!offer) return undefined;
  if (offer.declined) return message("live.declined");
  if (offer.rematch === null) return message(offered ? "live.takebackAsked" : "live.asksTakeback");
  if (offer.rematch === latest.snapshot.variant) return message(offered ? "live.rematchOffered" : "live.offersRematch");
  const next = rules.next(game.text, offer.rematch, "next", 0);
  if ("refusal" in next) return next.refusal;
  const { name } = describeGame(rules.view(next.text).snapshot);
  return message(offered ? "live.gameOffered" : "live.offersGame", { game: name });
}

/**
 * @param {Live} live
 * @param {RoomState} before
 * @param {View} seen what was on the board
 * @param {boolean} wasLost whether one's own move turned out not to be played
 * @returns {Optional[]}
 */
export function newsOf(live, before, seen, wasLost) {
  const { now, latest } = live;
  const [moves, earlier] = [latest.snapshot.moves, seen.snapshot.moves];
  const isNewGame = seen.snapshot.status !== "playing" && latest.snapshot.status === "playing" && !wasLost;
  const hasNewTerms =
    seen.side !== latest.side ||
    seen.snapshot.variant !== latest.snapshot.variant ||
    JSON.stringify(now.control) !== JSON.stringify(before.control);

  if (now.second && !before.second)
    return [now.role === "host" && message("live.joined"), ...(now.role ? termsOf(live) : [message("live.watching")])];
  if (isNewGame || hasNewTerms)
    return now.second ? [...termsOf(live), moves.length > 0 && lastMove(latest.snapshot)] : [];
  if (wasLost) return [message("live.moveLost"), !latest.forfeit && lastMove(latest.snapshot)];
  if (moves.length < earlier.length && moves.every((cell, index) => cell === earlier[index]))
    return [message("move.tookBack", { cells: earlier.slice(moves.length) })];
  const wasAsked = before.asked !== null || before.offered?.declined === false;
  const hasLapsed = wasAsked && now.position !== before.position && !live.isOver;
  if (seen.record !== latest.record || hasLapsed)
    return [lastMove(latest.snapshot), hasLapsed && message("live.lapsed")];
  return [now.role && now.second?.online && before.second?.online === false && message("live.friendBack")];
}
