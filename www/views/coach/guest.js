// What a mode that borrows the board changes around it: the layout, the address, and the arrow keys.

/** @import { CommandId } from "../../model/commands.js" */
/** @import { Table } from "../../model/table.js" */
import { setAttribute, within } from "../../dom.js";
import { modeIn } from "../../fragments.js";
import { unmirrored } from "../arrows.js";

/** @type {Record<string, [CommandId, string?] | undefined>} */
const ARROWS = {
  ArrowLeft: ["undo"],
  ArrowRight: ["redo"],
  ArrowUp: ["otherLine", "-1"],
  ArrowDown: ["otherLine", "1"],
};

/** @type {(table: Table) => () => void} */
export function guestView(table) {
  const main = within(document.body, "main");
  listenToArrows(table);
  table.isHidden = document.hidden;
  document.addEventListener("visibilitychange", () => {
    table.isHidden = document.hidden;
    table.update();
  });
  /** @type {string | undefined} */
  let shown;
  return () => {
    const { name } = table.mode;
    if (name === shown) return;
    shown = name;
    setAttribute(main, "data-mode", name ?? null);
    const fragment = modeIn(`#${name}`) ? `#${name}` : "";
    const isFree = !table.home.room && (fragment !== "" || modeIn(location.hash));
    if (isFree) history.replaceState(null, "", location.pathname + location.search + fragment);
  };
}

/** The board keeps its own arrows for whoever came to it by keyboard, and so does a field with text. @param {Table} table */
function listenToArrows(table) {
  let isByMouse = false;
  addEventListener("click", (event) => {
    isByMouse = event.detail > 0;
  });
  /** @param {KeyboardEvent} event */
  const walk = (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = ARROWS[unmirrored(key)];
    isByMouse &&= command !== undefined;
    if (!command || table.mode.name !== "study" || altKey || ctrlKey || metaKey || shiftKey) return;
    const isTyping = target instanceof HTMLInputElement && (target.value !== "" || key === "ArrowUp");
    const isOnBoard = target instanceof Element && target.closest("[role=grid]") !== null && !isByMouse;
    if (isTyping || isOnBoard || (table.sheet && table.sheet !== "moves")) return;
    event.preventDefault();
    event.stopPropagation();
    table.run(...command);
  };
  addEventListener("keydown", walk, { capture: true });
}
