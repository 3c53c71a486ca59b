// What this browser keeps of its rooms: the secret that holds each seat, how each game last stood, and what may
// not have reached the server.

/** @import { Saves } from "../../saves/saves.js" */
import { Collection } from "../../saves/collection.js";
import { fieldsOf, isText } from "../../saves/json.js";

/**
 * @typedef {object} Visit A room in which this browser has a seat.
 * @property {"invited" | "yours" | "waiting" | "over" | "expired" | "unread"} state the last is a seat of save 2
 * @property {string} [record]
 * @property {string} [friend] a person's id
 * @property {string} [finished] the id of its game, once that is over and among the saves
 * @property {number} [date] of its last change
 * @property {number} [deadline] when the player to move runs out of days
 * @property {number} [keptUntil]
 *
 * @typedef {object} Unsent A move, or with no cell a resignation, that the server has not acknowledged.
 * @property {number} position
 * @property {string} [cell]
 * @property {string} [record] the game with that move
 */

/** @type {(saves: Saves) => Collection<Visit>} by room, like the next two */
export const visitsIn = (saves) => new Collection(saves, "local.room", (value) => isText(fieldsOf(value).state));

/** @type {(saves: Saves) => Collection<string>} */
export const secretsIn = (saves) => new Collection(saves, "local.seat", (value) => /^[\da-f]{32}$/.test(`${value}`));

/** @type {(saves: Saves) => Collection<Unsent>} */
export const unsentIn = (saves) => new Collection(saves, "local.unsent", (value) => "position" in fieldsOf(value));
