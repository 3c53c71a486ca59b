// The page's model, with no DOM. A command changes it, and then the views draw.

/** @import { Club } from "../games/club.js" */
/** @import { Optional } from "../languages/language.js" */
/** @import { Message, Player, Position } from "../pkg/tictactoe.js" */
/** @import { Play } from "../places/play/play.js" */
/** @import { Saves } from "../saves/saves.js" */
/** @import { Services } from "../services/browser.js" */
/** @import { Command } from "./commands.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Feature, Marks, Part, Place, Status } from "./place.js" */
import { commandFor } from "../box/typed.js";
import { message } from "../languages/language.js";
import { commandsAt } from "./commands.js";
import { Jobs } from "./jobs.js";
import { lastMove } from "./narration.js";
import { Stack } from "./stack.js";
import { DESCRIPTIONS, isFive } from "./variants.js";

/** @typedef {{ kind: "move" | "win" | "loss" | "tie", player: Player }} Moment what has just been played */

/** A request that takes longer says so. */
const NOTICE_MS = 500;

export class App {
  stack = new Stack();
  /** @type {WeakMap<Position, Marks>} hints and values, which hold for as long as that position is on the board */
  advice = new WeakMap();
  /** @type {{ news: Optional[], status?: Status }} a new one is announced, even if its words are the same */
  #said = { news: [] };
  /** @type {Job | undefined} what the player last asked for, until it is done or they ask for something else */
  #request;
  /** @type {string[] | undefined} while a command's code is on its way: the lines that were typed after it */
  #typedAhead;
  /** @type {string | undefined} the typed line that is being answered */
  #line;
  /** @type {{ line: string } | undefined} */
  #refused;
  /** @type {{ position: Position, cell: string } | undefined} */
  #selected;
  /** @type {Moment | undefined} */
  #moment;
  #hasFailed = false;
  /** @type {Map<Part["load"], any>} */
  #modules = new Map();
  #jobs;
  #draw;

  /**
   * `tab.js` then opens the places.
   * @param {Services} services
   * @param {Saves} saves
   * @param {Feature[]} features
   * @param {(app: App) => void} draw
   */
  constructor(services, saves, features, draw) {
    this.services = services;
    this.saves = saves;
    this.features = features;
    this.commands = features.flatMap(({ commands }) => commands);
    this.#draw = () => draw(this);
    services.language.nameCell = (cell) => this.club?.name(cell) ?? cell;
    this.#jobs = new Jobs(services.ask, { done: (job) => this.#finish(job), failed: (job) => this.#fail(job) });
  }

  get top() {
    return this.stack.top;
  }

  /** The game, which is always at the bottom. */
  get play() {
    return /** @type {Play} */ (this.stack.places[0]);
  }

  /** @returns {Club | undefined} the clubs' view of the board, if the player has chosen it and it fits */
  get club() {
    const [{ snapshot }, { club, numbered }] = [this.top.position, this.saves.settings];
    return club && isFive(snapshot.variant) ? this.moduleOf(DESCRIPTIONS)?.clubFor(snapshot, numbered) : undefined;
  }

  /** The commands that belong where the player is, by id. */
  get offered() {
    return commandsAt(this.commands, this.stack.places);
  }

  /** @returns {Status} */
  get status() {
    const { news, status } = this.#said;
    return status ?? { ...this.top.describe(news.some(Boolean)), news };
  }

  /** Changes whenever something is said. */
  get utterance() {
    return /** @type {object} */ (this.#said);
  }

  /** A typed line that was refused, for the box to give back. Each refusal is a new object. */
  get refused() {
    return this.#refused;
  }

  /** The cell that one more tap will play. */
  get selected() {
    return this.#selected?.position === this.top.position ? this.#selected.cell : undefined;
  }

  get moment() {
    return this.#moment;
  }

  get isLoading() {
    return this.#typedAhead !== undefined;
  }

  /** Whether the engine or a part of the page was out of reach since the last command. */
  get hasFailed() {
    return this.#hasFailed;
  }

  /** @type {(id: string, argument?: string) => void} */
  run(id, argument = "") {
    this.#line = undefined;
    this.perform(id, argument);
    this.update();
  }

  /** @param {string} line from the box */
  type(line) {
    // A line that follows "study" at once is meant for the study.
    if (this.#typedAhead && !this.status.busy) return void this.#typedAhead.push(line);
    const { sheet } = this.stack;
    this.#line = line;
    this.perform(...commandFor(line, this));
    // Help would cover the answer.
    if (sheet && this.stack.sheet === sheet && !this.isLoading) this.stack.showSheet(undefined);
    this.update();
  }

  /** Runs a command as a part of the one that is running. @type {App["run"]} */
  perform(id, argument = "") {
    const found = this.offered.get(id);
    if (!found?.command.keepsSheet) this.cancel();
    const refusal = found ? this.refusal(found.command) : message("refusal.notHere");
    if (!found || refusal) {
      this.stack.showSheet(undefined);
      return this.decline(refusal);
    }
    const { command, place } = found;
    const mustWait = command.load ? !this.#modules.has(command.load) : command.readsAllSaves && !this.saves.isLoaded;
    if (mustWait) return this.load({ load: async () => {}, ...command }, () => this.perform(id, argument));
    if (!command.keepsSheet) this.stack.showSheet(command.sheet && { id, argument });
    command.run?.({ app: this, place, argument }, this.moduleOf(command));
  }

  /** @type {(command: Command) => Optional} why it does not fit just now */
  refusal(command) {
    return this.stack.places.map((place) => place.forbids?.(command)).find(Boolean) || command.refusal?.(this);
  }

  /** Drops whatever the player was in the middle of. */
  cancel() {
    if (this.#said.status?.busy || this.#said.status?.isPassing) this.announce();
    this.#request = this.#typedAhead = this.#selected = this.#moment = undefined;
    this.#hasFailed = false;
  }

  /** @type {(part: Partial<Part>) => any} */
  moduleOf = ({ load }) => load && this.#modules.get(load);

  /** @param {Part} part */
  async fetch(part) {
    const [module, games] = await Promise.all([
      ...[part, DESCRIPTIONS].map((each) => this.services.load(each)),
      this.saves.loaded,
    ]);
    // Any part brings the rules of studies, so those in the journal can now be read.
    if (!this.hasExtras) this.saves.store.takeOverJournal();
    this.#modules.set(part.load, module).set(DESCRIPTIONS.load, games);
    return module;
  }

  /** Whether what comes with any part is here: the extras' words, styles and rules, and the games' descriptions. */
  get hasExtras() {
    return this.#modules.size > 0;
  }

  /** Fetches a part while the player waits, and then goes on. @type {(part: Part, then: () => void) => void} */
  load(part, then) {
    /** @type {string[]} */
    const lines = [];
    this.#typedAhead = lines;
    const run = async (/** @type {unknown} */ _, /** @type {AbortSignal} */ signal) => {
      await this.fetch(part);
      signal.throwIfAborted();
      this.cancel();
      then();
      for (const line of lines) this.type(line);
    };
    this.request({ run, failure: "status.noExtras" });
  }

  /** Starts something that the player waits for. @param {Omit<Job, "key">} work */
  request(work) {
    const job = { ...work, key: this.services.newId() };
    this.#request = job;
    this.services.pause(NOTICE_MS).then(() => {
      if (this.#request !== job || this.status.busy) return;
      this.show({ headline: message("status.loading"), details: [], busy: true });
      this.#draw();
    });
  }

  /** @param {Job} job */
  #finish(job) {
    if (job === this.#request) this.#request = undefined;
    this.update();
  }

  /** @param {Job} job */
  #fail(job) {
    if (job === this.#request) {
      this.#request = this.#typedAhead = undefined;
      this.stack.showSheet(undefined);
    }
    this.#hasFailed = true;
    this.show({
      headline: message(job.failure ?? "status.noEngine"),
      details: [message("status.tryLater")],
      isPassing: true,
    });
    this.#draw();
  }

  /** Starts the work that the model now wants, and draws it. */
  update() {
    const wanted = [this.#request, ...this.features.map(({ job }) => job?.(this)), ...(this.top.jobs?.() ?? [])];
    this.#jobs.keep(wanted.filter((job) => job !== undefined));
    this.#draw();
  }

  /** Catches up with what other tabs have saved, and with the date. */
  refresh() {
    for (const place of this.stack.places) place.catchUp?.();
    this.update();
  }

  /** @param {string} name */
  kindOf = (name) => this.features.flatMap(({ places = [] }) => places).find((kind) => kind.name === name);

  /**
   * Puts a place on top, once its code is here.
   * @template {Place} P
   * @param {string} name
   * @param {unknown} state
   * @param {(place: P) => void} [then] says how it opens
   */
  open(name, state, then = () => this.announce()) {
    const kind = this.kindOf(name);
    if (!kind) return this.decline(message("refusal.notHere"));
    if (this.stack.isFull) return this.decline(message("refusal.tooDeep"));
    if (!this.moduleOf(kind)) return this.load(kind, () => this.open(name, state, then));
    const place = this.moduleOf(kind).open(this, state);
    this.stack.push(place);
    this.announce();
    then(place);
  }

  /** Leaves the top place, and shows the one beneath as it was left. */
  leave() {
    const beneath = this.stack.places.at(-2);
    if (!beneath) return this.announce();
    const news = this.stack.returnTo(beneath);
    const { moves } = beneath.position.snapshot;
    const game = beneath.score && [
      !news.some(Boolean) && message("back.toGame"),
      moves.length > 0 && lastMove(beneath.position),
    ];
    this.announce(...news, ...(game ?? []));
  }

  /** @param {string} cell */
  select(cell) {
    this.#selected = { position: this.top.position, cell };
  }

  /** @param {Moment} moment */
  celebrate(moment) {
    this.#moment = moment;
  }

  /** Says what has happened, and then how things stand. @param {Optional[]} news */
  announce(...news) {
    this.#said = { news };
  }

  /** Says something else in place of how things stand. @param {Status} status */
  show(status) {
    this.#said = { news: [], status };
  }

  /** @type {(headline: Message, ...details: Optional[]) => void} */
  tell(headline, ...details) {
    this.show({ headline, details });
  }

  /** Turns down what was asked for. @param {Optional[]} causes */
  decline(...causes) {
    this.announce(...causes);
    this.#refused = this.#line === undefined ? undefined : { line: this.#line };
  }

  /** The same, in the exercise's words for a faulty move. @param {Optional[]} causes */
  refuse(...causes) {
    this.decline();
    this.tell(message("status.illegal"), ...causes);
  }

  /** Says what came of something that was done in a sheet, which may cover the status. @type {(said: Message, undo?: () => void) => void} */
  note(said, undo) {
    const { sheet } = this.stack;
    if (sheet) this.stack.showSheet({ ...sheet, note: { message: said, undo } });
    this.announce(said);
  }
}
