// Keeps the save in localStorage, or in memory when it cannot.

import { readSave } from "./save-format.js";

/** @import { Save } from "./save-format.js" */

const KEY = "tictactoe";
const DAMAGED_KEY = "tictactoe.damaged";
const TAB_KEY = "tictactoe.tab";

const PROBLEMS = {
  unwritable: "This browser’s storage is blocked or full, so your games are not being saved.",
  newer: "Your saved games are from a newer version of this page. They are safe, but this one will not be saved.",
  damaged: "Some saved data was damaged and has been set aside.",
};

export class Store {
  /** @type {Save} */
  save = readSave(null).save;
  /** @type {keyof typeof PROBLEMS | undefined} */
  #problem;
  /** @type {string | null} what storage held when we last looked */
  #seen = null;

  constructor() {
    this.refresh();
  }

  /** What the player should know about saving, if anything. */
  get problem() {
    return this.#problem ? PROBLEMS[this.#problem] : "";
  }

  /** Takes in what other tabs have written. */
  refresh() {
    try {
      const text = localStorage.getItem(KEY);
      if (text === this.#seen) return;
      this.#seen = text;
      const { save, condition } = readSave(text);
      this.#problem = condition === "sound" ? undefined : condition;
      if (condition === "newer") return;
      this.save = save;
      if (condition === "damaged") localStorage.setItem(DAMAGED_KEY, text ?? "");
    } catch {
      this.#problem = "unwritable";
    }
  }

  /**
   * Applies a change to the latest save, so that tabs add to each other's work.
   * @param {(save: Save) => void} change
   */
  update(change) {
    this.refresh();
    change(this.save);
    if (this.#problem === "newer") return;
    try {
      const text = JSON.stringify(this.save);
      localStorage.setItem(KEY, text);
      this.#seen = text;
      if (this.#problem === "unwritable") this.#problem = undefined;
    } catch {
      this.#problem = "unwritable";
    }
  }

  /**
   * Drops a game that will not replay, and keeps a copy of the save that held it.
   * @param {string} id
   */
  setAside(id) {
    try {
      localStorage.setItem(DAMAGED_KEY, this.#seen ?? "");
      this.update((save) => Object.assign(save, { games: save.games.filter((game) => game.id !== id) }));
      this.#problem = "damaged";
    } catch {
      this.#problem = "unwritable";
    }
  }

  /** The id of this tab's game, so that a reload does not bring up another tab's. */
  get tabGame() {
    try {
      return sessionStorage.getItem(TAB_KEY);
    } catch {
      return null;
    }
  }

  set tabGame(id) {
    try {
      sessionStorage.setItem(TAB_KEY, id ?? "");
    } catch {
      // A reload then opens the latest game of any tab.
    }
  }
}
