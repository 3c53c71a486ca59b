// Games that go out, as links and records. Sending changes nothing here.

/** @import { App } from "../app/app.js" */
/** @import { Place } from "../app/place.js" */
/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Position } from "../pkg/tictactoe.js" */
import { levelOf } from "../app/variants.js";
import { message } from "../languages/language.js";
import { positionAt } from "../pkg/tictactoe.js";
import { linkOf } from "../places/play/links.js";
import { levelName } from "../places/play/narration.js";

/** @param {Position} position */
function contents({ snapshot: { moves, undone, cells } }) {
  const [played, count] = [moves.length, moves.length + undone.length];
  if (played === 0) return message(cells.flat().some(Boolean) ? "copy.holdsStart" : "copy.holdsNothing");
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

/** @type {(place: Place) => Position} a puzzle is passed on as it was set, however far it has been solved */
const toSet = ({ posed, position }) => (posed ? positionAt(posed) : position);

/** @type {(app: App, purpose: string) => void} "study", "puzzle", a level, or "computer" for the one that is playing */
export function copyLinkFor(app, purpose) {
  const { link, record, snapshot } = purpose === "puzzle" ? toSet(app.top) : app.top.position;
  /** @type {(query: string, about: Optional) => unknown} */
  const give = (query, about) => offerLink(app, "copy", `${app.services.address}?${query}${link}`, [about]);
  if (purpose === "study") return void give("open=study", message("link.forStudy"));
  if (snapshot.status !== "playing") return app.decline(message("refusal.gameOver"));
  if (purpose !== "puzzle") {
    const level = levelOf(purpose) ?? levelOf(app.play.opponent.id) ?? "best";
    return void give(`vs=${level}`, message("link.forLevel", { player: snapshot.turn, level: levelName(level) }));
  }
  app.request({
    async run(ask) {
      const task = await ask("task", { record });
      if (task) await give("open=puzzle", message("link.forPuzzle", { goal: task.goal }));
      else app.tell(message("puzzle.none"), message("puzzle.noTask"));
    },
  });
}

/** The frame is used as the board is now: for a study, a puzzle, or a game against the same level. @param {App} app */
export function copySnippet(app) {
  const { top, services } = app;
  const level = levelOf(top.seats?.[1].id ?? "");
  const query = ["study", "puzzle"].includes(top.name) ? `?open=${top.name}` : level ? `?vs=${level}` : "";
  const source = new URL(`embed.html${query}${toSet(top).link}`, services.address);
  const title = services.language.text("page.title");
  const snippet = `<iframe src="${source}" title="${title}" width="360" height="460" style="border:0;max-width:100%"></iframe>`;
  return copy(app, snippet, "embed.copied", "embed.copyByHand", [message("embed.advice")]);
}
