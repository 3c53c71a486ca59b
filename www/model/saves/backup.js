// All of a player's games, studies, scores and progress as one file. docs/formats.md describes it.

/** @import { Message } from "../../pkg/tictactoe.js" */
/** @import { Library } from "./library.js" */
/** @import { Profile } from "./profile.js" */
/** @import { Studies } from "./studies.js" */
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { MOST_GAMES } from "./library.js";
import { fieldsOf, isCount, parseJson, profileOf, readProfile, remainsOf } from "./profile.js";
import { mergeProgress, readProgress } from "./progress.js";

const VERSION = 1;
/** These mean something in one browser alone. */
const LOCAL_SETTINGS = ["migrated", "room", "invitation"];

/** @type {(profile: Profile, names: string[]) => Profile} */
function without(profile, names) {
  const settings = Object.entries(profile.settings).filter(([name]) => !names.includes(name));
  return profileOf({ ...profile, settings: Object.fromEntries(settings) });
}

/** @type {(library: Library, studies: Studies) => string} */
export const writeBackup = (library, studies) =>
  JSON.stringify({
    tictactoe: VERSION,
    profile: without(library.profile, LOCAL_SETTINGS).text,
    games: library.games.filter(({ empty }) => !empty).map(({ text }) => text),
    studies: studies.worthListing().map(({ id, game, taken }) => ({ id, text: game.text, taken })),
  });

/**
 * @template T
 * @param {unknown} list
 * @param {(item: unknown) => T | null} read
 * @returns {T[] | null} null unless every item is sound
 */
function readAll(list, read) {
  const items = Array.isArray(list) ? list.map(read) : [null];
  return items.every((item) => item !== null) ? items : null;
}

/** @param {unknown} text */
const readGame = (text) => (typeof text === "string" ? rules.read(text) : null);

/** @param {unknown} fields */
function readStudy(fields) {
  const { id, text, taken } = fieldsOf(fields);
  const game = readGame(text);
  return game && typeof id === "string" && isCount(taken) ? { id, game, taken, edited: true, deleted: [] } : null;
}

/**
 * Merges a backup with what is here. Nothing is stored unless all of it can be read, and
 * where there are too many games, the file's oldest bring only their scores.
 * @type {(text: string, library: Library, studies: Studies) => { refusal: Message } | { added: number, changed: boolean, isWhole: boolean }}
 */
export function takeInBackup(text, library, studies) {
  const file = fieldsOf(parseJson(text));
  if (Number(file.tictactoe) > VERSION) return { refusal: message("backup.newer") };
  const profile = typeof file.profile === "string" && readProfile(file.profile);
  const [games, studied] = [readAll(file.games, readGame), readAll(file.studies, readStudy)];
  if (file.tictactoe !== VERSION || !profile || !games || !studied) return { refusal: message("backup.damaged") };

  const texts = () => [...library.games, ...studies.worthListing().map(({ game }) => game)].map((game) => game.text);
  const [before, profileBefore] = [new Set(texts()), wordsOf(library.profile)];
  const arriving = games.filter(({ id }) => !library.game(id)).sort((a, b) => b.changed - a.changed);
  const surplus = arriving.slice(Math.max(MOST_GAMES - library.games.length, 0));
  const items = games.map((game) => (surplus.includes(game) ? remainsOf(game) : game));
  library.add(...items, without(profile, [...LOCAL_SETTINGS, "progress"]));
  const isWhole = studies.takeIn(studied) && surplus.length === 0 && !library.problems.includes("storage.unsaved");
  const ours = readProgress(library);
  const merged = JSON.stringify(mergeProgress(ours, readProgress(library, `${profile.settings.progress?.[0]}`)));
  if (merged !== JSON.stringify(ours)) library.set("progress", merged);
  const added = texts().filter((each) => !before.has(each)).length;
  return { added, isWhole, changed: added > 0 || profileBefore !== wordsOf(library.profile) };
}

/** Merging may change the order of a profile's fields, and of the ids in them. @param {Profile} profile */
const wordsOf = ({ text }) =>
  text
    .split(/[{}," ]/)
    .sort()
    .join();
