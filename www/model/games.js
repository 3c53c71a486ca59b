// The games on offer, in players' words.

/** @import { Id } from "../languages/language.js" */
/** @import { Message, Snapshot } from "../pkg/tictactoe.js" */
import { message } from "../languages/language.js";

/** @type {{ variant: string, name: Id, rules: Id }[]} */
export const PRESETS = [
  { variant: "classic", name: "game.classic", rules: "rules.classic" },
  { variant: "5x5k4", name: "game.four", rules: "rules.four" },
  { variant: "gomoku", name: "game.five", rules: "rules.five" },
  { variant: "ultimate", name: "game.ultimate", rules: "rules.ultimate" },
  { variant: "misere", name: "game.reverse", rules: "rules.reverse" },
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
