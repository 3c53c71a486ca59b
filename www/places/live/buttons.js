// The row of buttons in a room.

/** @import { Button } from "../../app/place.js" */
/** @import { Live } from "./live.js" */
import { message } from "../../languages/language.js";

const primary = true;
const [leave, review] = [{ id: "leave" }, { id: "review", icon: null }];

/** @type {(live: Live) => Button[]} */
export function buttonsFor(live) {
  const { now, latest, problem } = live.facts;
  const { role, second, watchers } = now;
  if (problem?.isFinal) return [leave];
  if (live.position !== latest) return [{ id: "done", label: message("button.toLatest"), icon: null, primary }];
  if (role && !second) return [{ id: "room", label: message("button.invitation"), primary }, leave];
  // Leave keeps its place when someone else takes the seat, since a finger may be on its way to Join.
  if (!second) return [{ id: "join", primary }, { id: "room", label: message("button.room") }, leave];
  const watching = { id: "room", label: message("button.watching", { count: watchers }) };
  if (!role)
    return [live.isOver ? review : { id: "device", label: message("button.mySeat"), icon: null }, watching, leave];

  const row = forPlayer(live);
  const hasIcons = row.some(({ id, label }) => id === "resign" && !label);
  // It stays while a question is asked, so that the answers lie where the two buttons before them did.
  return watchers > 0 && row.length < 3 ? [...row, { ...watching, icon: hasIcons ? "eye" : null }] : row;
}

/** @type {(live: Live) => Button[]} */
function forPlayer(live) {
  const { now, latest, question } = live.facts;
  const { role, asked, offered, mayTakeBack } = now;
  // Play on lies where Resign did, and has the same command, so that a press too many goes on playing.
  const playOn = { id: "resign", argument: "ask", label: message("button.playOn"), icon: null, primary };
  if (question)
    return [question === "leave" ? leave : { id: "resign", label: message("button.reallyResign"), icon: null }, playOn];

  const answers = [{ id: "accept", primary }, { id: "decline" }];
  const withdraw = offered?.declined === false ? { id: "withdraw" } : undefined;
  if (latest.snapshot.status !== "playing") {
    const rematch = { id: "rematch", primary };
    if (!live.isOver) return [rematch, review, leave].map((each) => ({ ...each, disabled: each !== leave }));
    return asked ? [...answers, review] : [withdraw ? { ...withdraw, icon: null } : rematch, review, leave];
  }
  if (asked) return answers;
  if (latest.movers.length === 0)
    return [
      { id: "room", label: message(role === "host" ? "button.terms" : "button.room") },
      ...(role === "host" && latest.hasFairStart ? [{ id: "fair", icon: null }] : []),
      leave,
    ];
  return [withdraw ?? { id: "takeback", disabled: !mayTakeBack }, { id: "resign", argument: "ask" }];
}
