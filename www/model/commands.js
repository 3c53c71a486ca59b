// Everything that the player can ask for. Buttons, keys and typed words all arrive here, by id.

/** @import { Optional } from "../languages/language.js" */
/** @import { View } from "../pkg/tictactoe.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { openGame, sendLink, sendRecord } from "./links.js";
import { destination, lastMove, other, wholeBoard } from "./narration.js";
import { SEATS } from "./seats.js";

/**
 * @typedef {(table: Table, argument: string) => any} Handler returns false to refuse
 * @typedef {"tryAgain" | "earlier" | "later" | "nextPuzzle" | "answer" | "puzzlesFrom"} ModeCommandId
 * @typedef {keyof typeof USUAL | ModeCommandId} CommandId
 * @typedef {Partial<Record<CommandId, Handler>>} Handlers
 */

const OPPONENTS = ["friend", "easy", "medium", "hard", "best"];
const HELP = /** @type {const} */ ([
  "help.move",
  "help.history",
  "help.games",
  "help.opponents",
  "help.coach",
  "help.reading",
  "help.copying",
]);

/** @satisfies {Record<string, Handler>} */
const USUAL = {
  move,
  select,
  undo,
  redo,
  goTo,
  switchLine,
  back,
  reopen,
  start,
  rematch,
  opponent,
  side,
  hint,
  review,
  practice,
  board,
  help,
  newGame: /** @type {Handler} */ ((table) => start(table, table.play.view.snapshot.variant)),
  open: /** @type {Handler} */ ((table, text) => openGame(table, text, "typed")),
  visit: /** @type {Handler} */ ((table, fragment) => openGame(table, fragment, "address")),
  afresh: /** @type {Handler} */ ((table) => table.play.outdated && openGame(table, table.play.outdated, "afresh")),
  link: /** @type {Handler} */ ((table) => sendLink(table, "copy")),
  share: /** @type {Handler} */ ((table) => sendLink(table, "share")),
  record: sendRecord,
  last: /** @type {Handler} */ ((table) => table.announce(lastMove(table.mode.view.snapshot))),
  done: /** @type {Handler} */ ((table) => table.announce()),
  showValues: /** @type {Handler} */ (({ library }, on) => library.set("showValues", on === "on")),
  wholeBoard: /** @type {Handler} */ (({ library }, on) => library.set("wholeBoard", on === "on")),
  refresh: /** @type {Handler} */ ((table) => table.play.follow()),
  fault: /** @type {Handler} */ ((table) => table.tell(message("status.fault"), message("status.reload"))),
};

/** @type {Handlers} */
export const COMMANDS = USUAL;

/** @type {Handler} */
function move(table, coordinate) {
  const { play, services } = table;
  const before = play.view;
  const game = rules.play(play.game.text, SEATS[before.mover].enteredAs ?? "here", coordinate, services.now());
  if (!("refusal" in game)) {
    return play.show(game, ({ snapshot, opponent, lines }) => [
      lastMove(snapshot),
      opponent !== before.opponent && message("seat.taken"),
      lines > before.lines && message("move.newLine"),
    ]);
  }
  const { refusal } = game;
  if (refusal.id === "refusal.notYourTurn") table.announce(refusal);
  else table.refuse(refusal, refusal.id === "refusal.notACoordinate" && message("refusal.tryHelp"));
  return false;
}

/** @type {Handler} */
function select(table, cell) {
  const { snapshot } = table.mode.view;
  const details = [message("status.tapAgain"), destination(snapshot, cell, "next")];
  table.status = { headline: message("status.selected", { cell }), details, player: snapshot.turn };
}

/** @type {(table: Table, played: number, news: (view: View) => Optional[]) => void} */
const step = ({ play, services }, played, news) =>
  play.show(rules.goTo(play.game.text, played, false, services.now()), news);

/** @type {Handler} */
function undo(table) {
  const { afterUndo, snapshot } = table.play.view;
  if (afterUndo !== null)
    step(table, afterUndo, () => [message("move.tookBack", { cells: snapshot.moves.slice(afterUndo) })]);
  else if (table.play.previous) back(table, "");
  else table.announce(message("move.nothingToUndo"));
}

/** @type {Handler} */
function redo(table) {
  const { afterRedo, snapshot } = table.play.view;
  if (afterRedo === null) return table.announce(message("move.nothingToRedo"));
  step(table, afterRedo, (view) => [
    message("move.replayed", { cells: view.snapshot.moves.slice(snapshot.moves.length) }),
  ]);
}

/** @type {Handler} */
function goTo(table, played) {
  step(table, Number(played), ({ snapshot: { moves, turn } }) => {
    const cell = moves.at(-1);
    return [
      cell ? message("move.numbered", { number: moves.length, player: other(turn), cell }) : message("move.none"),
    ];
  });
}

/** @type {Handler} */
function switchLine({ play, services }, index) {
  const game = rules.switchLine(play.game.text, Number(index), services.now());
  play.show(game, ({ snapshot }) => [message("back.toLine"), lastMove(snapshot)]);
}

/** @type {(view: View) => Optional[]} */
const backInEarlier = ({ snapshot }) => [message("back.toEarlier"), lastMove(snapshot)];

/** @type {Handler} */
function back(table) {
  const { previous, view } = table.play;
  if (previous) table.play.switchTo(previous, backInEarlier);
  else if (view.leftLine !== null) switchLine(table, `${view.leftLine}`);
  else table.announce(message("back.nowhere"));
}

/** Opens a game from the list, which shows each at its end. @type {Handler} */
function reopen({ library, play, services }, id) {
  const game = library.game(id);
  if (game) play.switchTo(rules.goToEnd(game.text, services.now()), backInEarlier);
}

/** @type {Handler} */
function start(table, variant) {
  const { play, services } = table;
  const game = rules.next(play.game.text, variant, services.newId(), services.now());
  return "refusal" in game ? table.refuse(game.refusal) : play.show(game);
}

/** @type {(view: View) => Optional[]} */
const introduction = (view) => [SEATS[view.opponent].introduction(view)];

/** @type {Handler} */
function rematch({ play, services }) {
  const game = rules.rematch(play.game.text, services.newId(), services.now());
  play.show(game, (view) => (view.opponent === "here" ? [message("seat.swapped")] : introduction(view)));
}

/** @type {(table: Table, opponent: string, side: string) => void} */
function seat({ play, services }, opponent, side) {
  play.show(rules.seat(play.game.text, opponent, side, services.newId(), services.now()), introduction);
}

/** @type {Handler} */
function opponent(table, name) {
  if (!OPPONENTS.includes(name)) return table.refuse(message("refusal.opponent"));
  seat(table, name === "friend" ? "here" : name, "");
}

/** @type {Handler} */
function side(table, mark) {
  const { level, opponent } = table.play.view;
  seat(table, level ?? opponent, mark === "O" ? "O" : "X");
}

/** @type {(table: Table, key: string, run: Job["run"]) => void} */
function askCoach(table, key, run) {
  table.errand = { key, run };
}

/** @type {Handler} */
function hint(table) {
  const { mode } = table;
  const { snapshot, record, awaited, mover } = mode.view;
  if (snapshot.status !== "playing") return table.announce(message("end.noHint"));
  if (mode === table.play && awaited && SEATS[mover].job) return table.announce(message("refusal.notYourTurn"));
  table.status = { headline: message("status.hinting"), details: [], busy: true };
  askCoach(table, `hint ${record}`, async (ask) => {
    const advice = await ask("hint", { record });
    table.errand = undefined;
    mode.marks = { ...mode.marks, advice };
    table.tell(advice.outlook, advice.why);
  });
}

/** @type {Handler} */
function review(table) {
  if (table.play.view.snapshot.moves.length === 0) return table.announce(message("end.nothingToReview"));
  askCoach(table, "review", async (_ask, _signal, extras) => extras.review(table));
}

/** @type {Handler} */
function practice(table) {
  askCoach(table, "practice", async (_ask, _signal, extras) => extras.practice(table));
}

/** @type {Handler} */
function board(table) {
  table.status = { ...table.mode.describe(), note: wholeBoard(table.mode.view.snapshot) };
}

/** @type {Handler} */
function help(table) {
  table.status = { ...table.mode.describe(), note: HELP.map((id) => message(id)) };
}
