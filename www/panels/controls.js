// The score, the prompt, the buttons and the options, as the session has them now.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
/** @import { Session } from "../session.js" */
/** @import { Store } from "../state/store.js" */
import { buttonFor, byId, setAttribute, setText, show } from "../dom.js";
import { describeGame, describeOpponent } from "../games.js";
import { scoreOf } from "../state/saved-games.js";
import { showCoach } from "./coach-slot.js";

/** @type {(id: string, text: string) => void} */
const write = (id, text) => setText(byId(id, HTMLElement), text);

/** @param {{ session: Session, store: Store, snapshot: Snapshot, guest: unknown }} table */
export function renderControls({ session, store, snapshot: shown, guest }) {
  const { name, rules } = describeGame(shown);
  write("game-name", name);
  write("rules", rules);
  write("level", describeOpponent(session.saved.opponent, shown));
  write("prompt", `${shown.turn}:`);
  setAttribute(byId("prompt", HTMLElement), "data-player", shown.status === "playing" ? shown.turn : null);
  write("storage-problem", store.problem);
  show(byId("storage-problem", HTMLElement), store.problem !== "");

  byId("opponent", HTMLSelectElement).value = session.saved.opponent;
  byId("play-o", HTMLInputElement).checked = session.saved.side === "O";
  byId("show-values", HTMLInputElement).checked = store.save.settings.showValues;
  byId("whole-board", HTMLInputElement).checked = store.save.settings.wholeBoard;
  byId("frame", HTMLElement).classList.toggle("whole", store.save.settings.wholeBoard);
  renderScore(session, store);
  renderButtons(session);
  showCoach(guest !== undefined);
}

/**
 * @param {Session} session
 * @param {Store} store
 */
function renderScore({ saved, snapshot }, store) {
  const score = scoreOf(store.save, snapshot.variant, saved.opponent);
  const names = saved.opponent === "friend" ? ["X", "Ties", "O"] : ["You", "Ties", "Computer"];
  byId("score", HTMLElement)
    .querySelectorAll("b")
    .forEach((count, index) => {
      setText(count, String(score[index]));
      if (count.previousSibling) setText(count.previousSibling, `${names[index]} `);
    });
}

/** @param {Session} session */
function renderButtons(session) {
  const over = session.snapshot.status !== "playing";
  const canUndo = session.undoSteps > 0 || session.previous !== undefined;
  setAttribute(buttonFor("undo"), "aria-disabled", canUndo ? null : "true");
  setAttribute(buttonFor("redo"), "aria-disabled", session.redoSteps > 0 ? null : "true");
  swap("redo", "rematch", over && session.saved.opponent !== "friend");
  swap("hint", "review", over);
  const back = buttonFor("back");
  if (!session.previous && back === document.activeElement) buttonFor("new").focus();
  show(back, session.previous !== undefined);
  show(buttonFor("share"), "share" in navigator);
}

/**
 * Two buttons share one place, and the focus stays in that place.
 * @param {string} usual
 * @param {string} other
 * @param {boolean} showOther
 */
function swap(usual, other, showOther) {
  const [shown, hidden] = (showOther ? [other, usual] : [usual, other]).map(buttonFor);
  show(shown, true);
  if (hidden === document.activeElement) shown.focus();
  show(hidden, false);
}
