// What this browser keeps of its rooms: the secret that holds each seat, how each game last stood, and what may
// not have reached the server.

/** @import { Saves } from "../../saves/saves.js" */
import { Collection } from "../../saves/collection.js";
import { fieldsOf, isText } from "../../saves/json.js";

/**
 * @typedef {object} Visit A room in which this browser has a seat.
 * @property {"invited" | "yours" | "asked" | "waiting" | "ended" | "over" | "expired" | "unread"} state
 *   "ended" is over, and not yet seen. "unread" came from an earlier save, and the server has not yet been asked.
 * @property {string} [record]
 * @property {string} [friend] a person's id
 * @property {string} [finished] the id of its game, once that is over and among the saves
 * @property {number} [date] of its last change
 * @property {number} [deadline] when the player to move runs out of time
 * @property {number} [keptUntil]
 *
 * @typedef {object} Unsent What the server has not acknowledged.
 * @property {{ position: number, cell: string, record?: string }} [move] `record` is the game with that move
 * @property {boolean} [hasResigned]
 */

/** @type {(saves: Saves) => Collection<Visit>} by room, like the next two */
export const visitsIn = (saves) => new Collection(saves, "local.room", (value) => isText(fieldsOf(value).state));

/** @type {(saves: Saves) => Collection<string>} */
export const secretsIn = (saves) => new Collection(saves, "local.seat", (value) => /^[\da-f]{32}$/.test(`${value}`));

/** @type {(saves: Saves) => Collection<Unsent>} */
export const unsentIn = (saves) =>
  new Collection(saves, "local.unsent", (value) => Object.keys(fieldsOf(value)).length > 0);
