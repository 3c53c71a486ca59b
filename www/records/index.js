// Games in and out: links, records, files and backups.

/** @import { Feature } from "../app/place.js" */
import { lazy } from "../app/commands.js";
import { LEVEL_CHOICES } from "../places/play/index.js";

const sending = () => import("./sending.js");
const opening = () => import("./opening.js");

export const OPENED = { load: () => import("./opened-sheet.js") };

/** @type {Feature} */
export const records = {
  commands: [
    {
      id: "link",
      words: ["link"],
      label: "menu.link",
      help: "game",
      ...lazy(sending, ({ sendLink }, { app }) => sendLink(app, "copy")),
    },
    {
      id: "share",
      words: ["share"],
      label: "button.send",
      icon: "send",
      ...lazy(sending, ({ sendLink }, { app, argument }) => sendLink(app, "share", argument)),
    },
    {
      id: "linkFor",
      verb: "link",
      choices: { study: "study", puzzle: "puzzle", ...LEVEL_CHOICES },
      isCoaching: true,
      ...lazy(sending, ({ copyLinkFor }, { app, argument }) => copyLinkFor(app, argument)),
    },
    { id: "embed", words: ["embed"], ...lazy(sending, ({ copySnippet }, { app }) => copySnippet(app)) },
    { id: "record", words: ["record"], help: "game", ...lazy(sending, ({ copyRecord }, { app }) => copyRecord(app)) },
    {
      id: "export",
      verb: "export",
      choices: { sgf: "sgf", psq: "psq", png: "png", json: "json" },
      ...lazy(
        () => import("./saving.js"),
        ({ save }, { app, argument }) => save(app, argument),
      ),
    },
    // A dropped or chosen file comes in place of the text.
    {
      id: "import",
      place: "play",
      whenCovered: true,
      keepsSheet: true,
      ...lazy(opening, ({ open }, { app, argument }) => open(app, argument)),
    },
    { id: "opened", ...OPENED, sheet: "sheet.opened" },
    {
      id: "readAgain",
      keepsSheet: true,
      ...lazy(opening, ({ reopen }, { app, argument }) =>
        reopen(
          app,
          /^\d+$/.test(argument) ? { index: Number(argument), isExact: undefined } : { isExact: argument === "exact" },
        ),
      ),
    },
    {
      id: "shareSheet",
      label: "room.share",
      icon: "send",
      menu: { section: "game", order: 3 },
      load: () => import("./share-sheet.js"),
      sheet: "sheet.share",
    },
    {
      id: "open",
      words: ["open"],
      label: "sheet.open",
      icon: "folder",
      menu: { section: "more", order: 3 },
      load: () => import("./open-sheet.js"),
      sheet: "sheet.open",
    },
  ],
};
