// Decides which command a line typed in the box means. What a two-player game can start without is left to `words.js`.

/** @import { CommandId } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { holdsGame } from "../pkg/tictactoe.js";
import { PRESETS } from "./games.js";
import { LEVELS } from "./seats.js";

/** @typedef {[CommandId, string?]} Request */

/** @type {Partial<Record<CommandId, string[]>>} */
const WORDS = {
  undo: ["undo"],
  redo: ["redo"],
  newGame: ["new", "new game"],
  back: ["back"],
  rematch: ["rematch"],
  afresh: ["afresh"],
  last: ["last"],
  done: ["done", "cancel"],
};

/** Enough of a huge paste for the rules to see that it is over their limit of 64 KiB. */
export const MOST_CHARACTERS = 64 * 1024 + 1;

/** @param {string} text */
export const phraseOf = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s,;]+/g, " ")
    .trim();

/** @type {(table: Table, more?: typeof WORDS) => Map<string, Request>} */
export function phrases({ home, mode }, more) {
  /** @type {Map<string, Request>} */
  const known = new Map();
  for (const [id, words] of Object.entries({ ...WORDS, ...more }).concat(
    Object.entries({ ...home.words, ...mode.words }),
  ))
    for (const phrase of words) known.set(phrase, [/** @type {CommandId} */ (id)]);
  for (const { variant, typed = variant } of PRESETS)
    for (const game of [typed, variant]) known.set(`play ${game}`, ["start", variant]);
  for (const who of ["friend", "computer", ...LEVELS]) known.set(`vs ${who}`, ["opponent", who]);
  return known;
}

/**
 * No command, link or record is also a coordinate, so a typo is an illegal move and never replaces the game.
 * @type {(line: string, table: Table) => Request}
 */
export function commandFor(line, table) {
  const text = line.slice(0, MOST_CHARACTERS);
  const phrase = phraseOf(text);
  const known = phrases(table).get(phrase);
  if (known) return known;
  // Before the verbs, since a message around a link may start with one.
  if (holdsGame(text)) return ["open", text];
  if (/^play \d/.test(phrase)) return ["start", phrase.slice(5)];
  // No coordinate has two letters, or one of another script, or is this long.
  return [/[a-z].*[a-z]|(?![a-z])\p{L}|.{6}/u.test(phrase) ? "interpret" : "move", text];
}
