// Every game's description. Loading this file adds the looks that the first screen does without.

/** @import { Preset } from "../app/variants.js" */
/** @import { Game } from "./game.js" */
import { LOADED_GAMES } from "../app/variants.js";
import { cube } from "./cube.js";
import { drop } from "./drop.js";
import { classic, five, four, reverse } from "./lines.js";
import { ultimate } from "./ultimate.js";
import { vanishing } from "./vanishing.js";

/** @type {Record<Preset, Game>} */
export const GAMES = { classic, vanishing, misere: reverse, "5x5k4": four, drop, gomoku: five, ultimate, cube };

for (const [variant, game] of Object.entries(GAMES)) LOADED_GAMES.set(variant, game);

export { clubFor } from "./club.js";
