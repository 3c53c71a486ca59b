// Your games: every game, room and study in one list. Each feature gives its own rows.

/** @import { Feature } from "../../app/place.js" */
import { message } from "../../languages/language.js";
import { awaitedIn, refreshRows, rowsOf } from "./rows.js";
import { waitingView } from "./waiting.js";

/** @type {Feature} */
export const games = {
  view: waitingView,
  commands: [
    {
      id: "games",
      words: ["games"],
      label: "sheet.yourGames",
      icon: "list",
      help: "game",
      load: () => import("./list.js"),
      styles: "games",
      sheet: "sheet.yourGames",
      run: ({ app }) => refreshRows(app),
      menu: {
        section: "games",
        order: 1,
        about(app) {
          const count = awaitedIn(app).length;
          return count > 0 && message("games.toPlay", { count });
        },
      },
    },
    {
      id: "remove",
      keepsSheet: true,
      run({ app, argument }) {
        const goesOn = rowsOf(app).find(({ key }) => key === argument)?.goesOn;
        app.note(message(goesOn ? "games.goesOn" : "games.wasRemoved"), app.saves.setRemoved(argument, true));
      },
    },
    {
      id: "putBack",
      keepsSheet: true,
      run({ app, argument }) {
        app.saves.setRemoved(argument, false);
        app.note(message("games.wasPutBack"));
      },
    },
  ],
};
