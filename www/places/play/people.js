// What a seat's sheet does with people. Each command is about the seat whose sheet is open.

import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
/** @import { Context } from "../../app/commands.js" */
/** @import { Play } from "./play.js" */
import { isElsewhere } from "../../saves/people.js";
import { levelFor, seatComputer, seatPerson } from "./seating.js";

/** @param {Context<Play>} context */
function seatIn({ app, place }) {
  const index = app.stack.sheet?.argument === "1" ? 1 : 0;
  return { index, seat: place.match.seats[index], people: app.saves.people };
}

/** @type {(context: Context<Play>) => string | undefined} the argument as a name, unless it is refused */
function nameIn({ app, argument }) {
  const cleaned = rules.cleanName(argument);
  if ("name" in cleaned && /[\p{L}\p{N}\p{P}\p{S}]/u.test(cleaned.name)) return cleaned.name;
  app.note("refusal" in cleaned ? cleaned.refusal : message("players.noName"));
}

/** For a friend elsewhere, this says who they are, and their games are then that person's. @param {Context<Play>} context */
export function choose(context) {
  const { app, place, argument: id } = context;
  const { index, seat, people } = seatIn(context);
  const { seats } = place.match;
  if (seats.some(isElsewhere) && people.areSame(seats[1 - index].id, id))
    return app.note(message("players.taken", { name: people.nameOf(id) }));
  if (isElsewhere(seat) && !people.areSame(seat.id, id))
    return app.note(message("players.joined", { name: people.nameOf(id) }), people.join(id, seat.id));
  app.stack.showSheet(undefined);
  seatPerson(place, index, id);
}

/** Someone who has no name yet takes this one, with their score. A named person makes way for whoever has it. @param {Context<Play>} context */
export function name(context) {
  const { app } = context;
  const { seat, people } = seatIn(context);
  const wanted = nameIn(context);
  if (!wanted) return;
  const known = people.called(wanted);
  if (known) return choose({ ...context, argument: known });
  const isUnnamed =
    seat.kind !== "computer" && !people.nameOf(seat.id) && (isElsewhere(seat) || !people.isForgotten(seat.id));
  const id = isUnnamed ? seat.id : app.saves.newId();
  people.rename(id, wanted);
  choose({ ...context, argument: id });
}

/** @param {Context<Play>} context */
export function rename(context) {
  const { app } = context;
  const { seat, people } = seatIn(context);
  const wanted = nameIn(context);
  if (!wanted) return;
  if (!people.areSame(people.called(wanted) ?? seat.id, seat.id))
    return app.note(message("players.taken", { name: wanted }));
  app.note(message("players.renamed", { old: people.nameOf(seat.id), name: wanted }), people.rename(seat.id, wanted));
}

/** @param {Context<Play>} context */
export function forget(context) {
  const { app, place } = context;
  const { index, seat, people } = seatIn(context);
  const [name, pair] = [people.nameOf(seat.id), people.pair];
  const remember = people.forget(seat.id);
  const [first, second] = pair.map((id) => (people.isForgotten(id) ? app.saves.newId() : id));
  people.setPair(first, second);
  // A game with moves keeps its players, now without the name.
  const isReplaced = seat.kind === "here" && !place.match.isPlayed;
  if (isReplaced) seatPerson(place, index, app.saves.newId());
  app.note(message("players.forgotten", { name }), () => {
    remember();
    if (isReplaced) seatPerson(place, index, seat.id);
    people.setPair(pair[0], pair[1]);
  });
}

/** @param {Context<Play>} context */
export function resetScore({ app, place: { match } }) {
  app.note(
    message("players.wasReset"),
    app.saves.scores.reset(
      match.variant,
      match.seats.map(({ id }) => id),
    ),
  );
}

/** @param {Context<Play>} context */
export function chooseLevel(context) {
  const { app, place, argument } = context;
  const { index } = seatIn(context);
  app.stack.showSheet(undefined);
  seatComputer(place, levelFor(place, place.match.variant, argument), index);
}
