// Connects every view to the model.

/** @import { App } from "../app/app.js" */
/** @import { Place } from "../app/place.js" */
/** @import { Loader } from "../services/loader.js" */
import { isUnavailable } from "../app/unavailable.js";
import { boxView } from "../box/view.js";
import { byId, setAttribute, show, within } from "../dom.js";
import { bandsView } from "./bands.js";
import { boardView } from "./board.js";
import { listen } from "./input.js";
import { noticesView } from "./notices.js";
import { soundView } from "./sound.js";
import { statusView } from "./status.js";

/** @type {(app: App, loader: Loader) => () => void} */
export function pageView(app, loader) {
  const [sound, { isEmbedded }] = [soundView(), app.services];
  const views = [
    boardView(app, loader),
    bandsView(app),
    boxView(app),
    statusView(app),
    ...(isEmbedded ? [] : [noticesView(app)]),
    ...app.features.flatMap(({ view }) => view?.(app) ?? []),
    cardView(app, loader),
  ];
  let [hasExtras, isFetchingAhead] = [false, false];
  listen(app);
  const draw = () => {
    const { extras } = loader;
    if (extras && !hasExtras) {
      hasExtras = true;
      views.push(extras.sheetView(app, loader), extras.movesView(byId("history", HTMLElement), app, loader));
    }
    for (const view of views) view();
    // A frame has no switch for it.
    sound(app.moment, app.saves.settings.sound && !isEmbedded);
    // Once a game is under way, the extras are fetched before anything waits for them.
    if (extras || isFetchingAhead || app.top.position.movers.length < 2) return;
    isFetchingAhead = true;
    loader.load({ load: async () => {} }).then(draw, (error) => isUnavailable(error) || Promise.reject(error));
  };
  return draw;
}

/** The card of the top place, which stands where the seats do. @type {(app: App, loader: Loader) => () => void} */
function cardView(app, loader) {
  const [main, card] = [within(document.body, "main"), byId("card", HTMLElement)];
  /** @type {{ place: Place, leaving: AbortController, draw?: () => void } | undefined} */
  let shown;
  return () => {
    const place = app.top;
    if (place !== shown?.place) {
      const [view, leaving] = [loader.viewOf(app, place), new AbortController()];
      const hadFocus = card.contains(document.activeElement);
      shown?.leaving.abort();
      card.replaceChildren();
      shown = {
        place,
        leaving,
        draw: view?.card(card, { app, place, language: app.services.language, signal: leaving.signal }),
      };
      show(card, view !== undefined);
      setAttribute(main, "data-place", place.name);
      if (hadFocus)
        /** @type {HTMLElement} */ (card.querySelector("select, button") ?? byId("board", HTMLElement)).focus();
    }
    shown.draw?.();
    setAttribute(main, "data-loading", app.isLoading ? "" : null);
  };
}
