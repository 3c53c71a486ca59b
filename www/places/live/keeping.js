// A room's place among the saves: who its players are here, its finished games, and how the present one stands.

/** @import { App } from "../../app/app.js" */
/** @import { RoomState } from "../../pkg/tictactoe.js" */
/** @import { Seats } from "../play/seating.js" */
/** @import { Visit } from "./saved.js" */
import * as rules from "../../pkg/extras.js";
import { isPersonId, standInFor } from "../../saves/people.js";
import { against } from "../play/seating.js";
import { visitsIn } from "./saved.js";

/** @typedef {{ app: App, room: string, now: RoomState }} Seen a room as the server last told of it */

const MINUTE = 60_000;

/** @param {RoomState} state */
export const positionOf = ({ game }) => rules.livePosition(game.record, game.forfeit);

/** @type {(seen: Seen) => [own: string, friend: string]} a room from before people had ids knows neither */
export function playersOf({ app, room, now }) {
  const own = now.role && isPersonId(now.first.person) ? now.first.person : app.play.seats[0].id;
  const theirs = now.second?.person ?? "";
  return [own, isPersonId(theirs) && !app.saves.people.areSame(theirs, own) ? theirs : standInFor(room)];
}

/** @type {(seen: Seen) => Seats} */
export function seatsIn(seen) {
  const [own, friend] = playersOf(seen);
  return against(own, seen.now.game.side, "live", friend);
}

/** @type {(seen: Seen, isAway?: boolean) => void} `isAway` if the player is not in the room */
export function keep(seen, isAway = false) {
  const { app, room, now } = seen;
  const { saves } = app;
  const { role, first, second, game, asked, offered, running } = now;
  if (role === null) return;
  const [, friend] = playersOf(seen);
  // A name that was given here stands over the one that the friend gives.
  if (second?.name && !saves.people.nameOf(friend) && !saves.people.isForgotten(friend))
    saves.people.rename(friend, saves.people.freeName(second.name));
  const { status, turn } = positionOf(now).snapshot;
  const [isOver, date] = [status !== "playing", game.date ?? saves.now()];
  const isUnseen = isAway && (!saves.game(game.id) || visitsIn(saves).get(room)?.state === "ended");
  if (isOver && !saves.game(game.id))
    saves.keep("game", rules.liveMatch(game.id, game.record, ...seatsIn(seen), game.forfeit, date));

  /** @type {Visit["state"]} */
  let state = turn === game.side ? "yours" : "waiting";
  if (!second) state = "invited";
  else if (asked) state = "asked";
  else if (isOver) state = offered?.declined === false ? "waiting" : isUnseen ? "ended" : "over";
  const left = running && (turn === game.side ? first : second)?.left;
  visitsIn(saves).set(room, {
    state,
    record: game.record,
    friend: second ? friend : undefined,
    finished: isOver ? game.id : undefined,
    date: game.date ?? undefined,
    // Rounded, so that reading a room again changes nothing.
    deadline: left ? toMinute(saves.now() + left) : undefined,
    keptUntil: toMinute(now.keptUntil),
  });
}

/** @param {number} date */
const toMinute = (date) => Math.floor(date / MINUTE) * MINUTE;

/** The server has no such room. An unfinished game stays listed, and keeps its secret. @type {(app: App, room: string) => void} */
export function keepExpired({ saves }, room) {
  const { record, friend, date, keptUntil, finished } = visitsIn(saves).get(room) ?? {};
  visitsIn(saves).set(room, record && !finished ? { state: "expired", record, friend, date, keptUntil } : null);
}
