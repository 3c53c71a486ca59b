// Decides which command a line typed in the box means. What a two-player game can start without is left to `interpret.js`.

/** @import { App } from "../app/app.js" */
/** @import { Command } from "../app/commands.js" */

import { isFive } from "../app/variants.js";

/** @typedef {[id: string, argument?: string]} Request */

/** Enough of a huge paste for the rules to see that it is over their limit of 4 MiB. */
const MOST_CHARACTERS = 4 * 1024 * 1024 + 1;
const LONGEST_COMMAND = 80;

/** @param {string} text */
export const phraseOf = (text) =>
  text
    .slice(0, 4 * LONGEST_COMMAND)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s,;]+/g, " ")
    .trim();

/** @type {(commands: Command[]) => Map<string, Request>} in English; a later command's stand over an earlier one's */
export function phrasesOf(commands) {
  /** @type {Map<string, Request>} */
  const known = new Map();
  for (const { id, words = [], verb, choices = {} } of commands) {
    for (const phrase of words) known.set(phrase, [id]);
    for (const [phrase, argument] of Object.entries(choices)) known.set(`${verb} ${phrase}`, [id, argument]);
  }
  return known;
}

/** @param {App} app */
export const commandsHere = (app) => [...app.offered.values()].map(({ command }) => command);

/** @type {(text: string, app: App) => Request | undefined} the command that an address leads to, other than a game's link */
export function addressedIn(text, { commands }) {
  for (const { id, address } of commands) {
    const found = address?.exec(text);
    if (found) return [id, found[1]];
  }
}

/**
 * No command, link or record is also a coordinate, so a typo is an illegal move and never replaces the game.
 * @type {(line: string, app: App) => Request}
 */
export function commandFor(line, app) {
  const text = line.slice(0, MOST_CHARACTERS);
  const phrase = phraseOf(text);
  const known = phrasesOf(commandsHere(app)).get(phrase) ?? addressedIn(text, app);
  if (known) return known;
  if (/^play \d\S*$/.test(phrase)) return ["start", phrase.slice(5)];
  // The clubs' names for cells look like ours, and the view that reads them may not have loaded yet.
  if (app.saves.settings.club && isFive(app.top.position.snapshot.variant) && phrase) return ["interpret", text];
  if (commandsHere(app).some(({ verb }) => verb === phrase.split(" ")[0])) return ["interpret", text];
  // No coordinate has two letters, or one of another script, or is this long.
  return [/[a-z].*[a-z]|(?![a-z])\p{L}|.{6}/u.test(phrase) ? "interpret" : "move", text];
}
