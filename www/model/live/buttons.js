// The row of buttons in a room.

/** @import { Button } from "../table.js" */
/** @import { Live } from "./live.js" */
import { message } from "../../languages/language.js";
import { button } from "../buttons.js";

/** @type {(live: Live) => Button[]} */
export function buttonsFor(live) {
  const { watchers } = live.now;
  const label = message("button.watching", { count: watchers });
  const row = wanted(live);
  const icon = row.every((each) => each.icon) ? "eye" : undefined;
  const hasRoom = watchers > 0 && live.now.second && !live.isResigning && row.length < 3;
  return hasRoom ? [...row, { id: "sheet", argument: "room", label, icon }] : row;
}

/** @type {(live: Live) => Button[]} */
function wanted(live) {
  const { role, second, asked, offered, mayClaim, mayTakeBack } = live.now;
  const primary = true;
  const [leave, review] = [button("leave", "button.leave"), button("review", "button.review")];
  if (live.problem?.isFinal) return [leave];
  if (live.view !== live.latest) return [button("done", "button.toLatest", { primary })];
  if (!second)
    return [
      role ? button("invite", "button.invitation", { primary }) : button("join", "button.join", { primary }),
      leave,
    ];
  if (!role) return live.isOver ? [review, leave] : [leave];
  // The other way round from the row before, and with the same command, so that a press too many goes on playing.
  if (live.isResigning)
    return [button("resign", "button.reallyResign"), button("resign", "button.playOn", { primary, argument: "ask" })];

  const answers = [button("accept", "button.accept", { primary }), button("decline", "button.decline")];
  const { status, variant } = live.latest.snapshot;
  if (status !== "playing") {
    const rematch = button("rematch", "button.rematch", { primary, disabled: offered?.rematch === variant });
    if (!live.isOver) return [rematch, review, leave].map((each) => ({ ...each, disabled: each !== leave }));
    return asked ? [...answers, review] : [rematch, review, leave];
  }
  if (asked) return answers;
  if (live.game.empty) return [button("invite", role === "host" ? "button.terms" : "button.room"), leave];
  const claim = button("claim", "button.claim", { primary });
  if (mayClaim && !live.isWaiting) return [claim, button("decline", "button.wait")];
  return [
    mayClaim
      ? { ...claim, primary: false, icon: "cup" }
      : button("takeback", "button.takeback", { icon: "undo", disabled: !mayTakeBack }),
    button("resign", "button.resign", { icon: "flag", argument: "ask" }),
  ];
}
