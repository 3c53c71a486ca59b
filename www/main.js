// Loads the rules and the words, then connects the model, the views and the browser.

import { modeIn } from "./fragments.js";
import { Language } from "./languages/language.js";
import { Table } from "./model/table.js";
import { initSync } from "./pkg/tictactoe.js";
import { addressView, watchAddress } from "./services/address.js";
import { BROWSER } from "./services/browser.js";
import { keepForOffline } from "./services/offline.js";
import { fetchJson, onDemand } from "./services/on-demand.js";
import { bandsView } from "./views/bands.js";
import { boardView } from "./views/board.js";
import { listen } from "./views/input.js";
import { translatePage } from "./views/labels.js";
import { soundView } from "./views/sound.js";
import { statusView } from "./views/status.js";

// Once bundled, the parts that load later find the rules here.
export * from "./pkg/tictactoe.js";

/** @param {"main" | "extras"} part of the catalogue of the language that boot.js picked */
const fetchWords = (part) =>
  fetchJson(new URL(`languages/${document.documentElement.lang}/${part}.json`, import.meta.url));

async function load() {
  const rules = fetch(new URL("pkg/tictactoe_bg.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);
  // The words come first, to say so if the rules fail.
  const [words] = await Promise.allSettled([fetchWords("main"), rules]);
  if (words.status === "rejected") throw words.reason;
  const language = new Language(words.value);
  translatePage(language);
  initSync({ module: await rules });
  return language;
}

/** @type {(language: Language) => boolean} whether the game is the empty classic board that the page painted while it loaded */
function start(language) {
  /** @type {() => Promise<import("./model/table.js").Extras>} */
  const extras = onDemand(
    new URL("extras", import.meta.url),
    (/** @type {typeof import("./extras.js")} */ module) => module.connect(table, language),
    async () => language.add(await fetchWords("extras")),
  );
  const table = new Table({ ...BROWSER, extras }, () => {
    for (const draw of views) draw(table);
  });
  const views = [
    boardView(table, language),
    bandsView(language),
    statusView(language),
    soundView(),
    addressView(),
    () => table.extras?.draw(),
  ];
  listen(table);
  watchAddress(
    (fragment) => table.run("visit", fragment),
    () => {
      const mode = modeIn(location.hash);
      if (table.home.room) table.run("leave");
      if (mode) table.run(mode, "resume");
    },
  );
  table.update();

  addEventListener("storage", () => table.run("refresh"));
  // A tab that slept has missed its storage events. One that is going must not say again that it is open.
  for (const type of ["pageshow", "visibilitychange"])
    addEventListener(type, () => document.hidden || table.run("refresh"));
  addEventListener("pagehide", () => table.library.leave());
  const apologise = () => table.status.headline.id !== "status.fault" && table.run("fault");
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, apologise);
  keepForOffline();
  const { snapshot, mover } = table.play.view;
  return (
    snapshot.variant === "classic" &&
    table.play.game.empty &&
    !table.home.room &&
    !modeIn(location.hash) &&
    mover === "here"
  );
}

load()
  .then(start, (error) => console.error(error))
  .then(
    (detail) => dispatchEvent(new CustomEvent(detail === undefined ? "game-failed" : "game-ready", { detail })),
    (error) => {
      dispatchEvent(new Event("game-failed"));
      throw error;
    },
  );
