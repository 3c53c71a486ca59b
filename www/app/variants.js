// The games and the levels on offer, in players' words.

/** @import { Game } from "../games/game.js" */
/** @import { Part } from "./place.js" */
/** @import { Id } from "../languages/language.js" */
/** @import { Level, Message, Snapshot } from "../pkg/tictactoe.js" */
import { message } from "../languages/language.js";

/** @typedef {"classic" | "vanishing" | "misere" | "5x5k4" | "drop" | "gomoku" | "ultimate" | "cube"} Preset */

/**
 * In the order in which one would take them up. `typed` is what the box takes after "play" in any language. A game
 * that `isLazy` cannot be shown until games/index.js has loaded.
 * @type {{ variant: Preset, typed?: string, name: Id, rules: Id, isLazy?: boolean }[]}
 */
export const PRESETS = [
  { variant: "classic", name: "game.classic", rules: "rules.classic" },
  { variant: "vanishing", name: "game.vanishing", rules: "rules.vanishing", isLazy: true },
  { variant: "misere", typed: "reverse", name: "game.reverse", rules: "rules.reverse" },
  { variant: "5x5k4", typed: "four in a row", name: "game.four", rules: "rules.four" },
  { variant: "drop", typed: "drop four", name: "game.drop", rules: "rules.drop", isLazy: true },
  { variant: "gomoku", typed: "five in a row", name: "game.five", rules: "rules.five" },
  { variant: "ultimate", name: "game.ultimate", rules: "rules.ultimate", isLazy: true },
  { variant: "cube", name: "game.cube", rules: "rules.cube", isLazy: true },
];

/** Five in a row on any board, by either rule. @param {string} variant */
export const isFive = (variant) => /^gomoku$|k5(-exact)?$/.test(variant);

/** @type {Map<string, Game>} by variant; games/index.js fills it */
export const LOADED_GAMES = new Map();

/** @type {(variant: string) => Game | undefined} a custom size has none */
export const gameOf = (variant) => LOADED_GAMES.get(variant);

export const DESCRIPTIONS = { load: () => import("../games/index.js") };

/** @type {(variant: string, settings: { club: boolean }) => Part | undefined} what must be loaded before a game is shown */
export const partFor = (variant, { club }) =>
  (club && isFive(variant)) || PRESETS.some((preset) => preset.variant === variant && preset.isLazy)
    ? DESCRIPTIONS
    : undefined;

/** @type {(snapshot: Snapshot) => { name: Message, rules: Message }} */
export function describeGame({ variant, rows, columns, lineLength: length, misere, exact }) {
  /** @type {{ name: Id, rules: Id }} */
  const custom = misere
    ? { name: "game.customReverse", rules: exact ? "rules.customReverseExact" : "rules.customReverse" }
    : { name: "game.custom", rules: exact ? "rules.customExact" : "rules.custom" };
  const { name, rules } = PRESETS.find((preset) => preset.variant === variant) ?? custom;
  return { name: message(name, { rows, columns, length }), rules: message(rules, { length }) };
}

/** @type {Level[]} from the weakest */
export const LEVELS = ["easy", "medium", "hard", "best"];

/** @type {Level[]} all that the computer can be seated as */
export const OPPONENTS = ["matched", ...LEVELS];

/** @type {(id: string) => Level | undefined} the level, if a player's id is the computer's */
export const levelOf = (id) => OPPONENTS.find((level) => level === id);
