// The rest of what the box takes: links, records, the language's own words, verbs and near misses.

/** @import { App } from "../app/app.js" */
/** @import { Command } from "../app/commands.js" */
import { message } from "../languages/language.js";
import { holdsGame } from "../pkg/extras.js";
import { typedCell } from "./cell.js";
import { Glossary } from "./glossary.js";
import { lackingVerb, nearest } from "./near-misses.js";
import { commandsHere, phraseOf, phrasesOf } from "./typed.js";

/** As in `в2`. Cyrillic В looks like row B, but is the third letter, so it is never guessed at. */
const CELL_IN_ANOTHER_SCRIPT = /^\d* ?(?![a-z])\p{L}[ -]?\d*$/u;
/** As in `h8i9h9`, `15x15…`, `https:…` and `(;GM[4]…`. Two moves alone are more often a slip than a record. */
const RECORD = /(\d\D+){2}\d|^\d+[x×]\d|\w\w:|^[({]|^piskvorky/;

/** @type {(app: App, text: string) => void} */
export function interpret(app, text) {
  // Before the verbs, since a message around a link may start with one.
  if (holdsGame(text)) return app.perform("openGame", text);
  const [glossary, here] = [new Glossary(app.services.language, app.commands), commandsHere(app)];
  // The last digit of an Arabic or a Persian digit's code is its value.
  const typed = phraseOf(text).replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  const known = phrasesOf(here);
  const phrase = glossary.toEnglish(typed);
  const request = known.get(phrase);
  if (request) return app.perform(...request);
  if (phrasesOf(app.commands).has(phrase)) return app.decline(message("refusal.notHere"));

  const [, verb, argument] = /^(\S*) ?(.*)$/.exec(phrase) ?? [];
  const taker = here.findLast((command) => command.verb === verb);
  // One size is no misspelling of another.
  if (taker && (!taker.choices || (/\d/.test(argument) && taker.id === "start")))
    return app.perform(taker.id, argument);

  const offered = [...known.keys()];
  const readings = here.flatMap(({ verb, choices }) =>
    verb && verb.length > 1 && !choices && argument.length < 4 ? `${verb} ${argument}`.trim() : [],
  );
  const meant = nearest(typed, [...offered, ...readings], glossary) ?? lackingVerb(typed, offered, glossary);
  if (meant) return app.refuse(message("refusal.nearMiss", { words: meant }));
  if (taker) return refuseChoice(app, taker, glossary);
  if (CELL_IN_ANOTHER_SCRIPT.test(typed)) return app.refuse(message("refusal.notLatin"));
  if (RECORD.test(typed)) return app.perform("import", text);
  const cell = typedCell(app, text);
  if ("refusal" in cell) app.refuse(cell.refusal);
  else app.perform("move", cell.name);
}

/** Names what may follow a verb, in the language's own words. @type {(app: App, command: Command, glossary: Glossary) => void} */
function refuseChoice(app, { verb = "", choices = {} }, glossary) {
  // Of several words for one argument, the first is enough.
  const words = [
    ...new Map(
      Object.entries(choices)
        .reverse()
        .map(([word, argument]) => [argument, word]),
    ).values(),
  ].reverse();
  app.refuse(
    message("refusal.choices", {
      verb: glossary.fromEnglish(verb),
      choices: words.map((word) => glossary.fromEnglish(word)),
    }),
  );
}
