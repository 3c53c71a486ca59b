// A command is anything that the player can ask for. The box, the buttons, the menu and the help all
// read its one descriptor.

/** @import { Id, Optional } from "../languages/language.js" */
/** @import { App } from "./app.js" */
/** @import { Place } from "./place.js" */

/**
 * @template [P=any] the place that it belongs to
 * @typedef {object} Command
 * @property {string} id
 * @property {(context: Context<P>, module: any) => unknown} [run]
 *
 * Where it is allowed:
 * @property {string} [place] the name of the place that must be on top; with none, it is allowed anywhere
 * @property {boolean} [whenCovered] that place may also be further down
 * @property {(app: App) => Optional} [refusal] why it does not fit just now
 * @property {boolean} [isCoaching] so not for the players of a live game
 *
 * What it loads first:
 * @property {() => Promise<any>} [load] the module that `run` is given
 * @property {string} [styles] the folder in places/ whose style.css it needs
 * @property {boolean} [readsAllSaves] as does anything with `load`
 *
 * Sheets:
 * @property {Id} [sheet] the title of the sheet that it opens, which its module's `fill` draws
 * @property {boolean} [keepsSheet] it is used inside a sheet, which stays open
 *
 * How it is asked for:
 * @property {string[]} [words] in English, for the box. Help shows the first.
 * @property {string} [verb] a word that the argument follows
 * @property {Record<string, string>} [choices] the arguments that are offered after the verb, by their words
 * @property {string[]} [examples] arguments for Help to show
 * @property {boolean} [repeats] each press is one more step, so a double tap or a held key is not dropped
 * @property {string} [key] a letter, pressed on the board
 * @property {RegExp} [address] finds the argument, if there is one, in an address that leads to it
 * @property {Id} [label] on a button, and in the menu
 * @property {string} [icon] one of those in index.html
 * @property {typeof TOPICS[number]} [help] its topic there
 * @property {MenuItem} [menu]
 */

/**
 * @typedef {object} MenuItem
 * @property {"cards" | "games" | "game" | "more"} section
 * @property {number} order
 * @property {string} [picture] a record
 * @property {(app: App) => Optional} [about]
 */

/**
 * @template [P=any]
 * @typedef {{ app: App, place: P, argument: string }} Context
 */

/** Help's, in its order. */
export const TOPICS = /** @type {const} */ (["room", "study", "setUp", "game", "choose", "coach", "read"]);

/**
 * The `load` and `run` of a command whose code is fetched when it is first used.
 * @template M, P
 * @param {() => Promise<M>} load
 * @param {(module: M, context: Context<P>) => unknown} run
 * @returns {Pick<Command<P>, "load" | "run">}
 */
export const lazy = (load, run) => ({ load, run: (context, module) => run(module, context) });

/**
 * @template P
 * @param {string} place
 * @param {Command<P>[]} commands
 * @returns {Command[]}
 */
export const inPlace = (place, commands) => commands.map((command) => ({ ...command, place }));

/**
 * The commands that belong where the player is. Of two with one id, that of the higher place stands.
 * @param {Command[]} all
 * @param {readonly Place[]} places from the bottom
 * @returns {Map<string, { command: Command, place: Place }>} by id, the highest place's last
 */
export function commandsAt(all, places) {
  const [found, top] = [new Map(), places[places.length - 1]];
  for (const command of all) if (!command.place) found.set(command.id, { command, place: top });
  for (const place of places) {
    for (const command of all) {
      if (command.place !== place.name || (place !== top && !command.whenCovered)) continue;
      found.delete(command.id);
      found.set(command.id, { command, place });
    }
  }
  return found;
}
