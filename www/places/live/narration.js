// What there is to say about a room.

/** @import { Score, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Message } from "../../pkg/tictactoe.js" */
/** @import { Live } from "./live.js" */
import { describeEnding, other, situation, unseen } from "../../app/narration.js";
import { describeGame } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { playerName } from "../play/narration.js";
import { inWords } from "./clocks.js";
import { playersOf } from "./keeping.js";

/** @type {(left: import("./clocks.js").Duration, locale: string) => string} as in "4:05" or "2d 3h" */
const clockFace = (left, locale) =>
  "day" in left ? inWords(left, locale, "narrow").join(" ") : `${left.minute}:${`${left.second}`.padStart(2, "0")}`;

/** The players see the score between the two of them, and a watcher that of this room. @type {(live: Live) => Score} */
export function scoreOf(live) {
  const { clocks, app } = live;
  const { now, latest, problem } = live.facts;
  const { snapshot } = latest;
  const { side } = now.game;
  const [first, ties, second] =
    now.role && now.second
      ? app.saves.scores.of(snapshot.variant, playersOf(live))
      : [now.first.wins, now.ties, now.second?.wins ?? 0];
  const seats = [side, other(side)].map((player, index) => {
    const sitter = [now.first, now.second][index];
    const isOwn = now.role !== null && index === 0;
    const usual = now.role ? message(isOwn ? "score.you" : "score.friend") : playerName(player);
    const clock = clocks.read(index);
    const time = clock && clockFace(clock.left, app.services.language.locale);
    // Cut off, a page knows only that of itself.
    const isKnown = isOwn === (problem !== undefined) && sitter;
    const presence = isKnown && message(sitter.online && !isOwn ? "live.online" : "live.offline");
    const note = time
      ? message(presence ? "live.timeAndPresence" : "live.time", { time, presence: presence || "" })
      : presence;
    return {
      player,
      name: sitter ? sitter.name || usual : message("live.freeSeat"),
      note: note || undefined,
      wins: index === 0 ? first : second,
      clock: clock && /** @type {"own" | "other"} */ (isOwn && !problem ? "own" : "other"),
      isShortOfTime: clock?.isLow && !live.isOver,
      isLit: now.second !== null && player === (snapshot.status === "playing" ? snapshot.turn : snapshot.status),
    };
  });
  return { seats, ties };
}

/** @type {(live: Live) => Message[]} */
export function readClocks(live) {
  const readings = scoreOf(live).seats.flatMap(({ name }, index) => {
    const clock = live.clocks.read(index);
    return clock ? message("live.reading", { name, time: inWords(clock.left, live.app.services.language.locale) }) : [];
  });
  return readings.length > 0 ? readings : [message("live.noClock")];
}

/** @type {(live: Live) => Optional[]} what is played here, and how */
export function termsOf({ app, facts: { now, latest } }) {
  const { role, second, control } = now;
  const { side } = now.game;
  const game = nameOf(latest);
  let terms = message("live.untimedGame", { game });
  if (control && "days" in control)
    terms = message("live.slowGame", { game, time: inWords({ day: control.days }, app.services.language.locale) });
  else if (control) terms = message("live.timedGame", { game, ...control });
  return [
    terms,
    role ? message("seat.byLink", { player: side }) : !second && message("live.wouldBe", { player: other(side) }),
  ];
}

/** @type {(live: Live, hasNews: boolean) => Status} */
export function describeRoom(live, hasNews) {
  const { now, latest, problem, question, unacknowledged } = live.facts;
  if (problem?.isFinal) return { headline: message("live.cutOff"), details: [problem.reason] };
  const clockRuns =
    now.running && !problem?.reason && message(unacknowledged ? "live.runsUntilSent" : "live.clockRuns");
  if (problem) {
    const kept = unacknowledged
      ? message("live.moveWaits", { cell: unacknowledged.cell })
      : live.secret.isKept && message("live.kept");
    return {
      headline: message("live.reconnecting"),
      details: [problem.reason, kept, clockRuns],
      busy: true,
    };
  }
  if (live.position !== latest) return { headline: message("live.lookingBack"), details: [] };
  if (question === "resign") return { headline: message("live.reallyResign"), details: [message("live.yesOrNo")] };
  if (question)
    return {
      headline: message("live.reallyLeave"),
      details: [now.control && message("live.clockGoesOn"), message("live.yesOrNo")],
    };
  if (unacknowledged?.isSlow)
    return { headline: message("live.sending", { cell: unacknowledged.cell }), details: [clockRuns], busy: true };
  if (!now.second) {
    const { name } = now.first;
    const headline = now.role
      ? message("live.waiting")
      : message(name ? "live.namedInvites" : "live.invited", { name });
    const warning = !live.secret.isKept && message("live.noStorage");
    const terms = termsOf(live).map(now.role || warning ? unseen : (each) => each);
    const next = now.role
      ? !hasNews && message("live.toJoin")
      : message(live.ownName.text ? "live.joinAs" : "live.joinFirst", { name: live.ownName.text });
    return { headline, details: [...terms, (!hasNews || live.ownName.text !== "") && next, warning] };
  }

  const { snapshot } = latest;
  const { side } = now.game;
  const { status, turn } = snapshot;
  const { name, online } = (status === "playing" ? turn : status) === side ? now.first : now.second;
  const isAway = now.role ? !now.second.online : !online && !live.isOver;
  const away = isAway && (now.role ? message("live.friendAway") : message("live.playerAway", { player: turn }));
  const offer = describeOffer(live);
  if (status !== "playing") {
    const theirs = name ? message("end.named", { name }) : now.role && message("end.friendWon");
    const winner = status !== "draw" && (now.role && status === side ? message("end.youWon") : theirs);
    return describeEnding(latest, [offer || away], { winner });
  }
  if (now.asked) return { headline: message("live.takeBack"), details: [offer] };
  const nameless = now.role ? "status.friendsTurn" : "status.toPlay";
  const headline = live.isOwnTurn
    ? message("status.yourTurn")
    : message(name ? "status.namedTurn" : nameless, { name, player: turn });
  return { headline, details: [live.isOwnTurn && situation(snapshot), offer, away], player: turn };
}

/** @type {(live: Live) => Optional} */
export function describeOffer({
  facts: {
    now: { asked, offered },
    latest,
  },
}) {
  const offer = asked ?? offered;
  if (!offer) return undefined;
  if (offer.declined) return message("live.declined");
  if (offer.rematch === null)
    return message(offered ? "live.takebackAsked" : "live.asksTakeback", { cells: offer.cells });
  if (offer.rematch === latest.rematch) return message(offered ? "live.rematchOffered" : "live.offersRematch");
  const name = nameOf(rules.positionAt(offer.rematch));
  return message(offered ? "live.gameOffered" : "live.offersGame", { game: name });
}

/** @type {(position: import("../../pkg/tictactoe.js").Position) => import("../../pkg/tictactoe.js").Message} its game's, and whether it has a fair start */
function nameOf({ snapshot, rematch }) {
  const { name } = describeGame(snapshot);
  return rematch === snapshot.variant ? name : message("fair.game", { game: name });
}
