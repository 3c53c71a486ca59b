// A board to study on: both sides are free to move, nothing is scored, and the engine shows its best moves.

/** @import { Id, Optional } from "../../languages/language.js" */
/** @import { Candidate } from "../../pkg/engine.js" */
/** @import { Game, View } from "../../pkg/tictactoe.js" */
/** @import { Handlers } from "../commands.js" */
/** @import { Job } from "../jobs.js" */
/** @import { Saved } from "../saves/studies.js" */
/** @import { Marks, Mode, Table } from "../table.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { button } from "../buttons.js";
import { COMMANDS, refuseMove } from "../commands.js";
import { linesOf, shared } from "../lines.js";
import { describeEnding, lastMove, situation } from "../narration.js";
import { Studies } from "../saves/studies.js";
import { LEVELS } from "../seats.js";
import { leave, scratch, valuesJob } from "./guest.js";
import { Review } from "./review.js";
import { describeValue } from "./values.js";

/** This tab's study, for a reload. */
const OPEN_KEY = "tictactoe.2.openStudy";

/**
 * A search may forget the end of a line that still stands, which would then flicker under a finger.
 * @type {(found: Candidate, before: Candidate[]) => Candidate}
 */
function steady(found, before) {
  const longer = !found.value.value && before.find(({ line }) => shared(line, found.line) === found.line.length);
  return longer ? { ...found, line: longer.line } : found;
}

/**
 * Opens a saved study, or else that of the game on the board.
 * @type {(table: Table, wanted?: string) => Study}
 */
export function openStudy(table, wanted = "") {
  const { mode, services } = table;
  const studies = new Studies(services.local);
  const named = studies.get(wanted === "resume" ? (services.session.get(OPEN_KEY) ?? "") : wanted);
  if (named) return new Study(table, named);
  if (mode instanceof Study) return mode.resume();
  if (mode instanceof Review && mode.study) return mode.study.resume(mode.view.snapshot.moves.length);
  // Only a saved game has an id of its own to find its study by.
  const source = mode.game?.id === table.play.game.id ? table.play.game : table.library.game(mode.game?.id);
  const [saved, taken] = [source && studies.get(source.id), source?.changed ?? 0];
  // Lines that were deleted stay so, until the game changes; but the position on the board is always there.
  const shown = mode.game && saved?.taken !== taken ? mode.game : scratch(mode.view.record);
  const game = rules.study(saved?.game.text ?? "", shown.text, services.now());
  return new Study(table, { id: source?.id ?? services.newId(), edited: false, deleted: [], ...saved, game, taken });
}

/** @implements {Mode} */
export class Study {
  name = "study";
  topics = ["study", "coach"];
  acceptsMoves = true;
  words = {
    undo: ["back", "undo"],
    redo: ["forward", "redo"],
    otherLine: ["next line"],
    candidates: ["lines"],
    promote: ["promote"],
    prune: ["delete"],
    restore: ["restore", "undo delete"],
  };
  /** @type {Marks} */
  marks = {};
  /** @type {Candidate[]} */
  #candidates = [];
  #isThinking = true;
  #isStored = true;
  #table;
  #studies;
  #saved;

  /**
   * @param {Table} table
   * @param {Saved} saved
   */
  constructor(table, saved) {
    this.#table = table;
    this.#studies = new Studies(table.services.local);
    this.#saved = saved;
    this.game = saved.game;
    /** @type {View} */
    this.view = rules.view(saved.game.text);
    this.#isStored = this.#studies.set(saved);
    table.services.session.set(OPEN_KEY, saved.id);
    table.enter(this);
    table.announce(this.view.snapshot.status === "playing" && message("study.opened"));
  }

  /** Comes back to the board, perhaps at another move of its line. @param {number} [played] */
  resume(played) {
    this.#table.enter(this);
    if (played !== undefined) this.game = this.#at(played);
    const latest = this.#isStored && this.#studies.get(this.#saved.id);
    if (latest && latest.game.text !== this.#saved.game.text) this.#load(latest, [message("move.inOtherTab")]);
    else this.#show(this.game);
    return this;
  }

  /** @type {Handlers} */
  commands = {
    done: leave,
    move: (table, coordinate) => {
      const game = rules.play(this.game.text, "here", coordinate, this.#now);
      return "refusal" in game ? refuseMove(table, game.refusal) : this.#show(game, { edited: true });
    },
    undo: () => this.#step(-1, "study.start"),
    redo: () => this.#step(1, "study.end"),
    goTo: (_, played) => this.#show(this.#at(Number(played))),
    goToLine: (_, place) => this.#goToLine(...place.split(" ").map(Number)),
    otherLine: (_, step) => this.#otherLine(Number(step || 1)),
    follow: (_, cells) => cells && this.lay(cells.split(" "), []),
    candidates: () => this.#readCandidates(),
    promote: () => this.#promote(),
    prune: () => this.#prune(),
    restore: () => this.#restore(),
    opponent: (_, level) => this.#playOn(level),
    refresh: (table) => {
      COMMANDS.refresh?.(table, "");
      const saved = this.#isStored && this.#studies.get(this.#saved.id);
      if (saved && saved.game.text !== this.game.text) this.#load(saved, [message("move.inOtherTab")]);
    },
  };

  get buttons() {
    const { moves, undone } = this.view.snapshot;
    return [
      button("undo", "button.back", { icon: "undo", disabled: moves.length === 0 }),
      button("redo", "button.forward", { icon: "redo", disabled: undone.length === 0 }),
      button("sheet", "sheet.moves", { icon: "menu", argument: "moves" }),
      button("done", "button.done", { icon: "back" }),
    ];
  }

  get tools() {
    const { moves, status } = this.view.snapshot;
    return [
      button("promote", "button.promote", { disabled: this.#isOnMainLine }),
      button("prune", "button.prune", { disabled: moves.length === 0 }),
      button("restore", "button.restore", { disabled: this.#saved.deleted.length === 0 }),
      button("sheet", "button.playFromHere", { argument: "playOn", disabled: status !== "playing" }),
    ];
  }

  get card() {
    return { candidates: this.#candidates };
  }

  /** @returns {(Job | undefined)[]} */
  jobs() {
    const [table, { record, snapshot }] = [this.#table, this.view];
    // The engine does one thing at a time, and a hint should not wait for all of this.
    if (table.isHidden || table.errand || snapshot.status !== "playing") return [];
    /** @type {Job["run"]} */
    const run = async (ask) => {
      await ask("candidates", { record }, (/** @type {Candidate[]} */ candidates) => {
        const cells = candidates.map(({ value }) => value.cell);
        if (`${cells}` !== `${this.marks.candidates}`) this.marks = { ...this.marks, candidates: cells };
        this.#candidates = candidates.map((found) => steady(found, this.#candidates));
        table.update();
      });
      this.#isThinking = false;
    };
    return [valuesJob(table, this) ?? (this.#isThinking ? { key: `candidates ${record}`, run } : undefined)];
  }

  /** @type {Mode["describe"]} */
  describe(news = []) {
    const { snapshot } = this.view;
    const notes = [!this.#isOnMainLine && message("study.sideLine"), !this.#isStored && message("storage.unsaved")];
    if (snapshot.status !== "playing") return describeEnding(this.view, news, notes);
    const headline = message("study.toPlay", { player: snapshot.turn });
    return { headline, details: [...news, situation(snapshot), ...notes], player: snapshot.turn };
  }

  /** Plays some moves, and lays others ready to be stepped through. @type {(played: string[], ready: string[]) => unknown} */
  lay(played, ready) {
    let { game } = this;
    for (const cell of [...played, ...ready]) {
      const next = rules.play(game.text, "here", cell, this.#now);
      if ("refusal" in next) return this.#table.refuse(next.refusal);
      game = next;
    }
    const shown = rules.goTo(game.text, this.view.snapshot.moves.length + played.length, false, this.#now);
    this.#show(shown, { edited: true }, ready.length > 0 ? [message("study.run")] : undefined);
  }

  get #now() {
    return this.#table.services.now();
  }

  get #isOnMainLine() {
    const { moves } = this.view.snapshot;
    return shared(moves, linesOf(this.game)[0]) === moves.length;
  }

  /** @type {(played: number, game?: Game) => Game} */
  #at = (played, game = this.game) => rules.goTo(game.text, played, false, this.#now);

  /** @type {(game: Game, more?: Partial<Saved>, news?: Optional[]) => void} */
  #show(game, more = {}, news = undefined) {
    const saved = { ...this.#saved, ...more, game };
    this.#isStored = this.#studies.set(saved);
    this.#load(saved, news);
  }

  /** @type {(saved: Saved, news?: Optional[]) => void} */
  #load(saved, news) {
    const view = rules.view(saved.game.text);
    if (view.record !== this.view.record) [this.marks, this.#candidates, this.#isThinking] = [{}, [], true];
    [this.#saved, this.game, this.view] = [saved, saved.game, view];
    this.#table.errand = this.#table.selected = undefined;
    this.#table.announce(...(news ?? [lastMove(view.snapshot)]));
  }

  /** @type {(step: number, edge: Id) => void} */
  #step(step, edge) {
    const { moves, undone } = this.view.snapshot;
    if ((step < 0 ? moves : undone).length === 0) this.#table.announce(message(edge));
    else this.#show(this.#at(moves.length + step));
  }

  #goToLine(index = 0, played = 0) {
    this.#show(this.#at(played, rules.switchLine(this.game.text, index, this.#now)));
  }

  /** Goes to another move in the place of the last one. @param {number} step */
  #otherLine(step) {
    const [lines, { moves }] = [linesOf(this.game), this.view.snapshot];
    const last = moves.length - 1;
    const siblings = lines.map((line) => (shared(line, moves) >= last ? line[last] : undefined));
    const cells = [...new Set(siblings.filter(Boolean))];
    if (cells.length < 2) return this.#table.announce(message("study.noOtherLine"));
    this.#goToLine(siblings.indexOf(cells.at((cells.indexOf(moves[last]) + step) % cells.length)), moves.length);
  }

  #readCandidates() {
    const lines = this.#candidates.map(({ value, line }) =>
      message("study.candidate", { cell: value.cell, value: describeValue(value), line: line.slice(0, 5) }),
    );
    const { status, turn: player } = this.view.snapshot;
    if (status !== "playing") return this.#table.announce();
    this.#table.tell(message("study.candidates", { player }), ...lines, this.#isThinking && message("study.thinking"));
  }

  #promote() {
    if (this.#isOnMainLine) return this.#table.announce(message("study.isMain"));
    this.#show(rules.promote(this.game.text), { edited: true }, [message("study.promoted")]);
  }

  #prune() {
    const cell = this.view.snapshot.moves.at(-1);
    if (!cell) return this.#table.announce(message("study.start"));
    const deleted = [this.game.text, ...this.#saved.deleted];
    this.#show(rules.prune(this.game.text, this.#now), { deleted, edited: true }, [message("study.pruned", { cell })]);
  }

  /** What was added since the deletion stays. */
  #restore() {
    const [text, ...deleted] = this.#saved.deleted;
    if (!text || !rules.read(text)) return this.#table.announce(message("study.nothingDeleted"));
    const inOldOrder = rules.study(text, this.game.text, this.#now);
    this.#show(rules.study(inOldOrder.text, text, this.#now), { deleted }, [message("study.restored")]);
  }

  /** @param {string} level */
  #playOn(level) {
    const [table, { record, snapshot }] = [this.#table, this.view];
    if (!LEVELS.some((each) => each === level) && level !== "computer") return table.refuse(message("refusal.level"));
    if (snapshot.status !== "playing") return table.announce(message("refusal.gameOver"));
    const arrived = rules.receive(record, "", table.services.newId(), this.#now);
    if ("refusal" in arrived) return table.refuse(arrived.refusal);
    const seated = level === "computer" ? table.library.settings.level : level;
    table.play.switchTo(rules.seat(arrived.game.text, seated, snapshot.turn, "", this.#now), () => [
      message("seat.computer", { player: snapshot.turn, level: { id: `level.${seated}`, args: {} } }),
    ]);
  }
}
