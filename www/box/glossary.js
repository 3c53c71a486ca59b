// The language's own words for the box, each standing for an English one.

/** @import { Command } from "../app/commands.js" */
/** @import { Id, Language } from "../languages/language.js" */
import { OPPONENTS, PRESETS } from "../app/variants.js";
import { phraseOf, phrasesOf } from "./typed.js";

/** Accents, vowel signs, punctuation and spaces are typed or left out as people please. @param {string} text */
export const looseForm = (text) =>
  phraseOf(text)
    .normalize("NFD")
    .replace(/[\p{M}\p{P}\s]/gu, "");

export class Glossary {
  /** @type {Map<string, string>} the language's word, by the English */
  #own;
  #commands;

  /**
   * @param {Language} language
   * @param {Command[]} commands
   */
  constructor(language, commands) {
    this.#commands = commands;
    /** @type {[string, Id][]} */
    const ids = [
      ...language.ids("word").map((id) => /** @type {[string, Id]} */ ([englishOf(id), id])),
      ["new game", "button.newGame"],
      ...OPPONENTS.map((level) => /** @type {[string, Id]} */ ([level, `level.${level}`])),
      ...PRESETS.map(({ variant, typed = variant, name }) => /** @type {[string, Id]} */ ([typed, name])),
    ];
    this.#own = new Map(ids.map(([english, id]) => [english, phraseOf(language.text(id))]));
  }

  /** @type {(phrase: string) => string | undefined} */
  englishFor = (phrase) => [...this.#own].find(([, own]) => looseForm(own) === looseForm(phrase))?.[0];

  /** @type {(phrase: string) => string} a whole one, or a verb and what follows it; or else the phrase as it is */
  toEnglish(phrase) {
    const whole = phrasesOf(this.#commands).has(phrase) ? phrase : this.englishFor(phrase);
    if (whole) return whole;
    for (const { verb, choices } of this.#commands) {
      const rest =
        verb && (this.#after(verb, phrase) ?? (phrase.startsWith(`${verb} `) && phrase.slice(verb.length + 1)));
      if (rest) return `${verb} ${(choices && this.englishFor(rest)) ?? rest}`;
    }
    return phrase;
  }

  /** @type {(phrase: string) => string} a whole one, or a verb and what follows it */
  fromEnglish(phrase) {
    const [verb, ...rest] = phrase.split(" ");
    const isVerb = this.#commands.some((command) => command.verb === verb);
    const parts = this.#own.has(phrase) || !isVerb ? [phrase] : [verb, rest.join(" ")];
    return parts
      .map((part) => this.#own.get(part) ?? part)
      .join(" ")
      .trim();
  }

  /**
   * Chinese and Japanese put no space after a verb.
   * @type {(verb: string, phrase: string) => string | undefined} what follows, if the phrase starts with the language's word for it
   */
  #after(verb, phrase) {
    const own = looseForm(this.#own.get(verb) ?? verb);
    for (let end = 1; end <= Math.min(phrase.length, 3 * own.length); end++) {
      const [head, rest] = [phrase.slice(0, end), phrase.slice(end)];
      const isWhole = /^( |$)/.test(rest) || /[\u3040-\u9fff]$/.test(head);
      if (isWhole && looseForm(head) === own) return rest.trim();
    }
  }
}

/** `word.nextLine` stands for "next line". @param {string} id */
const englishOf = (id) => id.replace("word.", "").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
