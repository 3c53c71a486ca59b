// Decides which command a line typed in the box means.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { holdsGame } from "../pkg/tictactoe.js";
import { PRESETS } from "./games.js";
import { LEVELS } from "./seats.js";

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
  invite: ["invite"],
  record: ["record"],
  board: ["board"],
  last: ["last"],
  legal: ["legal"],
  score: ["score"],
  threats: ["threats"],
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

/** Words that the rest of the line goes with. @type {Partial<Record<CommandId, string>>} */
const VERBS = { start: "play", opponent: "vs", row: "row", column: "column", around: "around", board: "board" };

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
  const known = /** @type {[CommandId, string[]][]} */ (Object.entries({ ...WORDS, ...table.home.words })).filter(
    ([id]) => table.takes(id),
  );
  const command = known.find(([, words]) => words.includes(phrase));
  if (command) return [command[0]];
  // Before the verbs, since a message around a link may start with one.
  if (holdsGame(text)) return ["open", text];
  const [, verb, argument] = /^(\S*) ?(.*)$/.exec(phrase) ?? [];
  const games = new Map(PRESETS.map(({ name, variant }) => [language.text(name).toLowerCase(), variant]));
  const choices = [
    ...[...games].flat().map((game) => `play ${game}`),
    ...["friend", "computer", ...LEVELS].map((who) => `vs ${who}`),
  ];
  const taking = /** @type {CommandId[]} */ (Object.keys(VERBS)).find((each) => VERBS[each] === verb);
  // One size is no misspelling of another.
  if (
    taking &&
    (choices.includes(phrase) || /\d/.test(argument) || !choices.some((choice) => isNear(phrase, choice)))
  ) {
    return [taking, games.get(argument) ?? argument];
  }
  const offered = known.flatMap(([, words]) => words);
  const fixedVerbs = Object.values(VERBS).map((each) => `${each} ${argument}`.trim());
  const meant =
    [...offered, ...choices, ...fixedVerbs].find((words) => isNear(phrase, words)) ??
    choices.find((choice) => isNear(phrase, choice.replace(/^\S+ /, "")));
  return meant ? ["nearMiss", meant] : ["move", text];
}

/**
 * Whether a letter more, less, wrong or out of place is all that parts some words from those meant.
 * @type {(typed: string, meant: string) => boolean}
 */
function isNear(typed, meant) {
  /** @param {string} text */
  const shortened = (text) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  // No coordinate has two letters.
  const mayBe = Math.abs(typed.length - meant.length) < 2 && /^[a-z]{2}/.test(typed);
  return mayBe && shortened(typed).some((form) => shortened(meant).includes(form));
}
