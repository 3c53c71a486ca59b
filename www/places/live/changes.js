// What a player is told and shown when the server sends a new state of the room.

/** @import { Place } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Live } from "./live.js" */
import { headline, lastMove, momentOf } from "../../app/narration.js";
import { message } from "../../languages/language.js";
import { describeOffer, termsOf } from "./narration.js";

/** @typedef {Live["facts"]} Facts */

/** @type {(live: Live, before: Facts, first: Optional) => void} `first` is news to tell before the rest */
export function showChange(live, before, first) {
  const { app } = live;
  const { now, latest, unacknowledged } = live.facts;
  const { snapshot, record } = latest;
  const hasEnded = snapshot.status !== before.latest.snapshot.status;
  if (app.top !== live && !live.isPlaying) {
    // Only a game to play takes the board back from the coach. Anything else is just told.
    if (now.asked && !before.now.asked) app.announce(describeOffer(live));
    else if (hasEnded) app.announce(headline(snapshot));
    return;
  }
  if (app.top !== live) {
    app.stack.returnTo(live);
    app.cancel();
  }

  const sent = unacknowledged ? undefined : before.unacknowledged;
  const wasLost = sent !== undefined && snapshot.moves[before.latest.movers.length - 1] !== sent.cell;
  const hasBegun = before.now.second === null && now.second !== null;
  const hasChanged = hasEnded || record !== before.latest.record;
  // The room's sheet stays when a friend joins, since the host may be choosing a clock in it.
  const closesSheet = hasBegun
    ? app.stack.sheet?.id !== "room"
    : hasChanged && live.isOwnTurn && snapshot.moves.length > 0;
  if (closesSheet && !live.ownName.isBeingTyped) app.stack.showSheet(undefined);
  if ((hasBegun || hasChanged) && !wasLost) app.celebrate(momentOf(latest, now.role ? now.game.side : undefined));
  const news = [before.problem && message("live.back"), first, ...newsOf(live, before, wasLost)];
  const hasOffer = JSON.stringify([now.asked, now.offered]) !== JSON.stringify([before.now.asked, before.now.offered]);
  if (news.some(Boolean) || hasEnded || hasOffer || now.second?.online !== before.now.second?.online)
    app.announce(...news);
}

/** @type {(live: Live, before: Facts, wasLost: boolean) => Optional[]} `wasLost` if one's own move was not played */
function newsOf(live, { now: before, latest: seen }, wasLost) {
  const { now, latest } = live.facts;
  const [moves, earlier] = [latest.snapshot.moves, seen.snapshot.moves];
  const isNewGame = seen.snapshot.status !== "playing" && latest.snapshot.status === "playing" && !wasLost;
  const hasNewTerms =
    before.game.side !== now.game.side ||
    seen.rematch !== latest.rematch ||
    JSON.stringify(now.control) !== JSON.stringify(before.control);

  if (now.position < before.position) return [message("live.restored"), moves.length > 0 && lastMove(latest)];
  if (now.second && !before.second)
    return [now.role === "host" && message("live.joined"), ...(now.role ? termsOf(live) : [message("live.watching")])];
  if (isNewGame || hasNewTerms) return now.second ? [...termsOf(live), moves.length > 0 && lastMove(latest)] : [];
  if (wasLost) return [message("live.moveLost"), !latest.forfeit && lastMove(latest)];
  if (moves.length < earlier.length && moves.every((cell, index) => cell === earlier[index]))
    return [message("move.tookBack", { cells: earlier.slice(moves.length) })];
  const wasAsked = before.asked !== null || before.offered?.declined === false;
  const hasLapsed = wasAsked && now.position !== before.position && !live.isOver;
  if (seen.record !== latest.record || hasLapsed) return [lastMove(latest), hasLapsed && message("live.lapsed")];
  if (wasAsked && !now.asked && !now.offered && now.position === before.position) return [message("live.withdrawn")];
  return [now.role && now.second?.online && before.second?.online === false && message("live.friendBack")];
}

/** @type {(live: Live, before: Facts) => Place["title"]} for a player whose tab is out of sight */
export function titleFor({ now, isOver }, before) {
  if (!now.role || !now.second) return undefined;
  if (isOver && before.latest.snapshot.status === "playing") return "title.over";
  if (now.second.online === before.now.second?.online) return undefined;
  return now.second.online ? "title.friendHere" : "title.friendGone";
}
