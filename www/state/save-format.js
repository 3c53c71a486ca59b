// What is stored, and how untrusted text becomes that. docs/formats.md describes it.

/** @import { Player } from "../pkg/tictactoe.js" */

export const VERSION = 1;
export const OPPONENTS = /** @type {const} */ (["friend", "easy", "medium", "hard", "best"]);

/**
 * @typedef {(typeof OPPONENTS)[number]} Opponent
 *
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} record every move, undone ones too
 * @property {number} undone how many of them are undone
 * @property {Opponent} opponent
 * @property {Player} side the player's mark against the computer
 * @property {boolean} scored whether the score already has this game
 * @property {string | null} replaced the id of the game that this one replaced, until a move is played
 *
 * @typedef {[first: number, ties: number, second: number]} Score
 *   X, ties and O between friends; the player, ties and the computer otherwise.
 *
 * @typedef {{ showValues: boolean, wholeBoard: boolean }} Settings
 *
 * @typedef {object} Save
 * @property {number} version
 * @property {SavedGame[]} games the latest first
 * @property {Record<string, Score | undefined>} scores by "variant/opponent"
 * @property {Settings} settings
 */

/** @type {(value: unknown) => Record<string, unknown>} */
const fieldsOf = (value) => (typeof value === "object" && value !== null ? { ...value } : {});

/** @type {(value: unknown) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @returns {value is SavedGame}
 */
function isSavedGame(value) {
  const { id, record, undone, opponent, side, scored, replaced } = fieldsOf(value);
  return (
    typeof id === "string" &&
    typeof record === "string" &&
    isCount(undone) &&
    OPPONENTS.some((known) => known === opponent) &&
    (side === "X" || side === "O") &&
    typeof scored === "boolean" &&
    (replaced === null || typeof replaced === "string")
  );
}

/**
 * @param {[string, unknown]} entry
 * @returns {entry is [string, Score]}
 */
function isScoreEntry(entry) {
  const [, score] = entry;
  return Array.isArray(score) && score.length === 3 && score.every(isCount);
}

/** @param {string} text */
function parseOrNull(text) {
  try {
    return /** @type {unknown} */ (JSON.parse(text));
  } catch {
    return null;
  }
}

/**
 * Keeps every part that is sound. Records are checked later, by replaying them.
 * @param {string | null} text
 * @returns {{ save: Save, condition: "sound" | "damaged" | "newer" }}
 */
export function readSave(text) {
  const stored = fieldsOf(parseOrNull(text ?? ""));
  const newer = typeof stored.version === "number" && stored.version > VERSION;
  const { games, scores, settings } = newer ? fieldsOf(null) : stored;
  const { showValues, wholeBoard } = fieldsOf(settings);
  const save = {
    version: VERSION,
    games: Array.isArray(games) ? games.filter(isSavedGame) : [],
    scores: Object.fromEntries(Object.entries(fieldsOf(scores)).filter(isScoreEntry)),
    settings: { showValues: showValues === true, wholeBoard: wholeBoard === true },
  };
  if (newer) return { save, condition: "newer" };
  return { save, condition: text === null || JSON.stringify(stored) === JSON.stringify(save) ? "sound" : "damaged" };
}
