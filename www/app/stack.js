// The places that are open, from the game at the bottom to the one on the board, and any sheet over them.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message } from "../pkg/tictactoe.js" */
/** @import { Place } from "./place.js" */

/**
 * @typedef {object} Sheet
 * @property {string} id that of the command that opened it
 * @property {string} argument
 * @property {{ message: Message, undo?: () => void }} [note] what came of the last thing that was done in it
 *
 * @typedef {{ places: { name: string, state: unknown }[], sheet?: Sheet }} Written
 */

/** Each place is a step in the browser's history, of which browsers keep only some dozens. */
const MOST_PLACES = 12;

export class Stack {
  /** @type {Place[]} */
  #places = [];
  /** @type {Sheet | undefined} */
  #sheet;

  /** @returns {readonly Place[]} */
  get places() {
    return this.#places;
  }

  get top() {
    return this.#places[this.#places.length - 1];
  }

  get sheet() {
    return this.#sheet;
  }

  get isFull() {
    return this.#places.length >= MOST_PLACES;
  }

  /** How many times Done has something to leave. */
  get depth() {
    return this.#places.length - 1 + Number(this.#sheet !== undefined);
  }

  /** The fragment for the address bar. The lowest stands, so that a room's invitation stays there during a review. */
  get address() {
    return this.#places.find(({ address }) => address)?.address ?? "";
  }

  /** @param {Place} place */
  push(place) {
    this.#places.push(place);
  }

  /** @type {(old: Place, place: Place) => void} `old` is not closed, since `place` goes on using its connection */
  replace(old, place) {
    this.#places[this.#places.indexOf(old)] = place;
  }

  /** @type {(place: Place) => Optional[]} leaves every place above this one, and returns what they say of that */
  returnTo(place) {
    const left = this.#places.splice(this.#places.indexOf(place) + 1 || this.#places.length);
    return left.reverse().flatMap((each) => each.close?.() ?? []);
  }

  /** @param {Sheet | undefined} sheet */
  showSheet(sheet) {
    this.#sheet = sheet;
  }

  /** @returns {Written} */
  write() {
    const places = this.#places.map((place) => ({ name: place.name, state: place.write() }));
    return { places, sheet: this.#sheet && { id: this.#sheet.id, argument: this.#sheet.argument } };
  }
}
