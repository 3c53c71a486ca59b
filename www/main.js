// Loads the rules, the words and the saves, then connects the model, the views and the browser.

/** @import { Part } from "./app/place.js" */
/** @import { Services } from "./services/browser.js" */
import { App } from "./app/app.js";
import { openTab, tabWriter } from "./app/tab.js";
import { EMBEDDED_FEATURES, FEATURES } from "./features.js";
import { Language, message } from "./languages/language.js";
import { initSync } from "./pkg/tictactoe.js";
import { Saves } from "./saves/saves.js";
import { fetchRules, fetchWords } from "./services/assets.js";
import { BROWSER } from "./services/browser.js";
import { followHistory, PURPOSE } from "./services/history.js";
import { Loader } from "./services/loader.js";
import { keepForOffline } from "./services/offline.js";
import { translatePage } from "./shell/labels.js";
import { pageView } from "./shell/page.js";

async function loadRulesAndWords() {
  const rules = fetchRules("tictactoe");
  // The words come first, to say so if the rules fail.
  const [words] = await Promise.allSettled([fetchWords(document.documentElement.lang, "main"), rules]);
  if (words.status === "rejected") throw words.reason;
  const language = new Language(words.value);
  translatePage(language);
  initSync({ module: await rules });
  return language;
}

/** @type {(language: Language) => Promise<boolean>} whether the board is the empty classic one that the page painted while it loaded */
async function start(language) {
  const [loader, { isEmbedded }] = [new Loader(language), BROWSER];
  /** @type {Services} */
  const services = {
    ...BROWSER,
    language,
    load: loader.load,
    async ask(service, request, options) {
      const { engine } = await loader.load({ load: () => import("./extras.js") });
      return engine.ask(service, request, options);
    },
  };
  const saves = await Saves.open(services);
  /** @type {((app: App) => void)[]} */
  const views = [];
  const app = new App(services, saves, isEmbedded ? EMBEDDED_FEATURES : FEATURES, () => {
    for (const draw of views) draw(app);
  });
  const hasReturned = await openTab(app, history.state !== null);
  const link = hasReturned ? "" : (location.search.match(PURPOSE)?.[0] ?? "") + location.hash;
  // Until a link can be read, no other game may be shown or take a move, and the link must stay in the address.
  const parts = [app.offered.get("openAddress")?.command, app.kindOf(/open=(\w+)/.exec(link)?.[1] ?? "")];
  if (link) await Promise.all(parts.map((part) => part && app.fetch(/** @type {Part} */ (part))));
  views.push(pageView(app, loader), tabWriter(services.session));
  // A frame's steps would go into the history of the page around it.
  if (!isEmbedded)
    views.push(followHistory(app, { history, location, addEventListener: addEventListener.bind(window) }));
  if (link) app.run("visit", link);
  else app.update();

  saves.store.onNews = () => app.refresh();
  const refresh = () => void saves.store.refresh();
  services.channel.onmessage = refresh;
  addEventListener("storage", refresh);
  // A tab that slept has missed the news, and perhaps midnight.
  for (const type of ["pageshow", "visibilitychange"]) {
    addEventListener(type, () => {
      refresh();
      app.refresh();
    });
  }
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => apologise(app));
  if (!isEmbedded) keepForOffline();
  const { position, acceptsMoves } = app.play;
  return position.line === "classic" && acceptsMoves && app.stack.depth === 0 && !app.isLoading;
}

/** @param {App} app */
function apologise(app) {
  // Drawing may be what failed, and would then fail for ever.
  if (app.status.headline.id === "status.fault") return;
  app.tell(message("status.fault"), message("status.reload"));
  app.update();
}

loadRulesAndWords()
  .then(start, (error) => console.error(error))
  .then(
    (detail) => dispatchEvent(new CustomEvent(detail === undefined ? "game-failed" : "game-ready", { detail })),
    (error) => {
      dispatchEvent(new Event("game-failed"));
      throw error;
    },
  );
