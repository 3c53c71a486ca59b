// The rest of what the box takes: the words of the extras, records in other forms, and near misses.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId, Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
/** @import { Request } from "./typed.js" */
import { message } from "../languages/language.js";
import { Glossary } from "./glossary.js";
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

const LONGEST_COMMAND = 80;

/** Words that open the sheet of their name. */
const SHEETS = ["progress", "open", "language"];

/** @type {(language: Language) => Handlers} */
export function wordCommands(language) {
  const glossary = new Glossary(language);
  return {
    interpret: (table, text) => table.run(...interpret(text, table, glossary)),
    nearMiss: (table, words) => table.refuse(message("refusal.nearMiss", { words })),
    notLatin: (table) => table.refuse(message("refusal.notLatin")),
  };
}

/** @type {(text: string, table: Table, glossary: Glossary) => Request} */
function interpret(text, table, glossary) {
  // The last digit of an Arabic or a Persian digit's code is its value.
  const typed = phraseOf(text).replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  const known = phrases(table, WORDS);
  for (const sheet of SHEETS) known.set(sheet, ["sheet", sheet]);
  const phrase = known.has(typed) || typed.length > LONGEST_COMMAND ? typed : inEnglish(typed, glossary);
  const [, verb, argument] = /^(\S*) ?(.*)$/.exec(phrase) ?? [];
  const [offered, taking] = [[...known.keys()], VERBS.get(verb)];
  /** @param {string[]} candidates */
  const nearest = (candidates) =>
    candidates.flatMap((words) => [glossary.fromEnglish(words), words]).find((words) => isNear(typed, words));
  const near = nearest(offered);
  // One size is no misspelling of another.
  const exact = known.get(phrase) ?? (taking && (!near || /\d/.test(argument)) ? [taking, argument] : undefined);
  if (exact) return exact;
  const lacksVerb = (/** @type {string} */ words) => {
    const name = /^(?:play|vs) (.*)/.exec(words)?.[1];
    return name && [name, glossary.fromEnglish(name)].some((form) => isNear(typed, form));
  };
  const bare = offered.find(lacksVerb);
  const meant =
    near ??
    nearest([...VERBS.keys()].map((each) => `${each} ${argument}`.trim())) ??
    (bare && glossary.fromEnglish(bare));
  if (meant) return ["nearMiss", meant];
  // Cyrillic В looks like row B, but is the third letter, so it is never guessed at.
  if (/^\d* ?(?![a-z])\p{L}[ -]?\d*$/u.test(typed)) return ["notLatin"];
  // With no name or size before them, two moves are more often a slip than a record.
  return [/(\d\D+){2}\d|^\d+[x×]\d|\w\w:|^[({]/.test(typed) ? "import" : "move", text];
}

/** @type {(phrase: string, glossary: Glossary) => string} */
function inEnglish(phrase, glossary) {
  const whole = glossary.toEnglish(phrase);
  if (whole) return whole;
  for (const verb of VERBS.keys()) {
    const rest =
      glossary.after(verb, phrase) ?? (phrase.startsWith(`${verb} `) ? phrase.slice(verb.length + 1) : undefined);
    if (rest) return `${verb} ${(verb === "play" || verb === "vs" ? glossary.toEnglish(rest) : undefined) ?? rest}`;
  }
  return phrase;
}

/**
 * Whether a letter more, less, wrong or out of place is all that parts some words from those meant.
 * @type {(typed: string, meant: string) => boolean}
 */
function isNear(typed, meant) {
  /** @param {string} text */
  const shortened = (text) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  const mayBe = Math.abs(typed.length - meant.length) < 2 && /^(?:(?!\p{sc=Han})\p{L}){2}/u.test(typed);
  return mayBe && shortened(typed).some((form) => shortened(meant).includes(form));
}
