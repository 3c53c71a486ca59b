// All that is saved is entries. Any two copies of an entry merge, in any order and any number of times,
// which is why tabs need no locks, and a backup can be opened twice.

import * as rules from "../pkg/tictactoe.js";
import { fieldsOf, isCount, isText } from "./json.js";

/**
 * @typedef {object} Entry
 * @property {string} key its kind and its id, as in "game/k3j2"
 * @property {any} value
 * @property {number} at when the value was set; 0 for a game or a study, whose text has its own dates
 */

/**
 * These kinds merge move by move. Of any other, the later value stands.
 * @type {Map<string, { read: (text: string) => { id: string } | undefined, merge: (one: string, other: string) => object } | undefined>}
 */
const TREES = new Map([
  ["game", { read: rules.readMatch, merge: rules.mergeMatches }],
  ["study", undefined],
]);

/** The rules of studies arrive after the first move's. @param {typeof import("../pkg/extras.js")} extras */
export function useStudyRules({ readStudy, mergeStudies }) {
  TREES.set("study", { read: readStudy, merge: mergeStudies });
}

/** @type {(key: string) => boolean} whether the rules that read such an entry are still to come */
export const lacksRules = (key) => TREES.has(kindOf(key)) && !TREES.get(kindOf(key));

/** @param {string} key */
export const kindOf = (key) => key.slice(0, key.indexOf("/"));

/** @type {(one: Entry, other: Entry) => boolean} */
export const isSame = (one, other) =>
  TREES.has(kindOf(one.key))
    ? one.value.text === other.value.text
    : one.at === other.at && JSON.stringify(one.value) === JSON.stringify(other.value);

/** @type {(one: Entry, other: Entry) => Entry} `one` is the copy that has just arrived */
export function merge(one, other) {
  // A tab that lacks an entry's rules has not changed it, and so has nothing to add.
  if (isSame(one, other) || lacksRules(one.key)) return one;
  const tree = TREES.get(kindOf(one.key));
  if (tree) return { ...one, value: tree.merge(one.value.text, other.value.text) };
  // Of two that were set in one millisecond, every tab must pick the same.
  const isLater = other.at === one.at ? JSON.stringify(other.value) > JSON.stringify(one.value) : other.at > one.at;
  return isLater ? other : one;
}

/** @type {(entry: Entry) => object} for a file or the journal: of a game, only the text, since the rest follows from it */
export const writeEntry = ({ key, value, at }) =>
  TREES.has(kindOf(key)) ? { key, text: value.text } : { key, value, at };

/** @type {(written: unknown) => Entry | undefined} undefined if it is damaged */
export function readEntry(written) {
  const { key, text, value, at } = fieldsOf(written);
  if (!isText(key) || !key.includes("/")) return undefined;
  const tree = TREES.get(kindOf(key));
  if (!tree) return isCount(at) && value !== undefined ? { key, value, at } : undefined;
  const read = isText(text) && tree.read(text);
  return read && key === `${kindOf(key)}/${read.id}` ? { key, value: read, at: 0 } : undefined;
}
