// A position that somebody has set as a puzzle, by a link. It counts for nothing, since anyone can set an easy one.

/** @import { Source } from "./puzzle.js" */
import { message } from "../../languages/language.js";

/** @implements {Source} */
export class Given {
  name = /** @type {const} */ ("given");
  button = { id: "nextPuzzle" };
  headline = message("puzzle.solvedGiven");
  /** Looking again would find no more. */
  whenNone = message("puzzle.noTask");

  /**
   * @param {unknown} _app
   * @param {{ record: string }} state
   */
  constructor(_app, { record }) {
    this.record = record;
  }

  write = () => ({ name: this.name, record: this.record });

  /** @type {Source["find"]} */
  find = async (ask) => ({ task: await ask("task", { record: this.record }), news: [] });

  note = () => undefined;

  solved = () => [];
}
