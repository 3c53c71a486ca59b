// What a player may have meant by words that are no command.

/** @import { Glossary } from "./glossary.js" */

/** @typedef {(typed: string, offered: string[], glossary: Glossary) => string | undefined} Guess */

/** @type {Guess} `undo` for `unod` */
export const nearest = (typed, offered, glossary) =>
  offered.flatMap((words) => [glossary.fromEnglish(words), words]).find((words) => isNear(typed, words));

/** @type {Guess} `vs hard` for `hard` */
export function lackingVerb(typed, offered, glossary) {
  const meant = offered.find((words) => {
    const name = /^(?:play|vs) (.*)/.exec(words)?.[1];
    return name && nearest(typed, [name], glossary);
  });
  return meant && glossary.fromEnglish(meant);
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
