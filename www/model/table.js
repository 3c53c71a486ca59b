// The model: everything that the page shows, with no DOM. A command changes it, and then the views draw.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Advice, Candidate, Standing, Values } from "../pkg/engine.js" */
/** @import { Game, Message, Player, View } from "../pkg/tictactoe.js" */
/** @import { Shelf } from "../services/storage.js" */
/** @import { CommandId, Handlers } from "./commands.js" */
/** @import { Job } from "./jobs.js" */
import { message } from "../languages/language.js";
import { COMMANDS, LATER } from "./commands.js";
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
 * @property {(ms: number, signal?: AbortSignal) => Promise<void>} pause
 * @property {() => Promise<Extras>} extras the computer, the coach and the sheets, fetched when first wanted
 * @property {string} address the page's, for links
 * @property {(text: string) => Promise<boolean>} copy
 * @property {(url: string) => Promise<boolean>} share
 *
 * @typedef {object} Mode What the board is being used for.
 * @property {View} view the position
 * @property {Game} [game] the match that it is in, unless it is a puzzle
 * @property {boolean} acceptsMoves
 * @property {Marks} marks
 * @property {Handlers} commands its own answers, in place of the usual ones
 * @property {() => (Job | undefined)[]} jobs
 * @property {(news?: Optional[]) => Status} describe how things stand, after what just happened
 * @property {Button[]} buttons what is wanted now: four at most
 * @property {Partial<Record<CommandId, string[]>>} [words] what the box takes for its own commands
 * @property {string[]} [topics] which of those Help lists
 * @property {Id} [boxHint] what to type, where that is not the usual
 * @property {Card} [card] shown in place of the seats
 * @property {Button[]} [tools] shown with the moves, which are then drawn as a tree
 * @property {string} [name] for the layout, and for the address bar
 *
 * @typedef {Mode & HomeFields} Home A mode with a match of its own, which the coach borrows the board from.
 * @typedef {object} HomeFields
 * @property {Game} game
 * @property {{ seats: Seated[], ties: number }} seats in the score's order
 * @property {string} [room] its id, for the address bar
 * @property {() => void} [leave]
 *
 * @typedef {object} Seated
 * @property {Player} player
 * @property {Message | string} name
 * @property {Message} [level]
 * @property {Message} [note]
 * @property {number} wins
 * @property {boolean} isLit
 *
 * @typedef {object} Marks What the coach draws on the board.
 * @property {Advice} [advice]
 * @property {string} [mistake]
 * @property {Advice} [reply] to the mistake
 * @property {string[]} [correct]
 * @property {string[]} [candidates] the best first
 * @property {Values} [values]
 * @property {Button} [next] takes the place of Hint
 *
 * @typedef {object} Button
 * @property {CommandId} id
 * @property {Message} label
 * @property {string} [argument]
 * @property {string} [icon]
 * @property {boolean} [primary] the obvious next step
 * @property {boolean} [pressed]
 * @property {boolean} [disabled]
 *
 * @typedef {object} Card
 * @property {number} [progress] from 0 to 1
 * @property {{ standings: Standing[], marked?: number }} [chart]
 * @property {Candidate[]} [candidates]
 * @property {string} [source] the variant that puzzles come from
 * @property {Message} [title]
 * @property {string} [date] as in 2026-12-26
 * @property {Button} [button]
 *
 * @typedef {object} Status
 * @property {Message} headline
 * @property {Optional[]} details some may be `unseen`, and only spoken
 * @property {Player} [player] whose colour the headline takes
 * @property {boolean} [busy]
 * @property {string} [text] to be copied by hand
 */

/** These leave a sheet open, a cell selected, and an ending its moment. @type {CommandId[]} */
const PASSIVE = ["refresh", "toggle", "firstName", "secondName", "terms"];

/** Once a game is under way, the extras are fetched before anything waits for them. @type {Job} */
const FETCH_AHEAD = { key: "extras", run: async () => {} };

const NOTICE_MS = 500;
/** @type {Status} */
const LOADING = { headline: message("status.loading"), details: [], busy: true };

export class Table {
  /** @type {Mode} */
  mode;
  /** @type {Home} */
  home;
  /** @type {Status} a new one is announced, even if its words are the same */
  status;
  /** @type {Job | undefined} what the coach was last asked for, until the next command or move */
  errand;
  /** @type {string | undefined} the sheet that is open */
  sheet;
  /** @type {string | undefined} the cell that one more tap will play */
  selected;
  /** @type {{ kind: "move" | "win" | "loss" | "tie", player: Player } | undefined} what has just been played */
  moment;
  /** @type {Extras | undefined} */
  extras;
  /** The tab is out of sight, so work that only shows things may rest. */
  isHidden = false;
  /** @type {Job | undefined} a command that waits for the extras */
  #waiting;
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
    this.mode = this.home = this.play;
    this.status = this.play.describeArrival();
    this.#draw = () => draw(this);
    const load = async () => {
      this.extras = await services.extras();
      return this.extras;
    };
    this.#jobs = new Jobs(load, {
      done: () => this.update(),
      failed: (job) => {
        if (job === FETCH_AHEAD) return;
        if (job.key === this.errand?.key) this.errand = undefined;
        if (job.isPart) this.#waiting = undefined;
        this.tell(message(job.isPart ? "status.noExtras" : "status.noEngine"), message("status.tryLater"));
        this.#draw();
      },
    });
  }

  /**
   * @param {CommandId} id
   * @param {string | File} given only `import` takes a file
   * @returns {boolean} false if it was refused
   */
  run(id, given = "") {
    const argument = /** @type {string} */ (given);
    if (!PASSIVE.includes(id)) {
      // A new request ends these, and leaves the status nothing to be about.
      if (this.selected || this.sheet === "help" || this.errand || this.status === LOADING)
        this.status = this.mode.describe();
      this.#waiting = this.errand = this.selected = this.moment = undefined;
      if (!this.extras?.keepsSheet(id)) this.sheet = undefined;
    }
    const handler = this.mode.commands[id] ?? this.home.commands[id] ?? COMMANDS[id] ?? this.extras?.commands[id];
    if (!handler && LATER.some((each) => each === id)) {
      this.#waiting = this.withNotice({
        key: `${id} ${argument}`,
        isPart: true,
        run: async () => void this.run(id, argument),
      });
    }
    const refused = handler?.(this, argument) === false;
    this.update();
    return !refused;
  }

  /** @type {(job: Job) => Job} a job that is usually instant, and says so if it keeps the player waiting */
  withNotice(job) {
    this.services.pause(NOTICE_MS).then(() => {
      if (job !== this.#waiting && job !== this.errand) return;
      this.status = LOADING;
      this.#draw();
    });
    return job;
  }

  /** Starts the work that the model now wants, and draws it. */
  update() {
    const { snapshot, mover } = this.play.view;
    const isWanted = snapshot.moves.length > 1 || mover === "remote" || this.library.settings.showValues;
    const ahead = !this.extras && isWanted ? FETCH_AHEAD : undefined;
    this.#jobs.keep([...this.mode.jobs(), this.errand, this.#waiting, ahead].filter((job) => job !== undefined));
    this.#draw();
  }

  /** @param {Mode} mode */
  enter(mode) {
    this.mode = mode;
    this.errand = this.selected = this.moment = undefined;
  }

  /** @param {Home} home */
  sit(home) {
    if (home !== this.home) this.home.leave?.();
    this.home = home;
    this.enter(home);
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
