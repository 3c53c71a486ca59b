// A room's place among the saves: who its players are here, its finished games, and how the present one stands.

/** @import { Seats } from "../play/seating.js" */
/** @import { Live } from "./live.js" */
import * as rules from "../../pkg/extras.js";
import { isPersonId, standInFor } from "../../saves/people.js";
import { against } from "../play/seating.js";
import { visitsIn } from "./saved.js";

/** @type {(live: Live) => [own: string, friend: string]} a room from before people had ids knows neither */
export function playersOf({ app, room, facts: { now } }) {
  const own = now.role && isPersonId(now.first.person) ? now.first.person : app.play.seats[0].id;
  const theirs = now.second?.person ?? "";
  return [own, isPersonId(theirs) && !app.saves.people.areSame(theirs, own) ? theirs : standInFor(room)];
}

/** @type {(live: Live) => Seats} */
export function seatsIn(live) {
  const [own, friend] = playersOf(live);
  return against(own, live.facts.now.game.side, "live", friend);
}

/** @param {Live} live */
export function keep(live) {
  const { saves } = live.app;
  const { role, second, game } = live.facts.now;
  const [, friend] = playersOf(live);
  if (role === null) return;
  // A name that was given here stands over the one that the friend gives.
  if (second?.name && !saves.people.nameOf(friend) && !saves.people.isForgotten(friend))
    saves.people.rename(friend, saves.people.freeName(second.name));
  if (live.isOver && !saves.game(game.id))
    saves.keep("game", rules.liveMatch(game.id, game.record, ...seatsIn(live), game.forfeit, saves.now()));
  const state = !second ? "invited" : live.isOwnTurn ? "yours" : "waiting";
  visitsIn(saves).set(live.room, live.isOver ? null : { state, record: live.facts.latest.record, friend });
  saves.setRemoved(`room/${live.room}`, false);
}
