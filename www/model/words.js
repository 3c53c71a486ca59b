// The rest of what the box takes: the words of the extras, records in other forms, and near misses.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId, Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
/** @import { Request } from "./typed.js" */
import { message } from "../languages/language.js";
import { phraseOf, phrases } from "./typed.js";

/** @type {Partial<Record<CommandId, string[]>>} */
const WORDS = {
  link: ["link"],
  share: ["share"],
  invite: ["invite"],
  record: ["record"],
  board: ["board"],
  legal: ["legal"],
  score: ["score"],
  threats: ["threats"],
  help: ["help"],
  hint: ["hint"],
  steps: ["steps", "step through"],
  review: ["review"],
  study: ["study"],
  practice: ["practice"],
  daily: ["daily"],
};

/** Words that the rest of the line goes with. @type {Map<string, CommandId>} */
const VERBS = new Map([
  ["play", "start"],
  ["vs", "opponent"],
  ["row", "row"],
  ["column", "column"],
  ["around", "around"],
  ["board", "board"],
  ["export", "export"],
]);

/** @type {(language: Language) => Handlers} */
export const wordCommands = (language) => ({
  interpret: (table, text) => table.run(...interpret(text, table, language)),
  nearMiss: (table, words) => table.refuse(message("refusal.nearMiss", { words })),
});

/** @type {(text: string, table: Table, language: Language) => Request} */
function interpret(text, table, language) {
  const phrase = phraseOf(text);
  const known = phrases(table, language, WORDS).set("progress", ["sheet", "progress"]).set("open", ["sheet", "open"]);
  const [, verb, argument] = /^(\S*) ?(.*)$/.exec(phrase) ?? [];
  const [offered, taking] = [[...known.keys()], VERBS.get(verb)];
  const near = offered.find((words) => isNear(phrase, words));
  // One size is no misspelling of another.
  const exact = known.get(phrase) ?? (taking && (!near || /\d/.test(argument)) ? [taking, argument] : undefined);
  if (exact) return exact;
  const meant =
    near ??
    [...VERBS.keys()].map((each) => `${each} ${argument}`.trim()).find((words) => isNear(phrase, words)) ??
    offered.find((words) => /^(play|vs) /.test(words) && isNear(phrase, words.replace(/^\S+ /, "")));
  if (meant) return ["nearMiss", meant];
  // With no name or size before them, two moves are more often a slip than a record.
  return [/(\d\D+){2}\d|^\d+[x×]\d|\w\w:|^\(/.test(phrase) ? "import" : "move", text];
}

/**
 * Whether a letter more, less, wrong or out of place is all that parts some words from those meant.
 * @type {(typed: string, meant: string) => boolean}
 */
function isNear(typed, meant) {
  /** @param {string} text */
  const shortened = (text) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  const mayBe = Math.abs(typed.length - meant.length) < 2 && /^[a-z]{2}/.test(typed);
  return mayBe && shortened(typed).some((form) => shortened(meant).includes(form));
}
