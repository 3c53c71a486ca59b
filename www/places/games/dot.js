// A dot on the menu, while a game that is not on the board waits for the player's move.

/** @import { App } from "../../app/app.js" */
import { byId, setAttribute } from "../../dom.js";
import { awaitedIn } from "./rows.js";

/** Looking through thousands of games must not be a part of any click. */
const DELAY_MS = 200;

/** @type {(app: App) => () => void} */
export function dotView(app) {
  let timer = 0;
  const draw = () => {
    const open = [`game/${app.play.gameId}`, app.stack.address.replace("#live", "room")];
    const isWaiting = awaitedIn(app).some(({ key }) => !open.includes(key));
    setAttribute(byId("menu", HTMLElement), "data-waiting", isWaiting ? "" : null);
    timer = 0;
  };
  return () => {
    if (timer === 0) timer = setTimeout(draw, DELAY_MS);
  };
}
