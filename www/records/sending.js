// Games that go out, as links and records. Sending changes nothing here.

/** @import { App } from "../app/app.js" */
/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Position } from "../pkg/tictactoe.js" */
import { message } from "../languages/language.js";
import { linkOf } from "../places/play/links.js";

/** @param {Position} position */
function contents({ snapshot: { moves, undone } }) {
  const [played, count] = [moves.length, moves.length + undone.length];
  if (played === 0) return message("copy.holdsNothing");
  return message(played < count ? "copy.holdsPart" : "copy.holdsAll", { played, count });
}

/** @type {(app: App, text: string, copied: Id, byHand: Id, details: Optional[]) => Promise<void>} */
export async function copy(app, text, copied, byHand, details) {
  if (await app.services.copy(text)) app.tell(message(copied), ...details);
  else app.show({ headline: message(byHand), details: [details[0]], text });
  app.update();
}

/** @type {(app: App, how: "copy" | "share", url: string, details: Optional[]) => Promise<void>} */
export async function offerLink(app, how, url, details) {
  const outcome = how === "share" ? await app.services.share(url) : "unavailable";
  if (outcome === "unavailable") return copy(app, url, "link.copied", "link.copyByHand", details);
  if (outcome === "shared") app.tell(message("link.shared"), ...details);
  app.update();
}

/** @type {(app: App, how: "copy" | "share", why?: string) => Promise<void>} `why` is the id of a reason to give */
export function sendLink(app, how, why) {
  const { top, play } = app;
  const { mark } = play.mover;
  const isForReply = top === play && play.mover.kind === "link" && play.view.awaited;
  const details = [
    why ? message(/** @type {Id} */ (why)) : contents(top.position),
    isForReply && message("link.forFriend", { player: play.seats[0].mark, other: mark }),
  ];
  return offerLink(app, how, app.services.address + (top === play ? linkOf(play) : top.position.link), details);
}

/** @param {App} app */
export function copyRecord(app) {
  const { position } = app.top;
  return copy(app, position.record, "record.copied", "record.copyByHand", [
    contents(position),
    message("record.advice"),
  ]);
}
