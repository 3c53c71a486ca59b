// Everything that the player can ask for. Buttons, keys and typed words all arrive here, by id.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message, View } from "../pkg/tictactoe.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import * as rules from "../pkg/tictactoe.js";
import { openGame } from "./links.js";
import { destination, lastMove, other } from "./narration.js";
import { LEVELS, SEATS } from "./seats.js";

/**
 * @typedef {(table: Table, argument: string) => any} Handler returns false to refuse
 * @typedef {"close" | "firstName" | "secondName" | "export" | "language" | "nearMiss" | "notLatin"} ExtraCommandId offered only once the extras are there
 * @typedef {"tryAgain" | "earlier" | "later" | "stop" | "nextPuzzle" | "answer" | "puzzlesFrom" | "shareResult"} CoachCommandId
 * @typedef {"goToLine" | "otherLine" | "follow" | "candidates" | "promote" | "prune" | "restore"} StudyCommandId
 * @typedef {"join" | "takeback" | "resign" | "claim" | "accept" | "decline" | "terms" | "clock"} RoomCommandId
 * @typedef {keyof typeof USUAL | (typeof LATER)[number] | ExtraCommandId | CoachCommandId | StudyCommandId | RoomCommandId} CommandId
 * @typedef {Partial<Record<CommandId, Handler>>} Handlers
 */

/** A live game's players get none of these. */
export const COACHING = /** @type {const} */ (["hint", "steps", "review", "study", "practice", "daily"]);

/** These are in `extras.js`, which the first of them fetches. */
export const LATER = /** @type {const} */ ([
  ...COACHING,
  "import",
  "interpret",
  "threats",
  "board",
  "row",
  "column",
  "around",
  "legal",
  "score",
  "sheet",
  "help",
  "link",
  "share",
  "record",
  "invite",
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
  toggle,
  newGame: /** @type {Handler} */ ((table) => start(table, table.play.view.snapshot.variant)),
  open: /** @type {Handler} */ ((table, text) => openGame(table, text, "typed")),
  visit: /** @type {Handler} */ ((table, fragment) => openGame(table, fragment, "address")),
  afresh: /** @type {Handler} */ ((table) => table.play.outdated && openGame(table, table.play.outdated, "afresh")),
  leave: /** @type {Handler} */ (({ play }) => play.show(play.game)),
  last: /** @type {Handler} */ ((table) => table.announce(lastMove(table.mode.view.snapshot))),
  done: /** @type {Handler} */ ((table) => table.announce()),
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
    return play.showMove(game, ({ snapshot, opponent, lines }) => [
      lastMove(snapshot),
      opponent !== before.opponent && message("seat.taken"),
      lines > before.lines && message("move.newLine"),
    ]);
  }
  return refuseMove(table, game.refusal);
}

/** @type {(table: Table, refusal: Message) => false} */
export function refuseMove(table, refusal) {
  // Only a faulty move is called illegal; a result or a turn stays in view.
  if (refusal.id === "refusal.empty") table.announce(message("refusal.pointer"));
  else if (refusal.id === "refusal.notYourTurn" || refusal.id === "refusal.gameOver") table.announce(refusal);
  else table.refuse(refusal, refusal.id === "refusal.notACoordinate" && message("refusal.tryHelp"));
  return false;
}

/** @type {Handler} */
function select(table, cell) {
  const { snapshot } = table.mode.view;
  const details = [destination(snapshot, cell, "next"), message("status.tapAgain")];
  table.selected = cell;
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
  const { library } = table;
  const wanted = name === "computer" ? library.settings.level : name;
  const level = LEVELS.find((each) => each === wanted);
  if (!level && name !== "friend") return table.refuse(message("refusal.opponent"));
  if (level && level !== library.settings.level) library.set("level", level);
  seat(table, level ?? "here", "");
}

/** @type {Handler} */
function side(table, mark) {
  const { level, opponent } = table.play.view;
  seat(table, level ?? opponent, mark === "O" ? "O" : "X");
  if (opponent === "here") table.announce(message("seat.swapped"));
}

/** @type {Handler} */
function toggle({ library }, setting) {
  const name = /** @type {"sound" | "showValues" | "zoom"} */ (setting);
  library.set(name, !library.settings[name]);
}
