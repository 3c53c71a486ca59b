// A position that is being set up. It can always be played from: an edit that would spoil that is refused.

/** @import { App } from "../../app/app.js" */
/** @import { Button, Place, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Player, Position, Refusable } from "../../pkg/extras.js" */
import { typedCell } from "../../box/cell.js";
import { cellLabel } from "../../cells.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { playFrom } from "../play/play-from.js";

/** @typedef {{ records: string[], mark: Player }} State the position after each edit, and the mark that a press places */

/** The place is kept in the browser's history, which has a limit. */
const MOST_UNDONE = 100;

/** Starts from the board, or from Classic's in a game that takes no stones. A draft that was left here comes back. @param {App} app */
export function begin(app) {
  if (app.top.name === "setup") return app.announce();
  const { record: from } = app.top.position;
  const start = rules.asStart(from);
  const [draft, over] = app.saves.local.get("setUp")?.split("\n") ?? [];
  const records = ["refusal" in start ? "classic" : start.record, ...(over === from ? [draft] : [])];
  const news = over === from ? message("setUp.resumed") : "refusal" in start && message("setUp.otherGame");
  app.open("setup", { records, mark: "X" }, () => app.announce(news));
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
    this.placedMark = mark;
  }

  /** @returns {State} */
  write = () => ({ records: this.#records, mark: this.placedMark });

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

  /** @type {Required<Place>["forbids"]} */
  forbids = ({ id }) => ["invite", "byLink"].includes(id) && message("setUp.noRoom");

  /** @param {string[]} records */
  #show(records) {
    const { saves, stack } = this.#app;
    [this.#records, this.#position] = [records, rules.positionAt(records[records.length - 1])];
    saves.local.set("setUp", `${this.#position.record}\n${stack.places.at(-2)?.position.record}`);
  }

  /** @type {(next: Refusable<Position>, news?: Optional) => void} */
  #edit(next, news) {
    if ("refusal" in next) return this.#app.decline(next.refusal);
    const [before, after] = [this.#position, next].map(marksOf);
    if (next.record !== this.#position.record) this.#show([...this.#records.slice(-MOST_UNDONE), next.record]);
    const [cell, player] = [...after].find(([cell, mark]) => mark !== before.get(cell)) ?? [];
    this.#app.announce(
      news ?? (cell ? message(player ? "setUp.placed" : "setUp.removed", { cell, player: `${player}` }) : false),
    );
  }

  /** Takes the mark off a cell, or puts one on it. @param {string} text */
  press(text) {
    const { record, snapshot } = this.#position;
    const isTaken = marksOf(this.#position).get(rules.cellNamed(snapshot.variant, text) ?? "");
    this.#edit(rules.withMark(record, text, isTaken ? undefined : this.placedMark));
  }

  /** With no cell, it only chooses the mark that a press places. @type {(player: Player, text: string) => void} */
  put(player, text) {
    this.placedMark = player;
    if (!text) return this.#app.announce(message("setUp.placing", { player }));
    const cell = typedCell(this.#app, text);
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
    this.#show(this.#records.slice(0, -1));
    this.#app.announce(message("sheet.undone"));
  }

  /** @param {string} wanted "friend", a level, or "computer" */
  play(wanted) {
    playFrom(this.#app, this.#position, wanted);
  }
}
