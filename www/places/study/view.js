// A study's card, which has a file's words and the best moves, and the arrow keys that walk its lines.

/** @import { App } from "../../app/app.js" */
/** @import { PlaceView } from "../../app/place.js" */
/** @import { Study } from "./study.js" */
import { html, setText, show } from "../../dom.js";
import { isComposing, unmirrored } from "../../shell/keys.js";
import { candidatesList } from "./candidates.js";
import { describePlayers } from "./index.js";

export { moves } from "./tree.js";

/** @type {Record<string, [string, string?] | undefined>} */
const ARROWS = {
  ArrowLeft: ["undo"],
  ArrowRight: ["redo"],
  ArrowUp: ["otherLine", "-1"],
  ArrowDown: ["otherLine", "1"],
};

/** @type {PlaceView["card"]} */
export function card(element, { app, place, language, signal }) {
  const list = candidatesList(language);
  const [players, comment] = [html("b"), html("span", { dir: "auto" })];
  const words = html("p", { class: "comment", tabindex: 0 }, players, comment);
  element.append(words, list.element);
  listenToArrows(app, signal);
  return () => {
    const { candidates, position, whereabouts } = /** @type {Study} */ (place);
    const named = describePlayers(whereabouts.names);
    setText(players, named ? language.say(named) : "");
    if (comment.textContent !== whereabouts.comment) words.scrollTop = 0;
    setText(comment, whereabouts.comment);
    show(words, whereabouts.hasWords);
    show(list.element, position.snapshot.status === "playing");
    list.draw(candidates, position.snapshot.turn);
  };
}

/** The board keeps its own arrows for whoever came to it by keyboard, and so does a field with text. @type {(app: App, signal: AbortSignal) => void} */
function listenToArrows(app, signal) {
  let isByMouse = false;
  /** @param {MouseEvent} event */
  const noteClick = (event) => {
    isByMouse = event.detail > 0;
  };
  /** @param {KeyboardEvent} event */
  const walk = (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const [command, sheet] = [ARROWS[unmirrored(key)], app.stack.sheet?.id];
    isByMouse &&= command !== undefined;
    if (!command || altKey || ctrlKey || metaKey || shiftKey || isComposing(event)) return;
    const isTyping = target instanceof HTMLInputElement && (target.value !== "" || key === "ArrowUp");
    const isOnBoard = target instanceof Element && target.closest("[role=grid]") !== null && !isByMouse;
    if (isTyping || isOnBoard || (sheet && sheet !== "moves")) return;
    event.preventDefault();
    event.stopPropagation();
    app.run(...command);
  };
  addEventListener("click", noteClick, { signal });
  addEventListener("keydown", walk, { capture: true, signal });
}
