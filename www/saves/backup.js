// All of a player's games, studies, people, scores and progress as one file. docs/storage.md describes it.

/** @import { Message } from "../pkg/tictactoe.js" */
/** @import { Entry } from "./entries.js" */
/** @import { People } from "./people.js" */
/** @import { Saves } from "./saves.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/extras.js";
import { kindOf, readEntry, writeEntry } from "./entries.js";
import { fieldsOf, isCount, isDate, isListOf, isText, parseJson } from "./json.js";
import { isElsewhere, isPersonId } from "./people.js";
import { isTally } from "./scores.js";
import * as version2 from "./version-2.js";

const VERSION = 2;
/** After this much text has been read or stored, the page is given time to answer the player. */
const SLICE_CHARACTERS = 40_000;

/** @typedef {(share: number) => Promise<void>} Rest is told how far the work is, from 0 to 1, and lets the page draw */

/** @param {Entry} entry */
const isPortable = ({ key }) => !key.startsWith("local.");

/** @type {(saves: Saves) => string} */
export const writeBackup = ({ store, people }) =>
  JSON.stringify({ tictactoe: VERSION, pair: people.pair, entries: store.all().filter(isPortable).map(writeEntry) });

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} textOf
 * @returns {T[][]}
 */
function slices(items, textOf) {
  let size = SLICE_CHARACTERS;
  /** @type {T[][]} */
  const all = [];
  for (const item of items) {
    if (size >= SLICE_CHARACTERS) {
      all.push([]);
      size = 0;
    }
    all[all.length - 1].push(item);
    const text = textOf(item);
    size += 50 + (isText(text) ? text.length : 0);
  }
  return all;
}

/** @type {(items: unknown, read: (item: any) => Entry | undefined, rest: Rest) => Promise<Entry[] | undefined>} undefined unless all are sound */
async function readAll(items, read, rest) {
  if (!Array.isArray(items)) return undefined;
  const entries = [];
  for (const slice of slices(items, (item) => item?.text ?? item)) {
    entries.push(...slice.map(read));
    await rest(entries.length / items.length / 2);
  }
  return entries.every((entry) => entry !== undefined) ? entries : undefined;
}

/**
 * Merges a backup with what is here. Nothing is stored unless all of it can be read.
 * @type {(text: string, saves: Saves, rest: Rest) => Promise<{ refusal: Message } | { added: number, hasChanged: boolean }>}
 */
export async function takeInBackup(text, saves, rest) {
  const file = fieldsOf(parseJson(text));
  if (isCount(file.tictactoe) && file.tictactoe > VERSION) return { refusal: message("backup.newer") };
  const read = await (file.tictactoe === 1 ? readVersion1 : readVersion2)(file, saves, rest);
  if (!read?.entries.every(isSound)) return { refusal: message("backup.damaged") };

  const { people, store, games } = saves;
  const namedBefore = people.named;
  const friends = games.filter(({ seats }) => isElsewhere(seats[1])).map(({ seats }) => seats[1].id);
  // A friend's backup brings games, but must not rename anyone here, or make the friend one of us.
  const isFriends = friends.some((id) => people.areSame(id, read.pair[0]));
  const isOurs = (/** @type {string} */ key) => store.get(key) || people.pair.some((id) => key === `name/${id}`);
  const entries = read.entries.filter(({ key, value }) => !isFriends || value?.text || !isOurs(key));
  /** @type {Entry[]} */
  const changed = [];
  const parts = slices(entries, ({ value }) => value?.text);
  for (const [index, slice] of parts.entries()) {
    changed.push(...(await store.putAll(slice.map((entry) => withOwnSeats(entry, saves)))));
    await rest(0.5 + index / parts.length / 2);
  }
  joinNamesakes(people, namedBefore);
  if (!isFriends) joinSeats(people, read.pair, games.length === 0);
  return {
    added: changed.filter(({ key }) => ["game", "study"].includes(kindOf(key))).length,
    hasChanged: changed.length > 0,
  };
}

/** A file may have been edited, and these values are relied on. @param {Entry} entry */
function isSound({ key, value, at }) {
  const id = key.slice(key.indexOf("/") + 1);
  if (!isDate(at)) return false;
  switch (kindOf(key)) {
    case "game":
      return value.seats[0].kind === "here";
    case "name":
      return (
        isPersonId(id) && (value === null || value === false || (isText(value) && "name" in rules.cleanName(value)))
      );
    case "same":
      return isPersonId(id) && (value === null || (isText(value) && isPersonId(value)));
    case "tally":
      return isTally(value);
    default:
      return true;
  }
}

/** Someone who played in both browsers has an id from each. @type {(people: People, namedBefore: string[]) => void} */
function joinNamesakes(people, namedBefore) {
  for (const id of people.named.filter((each) => !namedBefore.includes(each))) {
    const namesake = namedBefore.find((each) => people.nameOf(each).toLowerCase() === people.nameOf(id).toLowerCase());
    if (namesake) people.join(namesake, id);
  }
}

/**
 * Two players with no name who have the same seat are taken to be one person. In a browser with no games, an
 * unnamed player's seat goes to the file's person, named or not.
 * @type {(people: People, pair: string[], isNewBrowser: boolean) => void}
 */
function joinSeats(people, pair, isNewBrowser) {
  for (const [index, theirs] of pair.entries()) {
    const ours = people.pair[index];
    const isSeated = people.pair.some((id) => people.areSame(id, theirs));
    if (!isSeated && !people.nameOf(ours) && (isNewBrowser || !people.nameOf(theirs))) people.join(theirs, ours);
  }
}

/** A friend's backup has a game by link from the other side, and must not change who sits here. @type {(entry: Entry, saves: Saves) => Entry} */
function withOwnSeats(entry, saves) {
  const ours = kindOf(entry.key) === "game" && saves.game(entry.value.id);
  if (!ours) return entry;
  const merged = rules.mergeMatches(ours.text, entry.value.text);
  const [first, second] = ours.seats;
  const hasMoved = isElsewhere(second) && JSON.stringify(merged.seats) !== JSON.stringify(ours.seats);
  return { ...entry, value: hasMoved ? rules.seat(merged.text, first, second, saves.now()) : merged };
}

/** @typedef {(file: Record<string, unknown>, saves: Saves, rest: Rest) => Promise<{ entries: Entry[], pair: string[] } | undefined>} Reader */

/** @type {Reader} */
async function readVersion2({ tictactoe, pair, entries: written }, _saves, rest) {
  if (tictactoe !== VERSION || !isListOf(pair, (id) => isText(id) && isPersonId(id), 2)) return undefined;
  const entries = await readAll(written, readEntry, rest);
  return entries && { entries: entries.filter(isPortable), pair: /** @type {string[]} */ (pair) };
}

/** Its people are known by their names alone. @type {Reader} */
async function readVersion1(file, saves, rest) {
  const { people, newId } = saves;
  const profile = version2.readProfiles([isText(file.profile) ? file.profile : ""]);
  const names = version2.namesIn(profile);
  const known = names.map((name, index) => (name ? people.called(name) : people.firstTwo[index]));
  const pair = known.map((id, index) => (id && (index === 0 || !people.areSame(id, known[0] ?? "")) ? id : newId()));
  const games = await readAll(file.games, (text) => (isText(text) ? version2.readGame(text, pair) : undefined), rest);
  const studies = await readAll(file.studies, version2.readStudy, rest);
  if (!profile.isSound || !games || !studies) return undefined;
  const ids = games.toSorted((a, b) => a.value.date - b.value.date).map(({ value }) => value.id);
  const named = pair.flatMap((id, index) =>
    id !== known[index] && names[index] ? [{ key: `name/${id}`, value: names[index], at: 1 }] : [],
  );
  return { pair, entries: [...games, ...studies, ...named, ...version2.entriesOf(profile, pair, ids, saves)] };
}
