// What can be asked for in a room. The server judges; these only put it into words for the server.

import { roomIn } from "../../fragments.js";
/** @import { Id } from "../../languages/language.js" */
/** @import { CommandId, Handler, Handlers } from "../commands.js" */
/** @import { Live } from "./live.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { COACHING, COMMANDS, refuseMove } from "../commands.js";
import { lastMove } from "../narration.js";
import { offerLink } from "../sending.js";
import { readClocks } from "./narration.js";

/** @type {Partial<Record<CommandId, string[]>>} */
export const WORDS = {
  join: ["join"],
  takeback: ["takeback", "take back"],
  resign: ["resign"],
  accept: ["accept", "yes", "allow"],
  decline: ["decline", "no", "wait"],
  claim: ["claim"],
  clock: ["clock", "time"],
  leave: ["leave"],
};

/** The usual commands are about this tab's own game, and but for these would put it on the board. */
const HARMLESS = ["select", "toggle", "last", "refresh", "fault", "visit"];
const LEAVING = Object.keys(COMMANDS).filter((id) => !HARMLESS.includes(id));

/** @type {(live: Live) => Handlers} */
export function commandsFor(live) {
  const { table, now, latest } = live;
  /** @type {(id: Id) => Handler} */
  const refuse = (id) => () => {
    table.announce(message(id));
    return false;
  };
  /** @type {(how: "copy" | "share") => Handler} */
  const offer = (how) => () =>
    offerLink(table, how, live.invitation, [message(now.second ? "live.toWatch" : "live.toJoin")]);
  const takeback = () => live.act({ type: "takeback" });
  const [coachIsOff, stay] = [refuse("live.noCoach"), refuse("live.stay")];

  /** @type {Handler} */
  const start = (_, variant) => {
    if (now.role === null) return COMMANDS.start?.(table, variant);
    const game = rules.next(live.game.text, variant, "next", 0);
    if ("refusal" in game) return table.refuse(game.refusal);
    if (live.isOver) return live.act({ type: "rematch", variant });
    return live.game.empty ? live.act({ type: "variant", variant }) : stay(table, "");
  };

  return {
    ...(live.isPlaying && Object.fromEntries(LEAVING.map((id) => [id, stay]))),
    move: (_, coordinate) => move(live, coordinate),
    goTo(_, played) {
      live.lookAt(Number(played));
      table.announce(lastMove(live.view.snapshot));
    },
    done() {
      live.isResigning = false;
      live.lookAt(undefined);
      table.announce();
    },
    join() {
      if (now.role) return table.announce(message("live.seated"));
      live.secret.keep();
      return live.act({ type: "join", name: table.library.settings.firstName });
    },
    takeback,
    undo: takeback,
    redo: () => table.run("done"),
    resign(_, how) {
      live.isResigning = how === "ask" && !live.isResigning;
      return how === "ask" ? table.announce() : live.act({ type: "resign" });
    },
    claim: () => live.act({ type: "claim" }),
    accept() {
      if (live.isResigning) return table.run("resign");
      return live.act(now.asked?.rematch ? { type: "rematch", variant: now.asked.rematch } : { type: "accept" });
    },
    decline() {
      if (!live.isResigning && (now.asked || !now.mayClaim)) return live.act({ type: "decline" });
      live.isWaiting ||= !live.isResigning;
      return table.run("done");
    },
    rematch: () => live.act({ type: "rematch", variant: latest.snapshot.variant }),
    start,
    newGame: () => (live.isPlaying ? stay(table, "") : start(table, latest.snapshot.variant)),
    terms: (_, choice) => live.act(termsFor(choice)),
    clock: () => table.tell(message("live.clockTitle"), ...readClocks(live)),
    invite: () => table.run("sheet", "room"),
    sheet(_, name) {
      table.sheet = name === "players" ? "room" : name;
    },
    link: offer("copy"),
    share: offer("share"),
    leave() {
      table.play.show(table.play.game, () => [
        message(now.role && !live.isOver ? "live.leftSeat" : "live.left"),
        live.unacknowledged && message("live.mayBeUnsent", { cell: live.unacknowledged.cell }),
      ]);
    },
    ...(live.isPlaying && {
      ...Object.fromEntries(COACHING.map((id) => [id, coachIsOff])),
      import: stay,
      open: (_, text) => (roomIn(text) ? COMMANDS.open : stay)?.(table, text),
    }),
  };
}

/** @type {(live: Live, coordinate: string) => boolean} */
function move(live, coordinate) {
  const { table, now } = live;
  /** @type {Id | undefined} */
  let cause;
  if (live.problem?.isFinal) cause = "live.notSent";
  else if (now.role === null) cause = now.second ? "live.notSeated" : "live.joinFirst";
  else if (now.second === null) cause = "live.noFriendYet";
  else if (live.view !== live.latest) cause = "live.lookedBack";
  if (cause) {
    live.lookAt(undefined);
    table.announce(message(cause));
    return false;
  }
  const refusal = live.move(coordinate);
  return !refusal || refuseMove(table, refusal);
}

/** @type {(choice: string) => import("../../pkg/tictactoe.js").Action} from "X", "O", "none" or one like "3+2" */
function termsFor(choice) {
  if (choice === "X" || choice === "O") return { type: "starter", host: choice === "X" };
  const [minutes, increment] = choice.split("+").map(Number);
  return { type: "clock", control: choice === "none" ? null : { minutes, increment } };
}
