// Puts messages into words. docs/languages.md describes a catalogue.

/** @import { Argument, Message } from "../pkg/tictactoe.js" */

/**
 * @typedef {keyof typeof import("./en/main.json") | keyof typeof import("./en/extras.json")} Id
 * @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Entries
 * @typedef {Message | false | null | undefined} Optional a message, if there is anything to say
 */

/** @type {(id: Id, args?: Record<string, Argument>) => Message} */
export const message = (id, args = {}) => ({ id, args });

/** In these blanks, text such as `H8` is a cell. In any other it may be a person's name, or their own words. */
const CELL_BLANKS = /^(cells?|from|to|line|fork|marks|targets?|threats|was)$/;

export class Language {
  /** How a cell is written. The clubs of five in a row have their own way. @param {string} cell */
  nameCell = (cell) => cell;
  /** @type {Entries} */
  #entries = {};
  #plurals;
  #numbers;

  /** @param {Entries & { locale: string }} entries */
  constructor(entries) {
    this.locale = entries.locale;
    this.#plurals = new Intl.PluralRules(this.locale);
    this.#numbers = new Intl.NumberFormat(this.locale);
    this.add(entries);
  }

  /** @param {Entries} entries another part of the catalogue */
  add(entries) {
    Object.assign(this.#entries, entries);
  }

  /** @param {string} section */
  ids = (section) => /** @type {Id[]} */ (Object.keys(this.#entries).filter((id) => id.startsWith(`${section}.`)));

  /** @type {(id: Id, args?: Record<string, Argument>) => string} */
  text = (id, args) => this.say(message(id, args));

  /** @type {(message: Message) => string} */
  say = ({ id, args }) => {
    const entry = this.#entries[id];
    const form = typeof entry === "object" ? (entry[this.#plurals.select(Number(args.count))] ?? entry.other) : entry;
    if (form === undefined) throw new Error(`The catalogue has no ${id}`);
    return form.replace(/\{(\w+):?(\w*)\}/g, (_, name, list) => {
      if (!(name in args)) throw new Error(`${id} needs ${name}`);
      return this.#fill(args[name], list, CELL_BLANKS.test(name));
    });
  };

  /** @type {(value: Argument, list: string, isCell: boolean) => string} `list` is what follows the colon in `{cells:or}` */
  #fill(value, list, isCell) {
    if (typeof value === "string") return isCell && /^[A-T]\d\d?$/.test(value) ? this.nameCell(value) : value;
    if (typeof value === "number") return this.#numbers.format(value);
    if (!Array.isArray(value)) return this.say(value);
    const items = value.map((item) => this.#fill(item, list, isCell));
    // Intl has no list of commas alone: in German, for one, every style has an "and".
    if (list === "plain") return items.join(this.text("comma"));
    return new Intl.ListFormat(this.locale, { type: list === "or" ? "disjunction" : "conjunction" }).format(items);
  }
}
