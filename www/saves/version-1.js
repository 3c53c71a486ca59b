// A version 1 save, rewritten as version 2 would have stored it.

/** @import { Version2 } from "./version-2.js" */
import { fieldsOf, isCount, isText, parseJson } from "./json.js";

export const VERSION_1_KEY = "tictactoe";

/**
 * @param {string} text
 * @param {number} now
 * @returns {Version2 | undefined} undefined if it is another app's, which may own this key
 */
export function fromVersion1(text, now) {
  const save = fieldsOf(parseJson(text));
  const isOurs = save.version === 1 ? "games" in save && "scores" in save : text.startsWith('{"version":1,"games":[{');
  if (!isOurs) return undefined;
  // The list had no dates, only an order: the latest first. Where it is damaged, so is what comes of it.
  const games = Array.isArray(save.games) ? save.games.map((game, index) => rowsOf(fieldsOf(game), now - index)) : [""];
  // Its other setting asked for whole boards, which is now the default.
  const settings = { showValues: [fieldsOf(save.settings).showValues === true, 1] };
  return { games, profiles: [JSON.stringify({ settings, carried: save.scores ?? {}, retired: {} })] };
}

/** @type {(game: Record<string, unknown>, date: number) => string} */
function rowsOf({ id, record, undone, opponent, side, scored }, date) {
  if (!isText(record) || !isCount(undone)) return "";
  const [variant, ...moves] = record.split(" ");
  const [seat, mark] = opponent === "friend" ? ["here", "X"] : [opponent, side];
  const plies = moves.map((cell, index) => (seat === "here" || "XO"[index % 2] === mark ? cell : `${cell}=${seat}`));
  return [
    `match ${id} ${variant} ${date}`,
    `seats here ${seat} ${mark} ${date}`,
    ["line 0", ...plies].join(" "),
    `board 1 ${Math.max(moves.length - undone, 0)} ${undone > 0 ? "paused" : "live"} ${date}`,
    // Dated before any other result, since the old totals hold this game whatever happens to it here.
    ...(scored === true ? ["result 1 0 carried-over"] : []),
  ].join("\n");
}
