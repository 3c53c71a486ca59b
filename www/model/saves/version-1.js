// Takes in a version 1 save. It is only ever read: a tab on the old build may still be writing it,
// or another app on this origin may own its key.

/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Profile, Score } from "./profile.js" */
import { fromVersion1 } from "../../pkg/tictactoe.js";
import { fieldsOf, isCount, isScore, parseJson, profileOf } from "./profile.js";

export const OLD_KEY = "tictactoe";
export const OLD_TAB_KEY = "tictactoe.tab";

/**
 * What an old save has gained since it was last read.
 * @param {string} text
 * @param {string} textBefore
 * @param {number} now
 * @returns {{ games: Game[], profile: Profile, damaged: boolean } | undefined} undefined if it is not ours
 */
export function migrate(text, textBefore, now) {
  const [save, before] = [text, textBefore].map((each) => fieldsOf(parseJson(each)));
  const isOurs = save.version === 1 ? "games" in save && "scores" in save : text.startsWith('{"version":1,"games":[{');
  if (!isOurs) return undefined;

  const taken = Object.values(fieldsOf(before.games)).map((game) => JSON.stringify(game));
  const changed = Object.values(fieldsOf(save.games)).filter((game) => !taken.includes(JSON.stringify(game)));
  // The old list had no dates, only an order: the latest first.
  const games = changed.flatMap((game, index) => readGame(fieldsOf(game), now - index) ?? []);
  const scores = Object.entries(fieldsOf(save.scores));
  const carried = /** @type {[string, Score][]} */ (scores.filter(([, score]) => isScore(score)));
  // Its other setting asked for whole boards, which is now the default.
  const [showValues, shown] = [save, before].map(({ settings }) => fieldsOf(settings).showValues === true);
  return {
    games,
    profile: profileOf({
      carried: Object.fromEntries(carried),
      settings: { ...(showValues !== shown && { showValues: [showValues, now] }), migrated: [text, now] },
    }),
    damaged: !Array.isArray(save.games) || games.length < changed.length || carried.length < scores.length,
  };
}

/** @type {(fields: Record<string, unknown>, date: number) => Game | null} */
function readGame({ id, record, undone, opponent, side, scored, replaced }, date) {
  if (typeof id !== "string" || typeof record !== "string" || !isCount(undone)) return null;
  return fromVersion1(id, record, undone, `${opponent}`, `${side}`, scored === true, `${replaced ?? ""}`, date);
}
