// Games that come in and go out, as links and records.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Arrived, View } from "../pkg/tictactoe.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { describeGame } from "./games.js";
import { lastMove, other } from "./narration.js";
import { SEATS } from "./seats.js";

/**
 * @param {Table} table
 * @param {string} text
 * @param {"typed" | "address" | "afresh"} source "afresh" makes a new game, whatever is already here
 */
export function openGame(table, text, source) {
  const { library, play, services } = table;
  play.follow();
  const saved = source === "afresh" ? "" : library.games.map((game) => game.text).join("|");
  const arrived = rules.receive(text, saved, services.newId(), services.now());
  if ("refusal" in arrived) {
    return source === "address" ? table.tell(message("link.faulty"), arrived.refusal) : table.refuse(arrived.refusal);
  }
  play.switchTo(arrived.game, (view) => describeArrival(view, arrived, source === "address"));
  if (arrived.news > 0) play.markMoment();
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

/** @param {View} view */
function contents({ snapshot: { moves, undone } }) {
  const [played, count] = [moves.length, moves.length + undone.length];
  if (played === 0) return message("copy.holdsNothing");
  return message(played < count ? "copy.holdsPart" : "copy.holdsAll", { played, count });
}

/** @type {(table: Table, text: string, copied: Id, byHand: Id, details: Optional[]) => Promise<void>} */
async function copy(table, text, copied, byHand, details) {
  if (await table.services.copy(text)) table.tell(message(copied), ...details);
  else table.status = { headline: message(byHand), details: [details[0]], text };
  table.update();
}

/** @type {(table: Table, how: "copy" | "share") => Promise<void>} */
export async function sendLink(table, how) {
  const { play, services } = table;
  if (table.mode === play) play.keep(rules.send(play.game.text, services.now()));
  const { view } = table.mode;
  const { turn, status } = view.snapshot;
  const url = services.address + view.link;
  const isForFriend =
    table.mode === table.play && status === "playing" && (view.mover === "remote" || view.opponent === "here");
  const details = [contents(view), isForFriend && message("link.forFriend", { player: other(turn), other: turn })];
  if (how === "copy" || !(await table.services.share(url)))
    return copy(table, url, "link.copied", "link.copyByHand", details);
  table.tell(message("link.shared"), ...details);
  table.update();
}

/** @param {Table} table */
export function sendRecord(table) {
  const { view } = table.mode;
  return copy(table, view.record, "record.copied", "record.copyByHand", [contents(view), message("record.advice")]);
}
