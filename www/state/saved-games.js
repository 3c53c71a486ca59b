// The list of recent games, and the score that they add up to.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
/** @import { Opponent, Save, SavedGame, Score } from "./save-format.js" */

const KEPT_GAMES = 20;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {SavedGame} game */
export const hasMoves = (game) => game.record.includes(" ");

/**
 * Puts a game at the head of the list, and returns it as stored.
 * @param {Save} save
 * @param {SavedGame} game
 * @param {SavedGame | undefined} before what this tab last stored or loaded
 */
export function keepGame(save, game, before) {
  const stored = save.games.find(({ id }) => id === before?.id);
  const stillOurs = !stored || JSON.stringify(stored) === JSON.stringify(before);
  const sameGame = game.id === before?.id;
  // Another tab has moved on in the same game, so from here on there are two.
  const kept = sameGame && !stillOurs ? { ...game, id: newId() } : game;
  const abandoned = stored && stillOurs && !hasMoves(stored) ? stored.id : kept.id;
  save.games = [kept, ...save.games.filter(({ id }) => id !== kept.id && id !== abandoned)].slice(0, KEPT_GAMES);
  return kept;
}

/**
 * @param {Save} save
 * @param {string} variant
 * @param {Opponent} opponent
 * @returns {Score}
 */
export const scoreOf = (save, variant, opponent) => save.scores[`${variant}/${opponent}`] ?? [0, 0, 0];

/**
 * @param {Save} save
 * @param {Snapshot} finished
 * @param {SavedGame} game
 */
export function addToScore(save, { variant, status }, { opponent, side }) {
  const score = scoreOf(save, variant, opponent);
  const first = opponent === "friend" ? "X" : side;
  if (status === "draw") score[1] += 1;
  else score[status === first ? 0 : 2] += 1;
  save.scores[`${variant}/${opponent}`] = score;
}
