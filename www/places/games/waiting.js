// Shows that the player is wanted: a dot on the menu for a game that is not on the board, and for any game the
// tab's title and icon.

/** @import { App } from "../../app/app.js" */
/** @import { Row } from "../../app/place.js" */
import { byId, setAttribute, within } from "../../dom.js";
import { awaitedIn, refreshRows } from "./rows.js";

/** Looking through thousands of games must not be a part of any click. */
const DELAY_MS = 200;
const REFRESH_MS = 30_000;

/** @type {(app: App) => () => void} */
export function waitingView(app) {
  const [{ title }, icon] = [document, within(document.head, "[rel=icon]")];
  let timer = 0;
  /** @type {Row | undefined} */
  let waiting;
  const draw = () => {
    const call =
      app.stack.places.find((place) => place.title)?.title ?? (waiting && (waiting.call ?? "title.yourTurn"));
    const wanted = call ? app.services.language.text(call, { title }) : title;
    if (document.title !== wanted) document.title = wanted;
    setAttribute(icon, "href", `icons/${call ? "waiting" : "icon"}.svg`);
    setAttribute(byId("menu", HTMLElement), "data-waiting", waiting ? "" : null);
  };
  const count = () => {
    const open = [`game/${app.play.gameId}`, ...app.stack.places.map(({ rowKey }) => rowKey)];
    [timer, waiting] = [0, awaitedIn(app).find(({ key }) => !open.includes(key))];
    draw();
  };

  const refresh = () => refreshRows(app);
  refresh();
  setInterval(refresh, REFRESH_MS);
  addEventListener("visibilitychange", () => document.hidden || refresh());
  return () => {
    if (timer === 0) timer = setTimeout(count, DELAY_MS);
    draw();
  };
}
