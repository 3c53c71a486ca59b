// A game from a position that was studied or set up.

/** @import { App } from "../../app/app.js" */
/** @import { Position } from "../../pkg/tictactoe.js" */
import { message } from "../../languages/language.js";
import { introduction } from "./narration.js";
import { against, levelFor, twoHere } from "./seating.js";

/**
 * `wanted` is "friend", a level, or "computer". Against the computer, the player has the move.
 * @type {(app: App, position: Position, wanted: string) => void}
 */
export function playFrom(app, { record, snapshot }, wanted) {
  const [{ play }, { pair }] = [app, app.saves.people];
  if (snapshot.status !== "playing") return app.decline(message("refusal.gameOver"));
  const seats =
    wanted === "friend"
      ? twoHere(pair)
      : against(pair[0], snapshot.turn, "computer", levelFor(play, snapshot.variant, wanted));
  play.begin(record, seats, () => [introduction(play), !play.view.inSameHands && message("seat.willNotCount")]);
}
