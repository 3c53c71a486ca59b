// The moves, on a screen that has no room for them beside the board.

/** @import { Fill } from "./parts.js" */
import { movesView } from "../moves.js";

/** @type {Fill} */
export const fill = (body, app, _, loader) => movesView(body, app, loader);
