// Decides which command a line typed in the box means.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { holdsGame } from "../pkg/tictactoe.js";
import { PRESETS } from "./games.js";

/** @type {Partial<Record<CommandId, string[]>>} */
const WORDS = {
  undo: ["undo"],
  redo: ["redo"],
  newGame: ["new", "new game"],
  back: ["back"],
  rematch: ["rematch"],
  afresh: ["afresh"],
  link: ["link"],
  share: ["share"],
  record: ["record"],
  board: ["board"],
  last: ["last"],
  help: ["help"],
  hint: ["hint"],
  review: ["review"],
  practice: ["practice"],
  done: ["done", "cancel"],
  tryAgain: ["try again", "try", "again"],
  earlier: ["earlier"],
  later: ["later"],
  nextPuzzle: ["next puzzle", "next", "puzzle"],
  answer: ["show answer", "show", "answer"],
};

/** Enough of a huge paste for the rules to see that it is over their limit of 64 KiB. */
const MOST_CHARACTERS = 64 * 1024 + 1;

/**
 * No command, link or record is also a coordinate, so whatever is none of them is taken as a
 * move. A typo is then an illegal move, and never replaces the game.
 * @param {string} line
 * @param {Table} table
 * @param {Language} language
 * @returns {[CommandId, string?]}
 */
export function commandFor(line, table, language) {
  const text = line.slice(0, MOST_CHARACTERS);
  const phrase = text
    .toLowerCase()
    .replace(/[\s,;]+/g, " ")
    .trim();
  const id = /** @type {CommandId[]} */ (Object.keys(WORDS)).find((each) => WORDS[each]?.includes(phrase));
  if (id && table.takes(id)) return [id];
  // Before the verbs, since a message around a link may start with one.
  if (holdsGame(text)) return ["open", text];
  const [, verb, argument] = /^(\S*) ?(.*)$/.exec(phrase) ?? [];
  if (verb === "vs") return ["opponent", argument];
  if (verb !== "play") return ["move", text];
  return ["start", PRESETS.find(({ name }) => language.text(name).toLowerCase() === argument)?.variant ?? argument];
}
