// Goes back to the moves that changed a game. The game itself stays as it ended.

/** @import { Thinker } from "../computer/thinker.js" */
/** @import { Review } from "../pkg/engine.js" */
/** @import { Table } from "../table.js" */
import { html } from "../dom.js";
import { say } from "../panels/status.js";
import { replay } from "../replay.js";
import { lastMove } from "../words.js";
import { fillCard } from "./card.js";
import { chart } from "./chart.js";
import { box, hintMarks } from "./marks.js";

/** Shorter games need no chart. */
const CHARTED_MOVES = 10;

/**
 * @param {Table} table
 * @param {Thinker} thinker
 * @param {AbortSignal} signal
 */
export async function review(table, thinker, signal) {
  const { game, snapshot } = table.session;
  if (snapshot.moves.length === 0) return table.announce("There are no moves to review yet.");
  const progress = html("progress", { max: snapshot.moves.length, value: 0, "aria-label": "Moves reviewed" });
  const record = game.record();
  fillCard({ Cancel: () => close(table) }, progress);
  table.lend({ game: replay(record) });
  say("Reviewing the game", "", { thinking: true });
  /** @param {number} done */
  const onProgress = (done) => progress.setAttribute("value", String(done));
  const found = await thinker.ask("review", { record, moves: snapshot.moves.length }, { signal, onProgress });
  if (found.decisive !== null) return showMistake(table, record, found, found.decisive);
  fillCard({ Done: () => close(table) }, ...chartOf(found));
  const proved = found.standings.every(({ value }) => value !== null);
  say("No mistakes found", proved ? "No move changed the result." : "No move clearly changed who stood better.");
}

/** @param {Table} table */
const close = (table) => table.show(lastMove(table.session.snapshot));

/** @type {(review: Review, marked?: number) => Element[]} */
const chartOf = ({ standings }, marked) => (standings.length > CHARTED_MOVES ? [chart(standings, marked)] : []);

/**
 * @param {Table} table
 * @param {string} record
 * @param {Review} found
 * @param {number} index
 */
function showMistake(table, record, found, index) {
  const { number, player, played, better, text } = found.mistakes[index];
  const { opponent, side } = table.session.saved;
  const isComputers = opponent !== "friend" && side !== player;
  const tryAgain = () => {
    // The computer's mistake stands, to be punished.
    if (isComputers) table.game.play(played);
    // The game has had its result, so a second try is not scored.
    table.session.start(replay(table.game.record()), { scored: true });
    table.show(`Back ${isComputers ? "after" : "before"} move ${number}.`);
  };
  /** @param {number} other */
  const goTo = (other) => other in found.mistakes && (() => showMistake(table, record, found, other));
  const why = `With ${better.cell}, ${better.outlook}. ${better.text}`;
  const actions = { "Try again": tryAgain, Earlier: goTo(index - 1), Later: goTo(index + 1), Done: () => close(table) };
  fillCard(actions, html("p", {}, why), ...chartOf(found, number));
  /** @param {string} coordinate */
  const play = (coordinate) => {
    if (!table.tryOnGuest(coordinate)) return false;
    tryAgain();
    return table.play(coordinate);
  };
  table.lend({ game: replay(record, found.standings.length - number), play: isComputers ? undefined : play });
  const marks = hintMarks(better, table.snapshot);
  marks.shapes.push(box(played, "mistaken"));
  marks.notes.set(played, "the mistake");
  table.board.annotate("advice", marks);
  table.board.reveal(better.cell);
  const verdict = verdictOn(found, index);
  const whose = opponent !== "friend" && !isComputers ? "your" : `${player}’s`;
  say(`Move ${number}: ${whose} ${played} ${verdict}`, `${text} Better was ${better.cell}.`, { spoken: why });
}

/**
 * An estimate is never worded like a proof.
 * @param {Review} review
 * @param {number} index
 */
function verdictOn({ standings, mistakes, decisive }, index) {
  const { number } = mistakes[index];
  if (standings[number - 1].value && standings[number].value)
    return index === decisive ? "changed the result" : "was a mistake";
  return index === decisive ? "looks like the turning point" : "looks like a mistake";
}
