// The row of buttons during a game: what is wanted now, and never more than four.

/** @import { Id } from "../languages/language.js" */
/** @import { CommandId } from "./commands.js" */
/** @import { Play } from "./play.js" */
/** @import { Button } from "./table.js" */
import { message } from "../languages/language.js";
import { nextLevel } from "./seats.js";

/** @type {(id: CommandId, label: Id, more?: Partial<Button>) => Button} */
export const button = (id, label, more) => ({ id, label: message(label), ...more });

/** @type {(play: Play) => Button[]} */
export function buttonsFor({ view, game, previous, outdated, marks, commands, table }) {
  const { snapshot, opponent, mover, level, afterUndo, afterRedo } = view;
  const back = previous && button("back", "button.backToGame", { icon: "back" });
  const afresh = outdated !== undefined && button("afresh", "button.afresh", { icon: "new" });
  const send =
    mover === "remote" && afterRedo === null && button("share", "button.send", { icon: "send", primary: true });
  const undo = button("undo", "button.undo", { icon: "undo", disabled: afterUndo === null && !previous });
  const done = commands.done && button("done", "button.done", { icon: "back" });
  /** @type {(Button | false | undefined)[]} */
  let row;
  if (game.empty) {
    row = [
      button("opponent", "button.friends", { argument: "friend", icon: "friends", pressed: opponent === "here" }),
      button("opponent", "button.computer", { argument: "computer", icon: "computer", pressed: level !== null }),
      button(mover === "remote" ? "share" : "invite", back ? "button.inviteShort" : "button.invite", {
        icon: "send",
        primary: mover === "remote",
      }),
      back,
    ];
  } else if (snapshot.status === "playing") {
    const redo = afterRedo !== null && button("redo", "button.redo", { icon: "redo" });
    // Any command starts the computer again, and this one changes nothing.
    const retry =
      table.status.headline.id === "status.noEngine" && button("last", "button.tryAgain", { primary: true });
    const [hint, fresh] = [
      button("hint", "button.hint", { icon: "hint" }),
      button("newGame", "button.newGame", { icon: "new" }),
    ];
    row = [undo, retry || afresh || redo, send || marks.next || hint, done || fresh];
  } else {
    const next = nextLevel(view);
    const harder = next && {
      id: /** @type {const} */ ("opponent"),
      argument: next,
      label: message("button.harder", { level: message(`level.${next}`) }),
    };
    const other = harder || afresh || (opponent !== "remote" && undo);
    const again = opponent === "live" ? button("newGame", "button.newGame") : button("rematch", "button.rematch");
    row = [send, { ...again, primary: !send }, other, done || button("review", "button.review")].map(
      (each) => each && { ...each, icon: undefined },
    );
  }
  return row.filter((each) => !!each);
}
