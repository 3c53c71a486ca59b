// The score, the prompt, the buttons and the options.

/** @import { Language } from "../languages/language.js" */
/** @import { Extras, Table } from "../model/table.js" */
import { buttonFor, byId, refill, setAttribute, setText, show } from "../dom.js";
import { describeGame } from "../model/games.js";
import { SEATS } from "../model/seats.js";

/** @type {(id: string, text: string) => void} */
const write = (id, text) => setText(byId(id, HTMLElement), text);

/** @type {(language: Language) => (table: Table, extras?: Extras) => void} */
export const controlsView = (language) => (table, extras) => {
  const { mode, play, library } = table;
  const { snapshot } = mode.view;
  const { level, perfect, side } = play.view;
  const { name, rules } = describeGame(snapshot);
  write("game-name", language.say(name));
  write("rules", language.say(rules));
  write("level", level ? language.text(perfect ? "about.perfect" : `about.${level}`) : "");
  write("prompt", `${snapshot.turn}:`);
  setAttribute(byId("prompt", HTMLElement), "data-player", snapshot.status === "playing" ? snapshot.turn : null);
  write("legend", extras && library.settings.showValues && mode === play ? language.text("coach.legend") : "");
  show(byId("legend", HTMLElement), byId("legend", HTMLElement).textContent !== "");

  byId("opponent", HTMLSelectElement).value = level ?? "friend";
  Object.assign(byId("play-o", HTMLInputElement), { checked: level !== null && side === "O", disabled: !level });
  byId("show-values", HTMLInputElement).checked = library.settings.showValues;
  byId("whole-board", HTMLInputElement).checked = library.settings.wholeBoard;
  drawScore(table, language);
  drawButtons(table, language);
  drawCard(table, language, extras);
};

/** @type {(table: Table, language: Language) => void} */
function drawScore({ play: { view }, library }, language) {
  const [first, ties, second] = library.score(view.score);
  const { title } = SEATS[view.opponent];
  const names = title ? [language.text("score.you"), language.say(title)] : ["X", "O"];
  const wins = title || view.side === "X" ? [first, second] : [second, first];
  const columns = [
    [names[0], wins[0]],
    [language.text("score.ties"), ties],
    [names[1], wins[1]],
  ];
  for (const [index, count] of byId("score", HTMLElement).querySelectorAll("b").entries()) {
    setText(count, String(columns[index][1]));
    if (count.previousSibling) setText(count.previousSibling, `${columns[index][0]} `);
  }
}

/** @type {(table: Table, language: Language) => void} */
function drawButtons({ play: { view, previous, outdated } }, language) {
  const over = view.snapshot.status !== "playing";
  setAttribute(buttonFor("undo"), "aria-disabled", view.afterUndo !== null || previous ? null : "true");
  setAttribute(buttonFor("redo"), "aria-disabled", view.afterRedo !== null ? null : "true");
  swap("redo", "rematch", over && view.opponent !== "here");
  swap("hint", "review", over);
  setText(buttonFor("back"), language.text(previous ? "button.backToGame" : "button.backToLine"));
  offer("back", previous !== undefined || view.leftLine !== null);
  offer("afresh", outdated !== undefined);
  offer("share", "share" in navigator);
}

/** @type {(command: string, shown: boolean) => void} */
function offer(command, shown) {
  if (!shown && buttonFor(command) === document.activeElement) buttonFor("newGame").focus();
  show(buttonFor(command), shown);
}

/**
 * Two buttons share one place, and the focus stays in that place.
 * @type {(usual: string, other: string, showOther: boolean) => void}
 */
function swap(usual, other, showOther) {
  const [shown, hidden] = (showOther ? [other, usual] : [usual, other]).map(buttonFor);
  show(shown, true);
  if (hidden === document.activeElement) shown.focus();
  show(hidden, false);
}

/**
 * The coach's card takes the buttons' place. The focus goes into it, and afterwards back to them.
 * @type {(table: Table, language: Language, extras?: Extras) => void}
 */
function drawCard({ mode: { card } }, language, extras) {
  const [slot, actions] = [byId("coach", HTMLElement), byId("actions", HTMLElement)];
  const focused = document.activeElement;
  const [entering, leaving] = [
    card && slot.hidden && focused?.matches("button[data-command]"),
    !card && slot.contains(focused),
  ];
  refill(slot, card, () => (card && extras ? extras.cardContents(card, language) : []));
  show(slot, card !== undefined);
  show(actions, !card);
  document.body.classList.toggle("coaching", card !== undefined);
  if (entering) slot.querySelector("button")?.focus({ preventScroll: true });
  if (leaving) [buttonFor("hint"), buttonFor("review")].find((each) => !each.hidden)?.focus({ preventScroll: true });
}
