// What this browser keeps of its rooms: the secret that holds each seat, and how each unfinished game last stood.

/** @import { Saves } from "../../saves/saves.js" */
import { Collection } from "../../saves/collection.js";
import { fieldsOf, isText } from "../../saves/json.js";

/** @typedef {{ state: "yours" | "waiting" | "invited", record?: string, friend?: string }} Visit */

/** @type {(saves: Saves) => Collection<Visit>} by room */
export const visitsIn = (saves) => new Collection(saves, "local.room", (value) => isText(fieldsOf(value).state));

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export class Secret {
  #saves;
  #room;
  #secrets;

  /**
   * @param {Saves} saves
   * @param {string} room
   * @param {string} [secret] the one that the room was opened with
   */
  constructor(saves, room, secret) {
    this.#saves = saves;
    this.#room = room;
    /** @type {Collection<string>} */
    this.#secrets = new Collection(saves, "local.seat", (value) => /^[\da-f]{32}$/.test(`${value}`));
    this.#secrets.set(room, secret ?? this.#secrets.get(room) ?? newSecret());
  }

  /** If not, a reload loses the seat. */
  get isKept() {
    return !this.#saves.store.isUnsaved || this.#saves.store.isSafe(`local.seat/${this.#room}`);
  }

  /** Two tabs that opened a room at once each made one, and both go by the one that stands. */
  read = () => `${this.#secrets.get(this.#room)}`;
}
