// The games and the levels on offer, in players' words.

/** @import { Id } from "../languages/language.js" */
/** @import { Level, Message, Snapshot } from "../pkg/tictactoe.js" */
import { message } from "../languages/language.js";

/** @type {{ variant: string, typed?: string, name: Id, rules: Id }[]} `typed` is what the box takes after "play" in any language */
export const PRESETS = [
  { variant: "classic", name: "game.classic", rules: "rules.classic" },
  { variant: "5x5k4", typed: "four in a row", name: "game.four", rules: "rules.four" },
  { variant: "gomoku", typed: "five in a row", name: "game.five", rules: "rules.five" },
  { variant: "ultimate", name: "game.ultimate", rules: "rules.ultimate" },
  { variant: "misere", typed: "reverse", name: "game.reverse", rules: "rules.reverse" },
];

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
