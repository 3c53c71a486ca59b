// Games that go out, as links and records.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { View } from "../pkg/tictactoe.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { other } from "./narration.js";

/** @param {View} view */
function contents({ snapshot: { moves, undone } }) {
  const [played, count] = [moves.length, moves.length + undone.length];
  if (played === 0) return message("copy.holdsNothing");
  return message(played < count ? "copy.holdsPart" : "copy.holdsAll", { played, count });
}

/** @type {(table: Table, text: string, copied: Id, byHand: Id, details: Optional[]) => Promise<void>} */
export async function copy(table, text, copied, byHand, details) {
  if (await table.services.copy(text)) table.tell(message(copied), ...details);
  else table.status = { headline: message(byHand), details: [details[0]], text };
  table.update();
}

/** @type {(table: Table, how: "copy" | "share", url: string, details: Optional[]) => Promise<void>} */
export async function offerLink(table, how, url, details) {
  if (how === "copy" || !(await table.services.share(url)))
    return copy(table, url, "link.copied", "link.copyByHand", details);
  table.tell(message("link.shared"), ...details);
  table.update();
}

/** @type {(table: Table, how: "copy" | "share", why?: Optional) => Promise<void>} */
export function sendLink(table, how, why) {
  const { play, services } = table;
  if (table.mode === play) play.keep(rules.send(play.game.text, services.now()));
  const { view } = table.mode;
  const { turn, status } = view.snapshot;
  const isForFriend =
    table.mode === table.play && status === "playing" && (view.mover === "remote" || view.opponent === "here");
  const details = [
    why || contents(view),
    isForFriend && message("link.forFriend", { player: other(turn), other: turn }),
  ];
  return offerLink(table, how, services.address + view.link, details);
}

/** @type {Handlers} */
export const SENDING_COMMANDS = {
  link: (table) => sendLink(table, "copy"),
  share: (table) => sendLink(table, "share"),
  record(table) {
    const { view } = table.mode;
    return copy(table, view.record, "record.copied", "record.copyByHand", [contents(view), message("record.advice")]);
  },
};
