// The row of buttons in a room.

/** @import { Button } from "../../app/place.js" */
/** @import { Live } from "./live.js" */
import { message } from "../../languages/language.js";

/** @type {(live: Live) => Button[]} */
export function buttonsFor(live) {
  const { watchers, second } = live.facts.now;
  const row = wanted(live);
  const hasIcons = row.some(({ id, label }) => id === "resign" && !label);
  const watching = {
    id: "room",
    label: message("button.watching", { count: watchers }),
    icon: hasIcons ? "eye" : null,
  };
  // It stays while a question is asked, so that the answers lie where the two buttons before them did.
  return watchers > 0 && second && row.length < 3 ? [...row, watching] : row;
}

/** @type {(live: Live) => Button[]} */
function wanted(live) {
  const { now, latest, problem, question, isWaiting } = live.facts;
  const { role, second, asked, offered, mayClaim, mayTakeBack } = now;
  const primary = true;
  const [leave, review] = [{ id: "leave" }, { id: "review", icon: null }];
  if (problem?.isFinal) return [leave];
  if (live.position !== latest) return [{ id: "done", label: message("button.toLatest"), icon: null, primary }];
  if (!second)
    return [role ? { id: "room", label: message("button.invitation"), primary } : { id: "join", primary }, leave];
  if (!role) return live.isOver ? [review, leave] : [leave];
  // Play on lies where Resign did, and has the same command, so that a press too many goes on playing.
  const playOn = { id: "resign", argument: "ask", label: message("button.playOn"), icon: null, primary };
  if (question)
    return [question === "leave" ? leave : { id: "resign", label: message("button.reallyResign"), icon: null }, playOn];

  const answers = [{ id: "accept", primary }, { id: "decline" }];
  const { status, variant } = latest.snapshot;
  if (status !== "playing") {
    const rematch = { id: "rematch", primary, disabled: offered?.rematch === variant };
    if (!live.isOver) return [rematch, review, leave].map((each) => ({ ...each, disabled: each !== leave }));
    return asked ? [...answers, review] : [rematch, review, leave];
  }
  if (asked) return answers;
  if (latest.movers.length === 0)
    return [{ id: "room", label: message(role === "host" ? "button.terms" : "button.room") }, leave];
  if (mayClaim && !isWaiting)
    return [
      { id: "claim", primary },
      { id: "decline", label: message("button.wait") },
    ];
  return [
    mayClaim ? { id: "claim", icon: "cup" } : { id: "takeback", disabled: !mayTakeBack },
    { id: "resign", argument: "ask" },
  ];
}
