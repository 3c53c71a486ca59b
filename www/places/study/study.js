// A board to study on. It is saved apart from its game, under the same id, once it has been changed.

/** @import { App } from "../../app/app.js" */
/** @import { Job } from "../../app/jobs.js" */
/** @import { Button, Marks, Place, Status } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Candidate } from "../../pkg/engine.js" */
/** @import { Lines, Study as Saved, Whereabouts } from "../../pkg/extras.js" */
import { describeEnding, lastMove, refuseMove, situation, unseen } from "../../app/narration.js";
import { shared } from "../../cells.js";
import { describeValue } from "../../coach/values.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { playFrom } from "../play/play-from.js";
import { noteLast } from "./index.js";

/**
 * @typedef {object} State
 * @property {string} id
 * @property {string} [line] the record of the line on the board; with none, the main line
 * @property {number} [played] how many of its moves are; with none, all
 * @property {string} [from] the id of a game whose lines it takes in
 * @property {string} [text] the study itself, while that is not saved
 * @property {boolean} [isChanged] it should be, but storage was full
 */

/** An opening book has thousands of lines, so its moves are listed this many lines at a time. */
const PAGE_LINES = 200;

/** @type {(app: App, state: State) => Study} */
export function open(app, { id, line, played, from, text, isChanged }) {
  const { saves } = app;
  const [saved, own] = [saves.study(id), text === undefined ? undefined : rules.readStudy(text)];
  const known = saved && own ? rules.mergeStudies(saved.text, own.text) : (saved ?? own);
  if (known && isChanged) saves.keep("study", known);
  const game = saves.game(from ?? "");
  const records = [
    ...(game ? rules.matchLines(game.text) : []).map(({ record }) => record),
    line ?? known?.mainLine ?? "classic",
  ];
  const study = rules.studyOf(id, known?.text, records, saves.now());
  // The position on the board is always there, though it may have been deleted before.
  const shown =
    line &&
    played !== undefined &&
    !own &&
    rules.addLine(study.text, rules.positionAt(line, played).record, study.date);
  return new Study(app, shown && !("refusal" in shown) ? shown : study, line ?? study.mainLine, played);
}

/**
 * A search may forget the end of a line that still stands, which would then flicker under a finger.
 * @type {(found: Candidate, before: Candidate[]) => Candidate}
 */
function steady(found, before) {
  const longer = !found.value.value && before.find(({ line }) => shared(line, found.line) === found.line.length);
  return longer ? { ...found, line: longer.line } : found;
}

/** @implements {Place} */
export class Study {
  name = "study";
  address = "#study";
  acceptsMoves = true;
  /** @type {Marks} */
  #marks = {};
  /** @type {Candidate[]} */
  #candidates = [];
  #isSearching = true;
  /** @type {{ text: string, first: number, lines: Lines } | undefined} */
  #page;
  /** @type {{ text: string, record: string, found: Whereabouts } | undefined} */
  #whereabouts;
  #app;
  #study;
  #position;

  /**
   * @param {App} app
   * @param {Saved} study
   * @param {string} line
   * @param {number} [played]
   */
  constructor(app, study, line, played) {
    this.#app = app;
    this.#study = study;
    this.#position = rules.studyPosition(study.text, line, played);
    if (app.saves.study(study.id)) noteLast(app, study.id);
  }

  /** @returns {State} */
  write() {
    const { saves } = this.#app;
    const { id, text } = this.#study;
    const { line, snapshot } = this.#position;
    const isSaved = saves.store.isSafe(`study/${id}`) && saves.study(id)?.text === text;
    return {
      id,
      line,
      played: snapshot.moves.length,
      ...(isSaved ? {} : { text, isChanged: saves.study(id) !== undefined }),
    };
  }

  get position() {
    return this.#position;
  }

  get marks() {
    return this.#marks;
  }

  get candidates() {
    return this.#candidates;
  }

  get gameId() {
    return this.#study.id;
  }

  get studyText() {
    return this.#study.text;
  }

  /** Which line the board is on, and what a file said of the position. */
  get whereabouts() {
    const [{ text }, { record }] = [this.#study, this.#position];
    if (this.#whereabouts?.text !== text || this.#whereabouts.record !== record)
      this.#whereabouts = { text, record, found: rules.whereabouts(text, record) };
    return this.#whereabouts.found;
  }

  /** The index of the first line that is listed. */
  get firstListed() {
    const { line } = this.whereabouts;
    return line - (line % PAGE_LINES);
  }

  /** The lines that are listed. */
  page() {
    const [{ text }, first] = [this.#study, this.firstListed];
    if (this.#page?.text !== text || this.#page.first !== first)
      this.#page = { text, first, lines: rules.studyLines(text, first, PAGE_LINES) };
    return this.#page.lines;
  }

  get #isOnMainLine() {
    return `${this.#study.mainLine} `.startsWith(`${this.#position.record} `);
  }

  /** @returns {Button[]} */
  get buttons() {
    const { moves, undone } = this.#position.snapshot;
    return [
      { id: "undo", disabled: moves.length === 0 },
      { id: "redo", disabled: undone.length === 0 },
      { id: "moves" },
      { id: "done" },
    ];
  }

  /** @returns {Button[]} shown with the moves */
  get tools() {
    const { moves, status } = this.#position.snapshot;
    return [
      { id: "promote", disabled: this.#isOnMainLine },
      { id: "delete", disabled: moves.length === 0 },
      { id: "restore", disabled: !this.#study.hasDeletions },
      { id: "playOn", disabled: status !== "playing" },
    ];
  }

  /** @type {(hasNews: boolean) => Status} */
  describe(hasNews) {
    const { snapshot } = this.#position;
    const side = !this.#isOnMainLine && message("study.sideLine");
    // The card shows it.
    const { comment: words } = this.whereabouts;
    const comment = words !== "" && unseen(message("study.comment", { words }));
    if (snapshot.status !== "playing") return describeEnding(this.#position, [side, comment], { isCrowded: hasNews });
    return {
      headline: message("study.toPlay", { player: snapshot.turn }),
      details: [situation(snapshot), side, comment],
      player: snapshot.turn,
    };
  }

  /** @returns {Job[]} */
  jobs() {
    const { record, snapshot } = this.#position;
    if (!this.#isSearching || snapshot.status !== "playing" || this.#app.services.isHidden()) return [];
    /** @type {Job["run"]} */
    const run = async (ask) => {
      await ask("candidates", { record }, (/** @type {Candidate[]} */ candidates) => {
        const cells = candidates.map(({ value }) => value.cell);
        const losing = candidates.filter(({ value }) => value.value === "loss").map(({ value }) => value.cell);
        const marks = { candidates: cells, losing };
        if (JSON.stringify(marks) !== JSON.stringify(this.#marks)) this.#marks = marks;
        this.#candidates = candidates.map((found) => steady(found, this.#candidates));
        this.#app.update();
      });
      this.#isSearching = false;
    };
    return [{ key: `candidates ${record}`, run, isLong: true }];
  }

  catchUp() {
    const saved = this.#app.saves.study(this.#study.id);
    const merged = saved && saved.text !== this.#study.text && rules.mergeStudies(saved.text, this.#study.text);
    if (!merged || merged.text === this.#study.text) return;
    this.#study = merged;
    this.#show(this.#position.line, this.#position.snapshot.moves.length);
    if (this.#app.top === this) this.#app.announce(message("move.inOtherTab"));
  }

  close() {
    const { saves } = this.#app;
    // The study beneath, or the game, may be the same one.
    for (const place of this.#app.stack.places) place.catchUp?.();
    return [saves.study(this.#study.id) && !saves.game(this.#study.id) && message("study.kept")];
  }

  /** @type {(line: string, played?: number) => void} */
  #show(line, played) {
    const position = rules.studyPosition(this.#study.text, line, played);
    if (position.record !== this.#position.record) [this.#marks, this.#candidates, this.#isSearching] = [{}, [], true];
    if (position.record !== this.#position.record || position.line !== this.#position.line) this.#position = position;
  }

  /** @type {(line: string, played?: number, ...news: Optional[]) => void} */
  #go(line, played, ...news) {
    this.#show(line, played);
    this.#app.announce(...(news.length > 0 ? news : [lastMove(this.#position)]));
  }

  /** @param {Saved} study */
  #save(study) {
    const { saves } = this.#app;
    this.#study = saves.keep("study", study, this.#study);
    saves.setRemoved(`study/${study.id}`, false);
    noteLast(this.#app, study.id);
  }

  /** @param {string} coordinate */
  move(coordinate) {
    this.lay([coordinate], []);
  }

  /** Plays some moves, and lays others ready to be stepped through. @type {(played: string[], ready: string[]) => void} */
  lay(played, ready) {
    let { record } = this.#position;
    for (const coordinate of [...played, ...ready]) {
      const next = rules.positionAfter(record, coordinate);
      if ("refusal" in next) return refuseMove(this.#app, next.refusal);
      record = next.record;
    }
    const study = rules.addLine(this.#study.text, record, this.#app.saves.now());
    if ("refusal" in study) return this.#app.decline(study.refusal);
    this.#save(study);
    this.#go(
      record,
      this.#position.snapshot.moves.length + played.length,
      ...(ready.length > 0 ? [message("study.run")] : []),
    );
  }

  /** @param {1 | -1} step */
  step(step) {
    const { line, snapshot } = this.#position;
    if ((step < 0 ? snapshot.moves : snapshot.undone).length === 0)
      this.#app.announce(message(step < 0 ? "study.start" : "study.end"));
    else this.#go(line, snapshot.moves.length + step);
  }

  goToLine(index = 0, played = 0) {
    this.#go(rules.studyLines(this.#study.text, index, 1).at(0)?.record ?? this.#position.line, played);
  }

  /** Goes to another move in the place of the last one. @param {number} step */
  otherLine(step) {
    const { siblings, line } = this.whereabouts;
    if (siblings.length < 2) return this.#app.announce(message("study.noOtherLine"));
    this.goToLine(siblings.at((siblings.indexOf(line) + step) % siblings.length), this.#position.snapshot.moves.length);
  }

  readCandidates() {
    const { status, turn: player } = this.#position.snapshot;
    if (status !== "playing") return this.#app.announce();
    const lines = this.#candidates.map(({ value, line }) =>
      message("study.candidate", { cell: value.cell, value: describeValue(value), line: line.slice(0, 5) }),
    );
    this.#app.tell(message("study.candidates", { player }), ...lines, this.#isSearching && message("study.thinking"));
  }

  promote() {
    if (this.#isOnMainLine) return this.#app.announce(message("study.isMain"));
    this.#save(rules.promoteLine(this.#study.text, this.#position.line, this.#app.saves.now()));
    this.#app.announce(message("study.promoted"));
  }

  delete() {
    const { record, snapshot } = this.#position;
    const cell = snapshot.moves.at(-1);
    if (!cell) return this.#app.announce(message("study.start"));
    this.#save(rules.deleteMove(this.#study.text, record, this.#app.saves.now()));
    this.#go(record, snapshot.moves.length - 1, message("study.pruned", { cell }));
  }

  restore() {
    const restored = rules.undoDeletion(this.#study.text, this.#app.saves.now());
    if (!restored) return this.#app.announce(message("study.nothingDeleted"));
    this.#save(restored.study);
    this.#go(restored.record, rules.positionAt(restored.record).movers.length, message("study.restored"));
  }

  /** @param {string} wanted */
  playOn(wanted) {
    playFrom(this.#app, this.#position, wanted);
  }
}
