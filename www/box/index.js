// What the box answers wherever the player is: words that need working out, and readings of the board.

/** @import { Command } from "../app/commands.js" */
/** @import { Feature } from "../app/place.js" */
import { lazy } from "../app/commands.js";
import { lastMove } from "../app/narration.js";

const readings = () => import("./readings.js");

/** @type {(id: keyof Omit<typeof import("./readings.js"), "wholeBoard">, more: Partial<Command>) => Command} */
const reading = (id, more) => ({
  id,
  help: "read",
  ...lazy(readings, (module, context) => module[id](context)),
  ...more,
});

/** @type {Feature} */
export const box = {
  commands: [
    // It keeps a sheet for the command that it finds, which may be Done.
    {
      id: "interpret",
      keepsSheet: true,
      ...lazy(
        () => import("./interpret.js"),
        ({ interpret }, { app, argument }) => interpret(app, argument),
      ),
    },
    reading("board", { words: ["board"], verb: "board", key: "b" }),
    { id: "last", words: ["last"], key: "l", help: "read", run: ({ app }) => app.announce(lastMove(app.top.position)) },
    reading("row", { verb: "row", examples: ["B"], key: "r" }),
    reading("column", { verb: "column", examples: ["2"], key: "c" }),
    reading("around", { verb: "around", examples: ["B2"], key: "a" }),
    reading("legal", { words: ["legal"], key: "m" }),
    reading("score", { words: ["score"], key: "s" }),
  ],
};
