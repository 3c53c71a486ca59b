// The rest of what the box takes: the words of the extras, records in other forms, and near misses.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId, Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
/** @import { Request } from "./typed.js" */
import { message } from "../languages/language.js";
import { Glossary } from "./glossary.js";
import { lackingVerb, nearest } from "./near-misses.js";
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

/** As in `в2`. Cyrillic В looks like row B, but is the third letter, so it is never guessed at. */
const CELL_IN_ANOTHER_SCRIPT = /^\d* ?(?![a-z])\p{L}[ -]?\d*$/u;
/** As in `h8i9h9`, `15x15…`, `https:…` and `(;GM[4]…`. Two moves alone are more often a slip than a record. */
const RECORD = /(\d\D+){2}\d|^\d+[x×]\d|\w\w:|^[({]/;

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
  const near = nearest(typed, offered, glossary);
  // One size is no misspelling of another.
  const exact = known.get(phrase) ?? (taking && (!near || /\d/.test(argument)) ? [taking, argument] : undefined);
  if (exact) return exact;
  const withVerbs = [...VERBS.keys()].map((each) => `${each} ${argument}`.trim());
  const meant = near ?? nearest(typed, withVerbs, glossary) ?? lackingVerb(typed, offered, glossary);
  if (meant) return ["nearMiss", meant];
  if (CELL_IN_ANOTHER_SCRIPT.test(typed)) return ["notLatin"];
  return [RECORD.test(typed) ? "import" : "move", text];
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
