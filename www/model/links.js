// What comes in: links, records and invitations.

import { roomIn } from "../fragments.js";
/** @import { Optional } from "../languages/language.js" */
/** @import { Arrived, Message, View } from "../pkg/tictactoe.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { Doorway } from "./doorway.js";
import { describeGame } from "./games.js";
import { lastMove, momentOf } from "./narration.js";
import { SEATS } from "./seats.js";

/**
 * @param {Table} table
 * @param {string} text
 * @param {"typed" | "address" | "afresh"} source "afresh" makes a new game, whatever is already here
 * @returns {unknown} false if it was refused
 */
export function openGame(table, text, source) {
  const { library, play, services } = table;
  const room = roomIn(text);
  if (room) {
    table.sit(room === table.home.room ? table.home : new Doorway(table, room));
    return table.announce();
  }
  play.follow();
  const saved = source === "afresh" ? "" : library.games.map((game) => game.text).join("|");
  const arrived = rules.receive(text, saved, services.newId(), services.now());
  if ("refusal" in arrived) {
    // The first wasm reads only the plain form, and this may be another.
    const cause = /** @type {Message | undefined} */ (arrived.refusal.args.cause);
    if (source === "typed" && cause?.id === "refusal.notACoordinate") return table.run("import", text);
    return source === "address" ? table.tell(message("link.faulty"), arrived.refusal) : table.refuse(arrived.refusal);
  }
  play.switchTo(arrived.game, (view) => describeArrival(view, arrived, source === "address"));
  if (arrived.news > 0) table.moment = momentOf(play.view);
  if (arrived.relation === "behind" || arrived.relation === "same") play.outdated = text;
}

/** @type {(view: View, arrived: Arrived, isLink: boolean) => Optional[]} */
function describeArrival(view, { relation, news }, isLink) {
  const { snapshot, opponent, mover, awaited } = view;
  if (snapshot.moves.length === 0) return isLink ? [message("link.empty")] : [];
  const isToAnswer = opponent === "remote" && mover === "here" && awaited;
  return [
    relation === null && message("link.opened", { game: describeGame(snapshot).name, count: snapshot.moves.length }),
    relation === "same" && message("link.same"),
    relation === "behind" && message("link.movedOn"),
    news > 1 && opponent === "remote" && message("link.adds", { count: news }),
    lastMove(snapshot),
    isToAnswer && SEATS.remote.introduction(view),
    isToAnswer && message("link.moveThenSend"),
  ];
}
