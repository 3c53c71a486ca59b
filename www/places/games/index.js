// Your games: every game, room and study in one list. Each feature gives its own rows.

/** @import { Feature } from "../../app/place.js" */
import { message } from "../../languages/language.js";
import { dotView } from "./dot.js";
import { awaitedIn } from "./rows.js";

/** @type {Feature} */
export const games = {
  view: dotView,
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
      menu: {
        section: "games",
        order: 1,
        about: (app) => awaitedIn(app).length > 0 && message("games.toPlay", { count: awaitedIn(app).length }),
      },
    },
    {
      id: "remove",
      keepsSheet: true,
      run: ({ app, argument }) => app.note(message("games.wasRemoved"), app.saves.setRemoved(argument, true)),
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
