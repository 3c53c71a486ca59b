// Saved studies. Their lines can be deleted, which merging would undo, so each is stored whole under
// one key, and a tab follows it as other tabs change it.

/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Shelf } from "../../services/storage.js" */
import * as rules from "../../pkg/tictactoe.js";
import { VERSION } from "./copies.js";
import { fieldsOf, isCount, parseJson } from "./profile.js";

const PREFIX = `tictactoe.${VERSION}.study.`;
const MOST_STUDIES = { edited: 100, unedited: 20 };
const MOST_DELETIONS = 5;

/**
 * @typedef {object} Saved
 * @property {string} id that of the game that it began from
 * @property {Game} game
 * @property {number} taken when that game had last changed, as its lines were taken in
 * @property {boolean} edited it holds more than that game does
 * @property {string[]} deleted its text before each of the latest deletions, the last first
 */

export class Studies {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @type {(id: string) => Saved | undefined} */
  get(id) {
    const { text, taken, edited, deleted } = fieldsOf(parseJson(this.#shelf.get(PREFIX + id) ?? ""));
    const game = typeof text === "string" && rules.read(text);
    if (!game || !isCount(taken) || !Array.isArray(deleted)) return undefined;
    return { id, game, taken, edited: edited === true, deleted: deleted.map(String) };
  }

  /** @type {(study: Saved) => boolean} whether it was stored */
  set({ id, game, taken, edited, deleted }) {
    if (this.get(id)?.edited !== edited) this.#makeRoom(edited);
    const fields = { text: game.text, taken, edited, deleted: deleted.slice(0, MOST_DELETIONS) };
    return this.#shelf.set(PREFIX + id, JSON.stringify(fields));
  }

  worthListing = () => this.#all().filter(({ game, edited }) => edited && !game.empty);

  /** @type {(studies: Saved[]) => boolean} they add their lines to those here, and push none out; whether all fitted */
  takeIn(studies) {
    let room = MOST_STUDIES.edited - this.#all().filter(({ edited }) => edited).length;
    const stored = studies.filter((study) => {
      const here = this.get(study.id);
      if (!here?.edited && room-- <= 0) return false;
      return this.set(here ? { ...here, edited: true, game: rules.merge(here.game.text, study.game.text) } : study);
    });
    return stored.length === studies.length;
  }

  #all() {
    const ids = (this.#shelf.keys() ?? []).filter((key) => key.startsWith(PREFIX));
    return ids.flatMap((key) => this.get(key.slice(PREFIX.length)) ?? []);
  }

  /** The oldest of its kind goes, so that looking at games never costs a study that was worked on. @param {boolean} edited */
  #makeRoom(edited) {
    const alike = this.#all().filter((study) => study.edited === edited);
    alike.sort((a, b) => b.game.changed - a.game.changed);
    for (const { id } of alike.slice(MOST_STUDIES[edited ? "edited" : "unedited"] - 1)) this.#shelf.remove(PREFIX + id);
  }
}
