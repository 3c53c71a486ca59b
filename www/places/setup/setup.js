// A position that is being set up. It can always be played from: an edit that would spoil that is refused.

/** @import { App } from "../../app/app.js" */
/** @import { Button, Place, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Player, Position, Refusable } from "../../pkg/extras.js" */
import { cellLabel } from "../../cells.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { playFrom } from "../play/play-from.js";

/** @typedef {{ records: string[], mark: Player }} State the position after each edit, and the mark that a press places */

/** The place is kept in the browser's history, which has a limit. */
const MOST_UNDONE = 100;

/** Starts from the board; or, in a game that takes no stones, from Classic's. @param {App} app */
export function begin(app) {
  if (app.top.name === "setup") return app.announce();
  const start = rules.asStart(app.top.position.record);
  const records = ["refusal" in start ? "classic" : start.record];
  app.open("setup", { records, mark: "X" }, () => app.announce("refusal" in start && message("setUp.otherGame")));
}

/** @type {(app: App, state: State) => SetUp} */
export const open = (app, state) => new SetUp(app, state);

/** @type {(position: Position) => Map<string, Player | null>} by cell */
const marksOf = ({ snapshot }) =>
  new Map(snapshot.cells.flatMap((marks, row) => marks.map((mark, column) => [cellLabel(row, column), mark])));

/** @implements {Place} */
export class SetUp {
  name = "setup";
  acceptsMoves = true;
  hidesValues = true;
  picks = "setUpGame";
  boxHint = /** @type {const} */ ("box.setUp");
  #app;
  #records;
  #position;

  /**
   * @param {App} app
   * @param {State} state
   */
  constructor(app, { records, mark }) {
    this.#app = app;
    this.#records = records;
    this.#position = rules.positionAt(records[records.length - 1]);
    this.places = mark;
  }

  /** @returns {State} */
  write = () => ({ records: this.#records, mark: this.places });

  get position() {
    return this.#position;
  }

  /** @returns {Button[]} */
  get buttons() {
    return [
      { id: "undo", disabled: this.#records.length < 2 },
      { id: "playOn", primary: true },
      { id: "study" },
      { id: "done" },
    ];
  }

  /** @type {(hasNews: boolean) => Status} */
  describe(hasNews) {
    const { turn: player } = this.#position.snapshot;
    return { headline: message("setUp.toPlay", { player }), details: [!hasNews && message("setUp.how")], player };
  }

  /** @type {(next: Refusable<Position>, news?: Optional) => void} */
  #edit(next, news) {
    if ("refusal" in next) return this.#app.decline(next.refusal);
    const [before, after] = [this.#position, next].map(marksOf);
    if (next.record !== this.#position.record) this.#records = [...this.#records.slice(-MOST_UNDONE), next.record];
    this.#position = next;
    const [cell, player] = [...after].find(([cell, mark]) => mark !== before.get(cell)) ?? [];
    this.#app.announce(
      news ?? (cell ? message(player ? "setUp.placed" : "setUp.removed", { cell, player: `${player}` }) : false),
    );
  }

  /** Takes the mark off a cell, or puts one on it. @param {string} text */
  press(text) {
    const { record, snapshot } = this.#position;
    const isTaken = marksOf(this.#position).get(rules.cellNamed(snapshot.variant, text) ?? "");
    this.#edit(rules.withMark(record, text, isTaken ? undefined : this.places));
  }

  /** With no cell, it only chooses the mark that a press places. @type {(player: Player, text: string) => void} */
  put(player, text) {
    this.places = player;
    if (!text) return this.#app.announce(message("setUp.placing", { player }));
    const cell = this.#app.club?.read(text) ?? { name: text };
    this.#edit("refusal" in cell ? cell : rules.withMark(this.#position.record, cell.name, player));
  }

  /** @param {string} player */
  setFirst(player) {
    this.#edit(rules.withFirst(this.#position.record, player === "O" ? "O" : "X"));
  }

  clear(variant = this.#position.snapshot.variant) {
    const empty = rules.readPosition(variant);
    this.#edit("refusal" in empty ? empty : rules.asStart(empty.record), message("setUp.cleared"));
  }

  undo() {
    if (this.#records.length < 2) return this.#app.decline(message("setUp.nothingToUndo"));
    this.#records = this.#records.slice(0, -1);
    this.#position = rules.positionAt(this.#records[this.#records.length - 1]);
    this.#app.announce(message("sheet.undone"));
  }

  /** @param {string} wanted "friend", a level, or "computer" */
  play(wanted) {
    playFrom(this.#app, this.#position, wanted);
  }
}
