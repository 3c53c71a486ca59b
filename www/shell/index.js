// The commands of the page itself: leaving, the menu, help and the settings.

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/place.js" */
/** @import { Settings } from "../saves/saves.js" */
import { lazy } from "../app/commands.js";
import { DESCRIPTIONS, gameOf, isFive } from "../app/variants.js";
import { addressedIn } from "../box/typed.js";
import { message } from "../languages/language.js";

/** Done, Escape and the browser's Back: each leaves whatever is on top. @param {App} app */
function done(app) {
  const { sheet } = app.stack;
  app.cancel();
  if (sheet) app.stack.showSheet(undefined);
  // A frame has no way back to the place that its address named.
  else if (!app.services.isEmbedded && !app.top.holds?.()) app.leave();
}

/** @type {(app: App, cell: string) => void} */
function select(app, cell) {
  const { snapshot } = app.top.position;
  const details = [gameOf(snapshot.variant)?.selected?.(snapshot, cell), message("status.tapAgain")];
  app.select(cell);
  app.show({ headline: message("status.selected", { cell }), details, player: snapshot.turn, isPassing: true });
}

const help = () => import("./sheets/help.js");
const languages = () => import("./sheets/languages.js");

/** @type {Feature} */
export const shell = {
  // Another tab may have turned the clubs' view on.
  job: (app) =>
    !app.hasExtras && app.saves.settings.club && isFive(app.top.position.snapshot.variant)
      ? { key: "club", run: () => app.fetch(DESCRIPTIONS), failure: "status.noExtras" }
      : undefined,
  commands: [
    {
      id: "done",
      words: ["done", "cancel"],
      label: "button.done",
      icon: "back",
      keepsSheet: true,
      run: ({ app }) => done(app),
    },
    {
      id: "visit",
      run: ({ app, argument }) => app.perform(...(addressedIn(argument, app) ?? ["openAddress", argument])),
    },
    { id: "select", run: ({ app, argument }) => select(app, argument) },
    { id: "menu", load: () => import("./sheets/menu.js"), sheet: "sheet.menu" },
    {
      id: "moves",
      label: "sheet.moves",
      icon: "menu",
      menu: { section: "more", order: 1 },
      load: () => import("./sheets/moves.js"),
      sheet: "sheet.moves",
    },
    {
      id: "help",
      words: ["help"],
      label: "sheet.help",
      icon: "help",
      menu: { section: "more", order: 4 },
      sheet: "sheet.help",
      ...lazy(help, ({ speak }, { app }) => speak(app)),
    },
    {
      id: "settings",
      label: "sheet.settings",
      icon: "globe",
      menu: { section: "more", order: 5 },
      load: () => import("./sheets/settings.js"),
      sheet: "sheet.settings",
    },
    { id: "languages", words: ["language"], load: languages, sheet: "sheet.language" },
    { id: "language", keepsSheet: true, ...lazy(languages, ({ change }, { app, argument }) => change(app, argument)) },
    {
      id: "toggle",
      keepsSheet: true,
      run({ app, argument }) {
        const { saves } = app;
        const name = /** @type {keyof Settings} */ (argument);
        saves.set(name, !saves.settings[name]);
        // Only the clubs' stones have room for a number.
        if (name === "numbered" && saves.settings.numbered) saves.set("club", true);
        if (name === "showValues" && saves.settings[name] && app.top.hidesValues)
          app.note(message("coach.valuesLater"));
      },
    },
    {
      id: "undoNote",
      keepsSheet: true,
      run({ app }) {
        app.stack.sheet?.note?.undo?.();
        app.note(message("sheet.undone"));
      },
    },
    { id: "dismiss", keepsSheet: true, run: ({ app, argument }) => app.saves.local.set(argument, "told") },
  ],
};
