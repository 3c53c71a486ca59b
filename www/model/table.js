// The model: everything that the page shows, with no DOM. A command changes it, and then the views draw.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Advice, CellValue } from "../pkg/engine.js" */
/** @import { Message, Player, View } from "../pkg/tictactoe.js" */
/** @import { Shelf } from "../services/storage.js" */
/** @import { CommandId, Handlers } from "./commands.js" */
/** @import { Job } from "./jobs.js" */
import { message } from "../languages/language.js";
import { COMMANDS } from "./commands.js";
import { Jobs } from "./jobs.js";
import { Play } from "./play.js";
import { Library } from "./saves/library.js";

/**
 * @typedef {ReturnType<typeof import("../extras.js").connect>} Extras
 *
 * @typedef {object} Services What the model needs from outside.
 * @property {Shelf} local
 * @property {Shelf} session
 * @property {() => number} now
 * @property {() => string} newId
 * @property {(step?: number) => number} seed
 * @property {(ms: number, signal: AbortSignal) => Promise<void>} pause
 * @property {() => Promise<Extras>} extras the computer and the coach, fetched when first wanted
 * @property {string} address the page's, for links
 * @property {(text: string) => Promise<boolean>} copy
 * @property {(url: string) => Promise<boolean>} share
 *
 * @typedef {object} Mode What the board is being used for.
 * @property {View} view the position
 * @property {boolean} acceptsMoves
 * @property {Marks} marks
 * @property {Handlers} commands its own answers, in place of the usual ones
 * @property {() => (Job | undefined)[]} jobs
 * @property {(news?: Optional[]) => Status} describe how things stand, after what just happened
 * @property {Card} [card] shown in place of the game's buttons
 *
 * @typedef {object} Marks What the coach draws on the board.
 * @property {Advice} [advice]
 * @property {string} [mistake]
 * @property {string[]} [correct]
 * @property {CellValue[]} [values]
 *
 * @typedef {object} Card
 * @property {[CommandId, Id][]} buttons
 * @property {Message[]} [text]
 * @property {{ done: number, all: number }} [progress]
 * @property {{ standings: import("../pkg/engine.js").Standing[], marked?: number }} [chart]
 * @property {{ chosen: string, variants: typeof import("./games.js").PRESETS }} [source] of puzzles
 *
 * @typedef {object} Status
 * @property {Message} headline
 * @property {Optional[]} details
 * @property {Player} [player] whose colour the headline takes
 * @property {boolean} [busy]
 * @property {(Message | string)[]} [note] lines too long for the status, shown below it and spoken with it
 * @property {Message[]} [spoken] lines that are only spoken
 */

export class Table {
  /** @type {Mode} */
  mode;
  /** @type {Status} a new one is announced, even if its words are the same */
  status;
  /** @type {Job | undefined} what the coach was last asked for, until the position changes */
  errand;
  #draw;
  #jobs;

  /**
   * @param {Services} services
   * @param {(table: Table) => void} draw
   */
  constructor(services, draw) {
    this.services = services;
    this.library = new Library(services);
    this.play = new Play(this);
    this.mode = this.play;
    this.status = this.play.describeArrival();
    this.#draw = () => draw(this);
    this.#jobs = new Jobs(services.extras, {
      done: () => this.update(),
      failed: () => {
        this.errand = undefined;
        this.tell(message("status.noEngine"), message("status.tryLater"));
        this.#draw();
      },
    });
  }

  /**
   * @param {CommandId} id
   * @param {string} argument
   * @returns {boolean} false if it was refused
   */
  run(id, argument = "") {
    const refused = (this.mode.commands[id] ?? COMMANDS[id])?.(this, argument) === false;
    this.update();
    return !refused;
  }

  /** @param {CommandId} id */
  takes(id) {
    return id in this.mode.commands || id in COMMANDS;
  }

  /** Starts the work that the model now wants, and draws it. */
  update() {
    this.#jobs.keep([...this.mode.jobs(), this.errand].filter((job) => job !== undefined));
    this.#draw();
  }

  /** @param {Mode} mode */
  enter(mode) {
    this.mode = mode;
    this.errand = undefined;
  }

  /** @param {Optional[]} news */
  announce(...news) {
    this.status = this.mode.describe(news);
  }

  /** @type {(headline: Message, ...details: Optional[]) => void} */
  tell(headline, ...details) {
    this.status = { headline, details };
  }

  /** @type {(...causes: Optional[]) => false} */
  refuse(...causes) {
    this.tell(message("status.illegal"), ...causes);
    return false;
  }
}
