// The secret that holds this browser's seat in a room.

/** @import { Saves } from "../../saves/saves.js" */
import { secretsIn } from "./saved.js";

export const newSecret = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export class Secret {
  #saves;
  #room;

  /**
   * @param {Saves} saves
   * @param {string} room
   * @param {string} [secret] the one that the room was opened with, or that another device gave
   */
  constructor(saves, room, secret) {
    this.#saves = saves;
    this.#room = room;
    secretsIn(saves).set(room, secret ?? secretsIn(saves).get(room) ?? newSecret());
  }

  /** If not, a reload loses the seat. */
  get isKept() {
    return !this.#saves.store.isUnsaved || this.#saves.store.isSafe(`local.seat/${this.#room}`);
  }

  /** Two tabs that opened a room at once each made one, and both go by the one that stands. */
  read = () => `${secretsIn(this.#saves).get(this.#room)}`;
}
