// The rooms in Your games.

/** @import { App } from "../../app/app.js" */
/** @import { Row } from "../../app/place.js" */
/** @import { Visit } from "./saved.js" */
import { message } from "../../languages/language.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { unsentIn, visitsIn } from "./saved.js";

/** A row tells when its room will go once that is this near. */
const NOTICE_MS = 15 * 86_400_000;

/** A finished game is listed among the saved ones, and its room only while that has news or an offer. */
const GROUPS = /** @type {Partial<Record<Visit["state"], Row["group"]>>} */ ({
  yours: "yours",
  asked: "yours",
  ended: "yours",
  waiting: "waiting",
  invited: "waiting",
  expired: "finished",
});

/** @type {(app: App) => Row[]} */
export const roomRows = (app) =>
  visitsIn(app.saves).all.flatMap(({ id, at, value }) => {
    const group = GROUPS[value.state];
    if (!group) return [];
    return {
      key: `room/${id}`,
      group,
      isAwaited: group === "yours",
      call: value.state === "ended" ? "title.over" : undefined,
      goesOn: !value.finished && value.state !== "expired",
      date: value.date ?? at,
      command: ["enterRoom", id],
      describe: () => describe(id, value, app),
    };
  });

/** @type {(room: string, visit: Visit, app: App) => ReturnType<Row["describe"]>} */
function describe(
  room,
  { state, record = "classic", friend = "", finished, deadline, keptUntil },
  { saves, services },
) {
  const other = saves.people.nameOf(friend) || message("score.friend");
  const { locale } = services.language;
  const unsent = unsentIn(saves).get(room)?.move;
  let note;
  if (state === "expired") note = message("games.expired");
  else if (state === "ended") note = message("games.ended");
  else if (state === "asked") note = message(finished ? "live.offersRematch" : "live.takeBack");
  else if (finished) note = message("live.rematchOffered");
  else if (unsent && state === "yours") note = message("games.unsent", { cell: unsent.cell });
  else if (deadline) {
    const date = new Date(deadline).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    note = message("games.deadline", { date });
  } else if (keptUntil && keptUntil < saves.now() + NOTICE_MS) note = keptUntilNote(keptUntil, locale);
  const title = message(state === "invited" || (state === "expired" && !friend) ? "games.invitation" : "games.live", {
    other,
  });
  return { title, position: positionAt(record), note };
}

/** @type {(date: number, locale: string) => import("../../pkg/tictactoe.js").Message} */
export const keptUntilNote = (date, locale) =>
  message("live.keptUntil", { date: new Date(date).toLocaleDateString(locale, { dateStyle: "medium" }) });
