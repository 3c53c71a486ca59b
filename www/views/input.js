// Turns buttons, menus, switches and the box into commands.

/** @import { Language } from "../languages/language.js" */
/** @import { CommandId } from "../model/commands.js" */
/** @import { Table } from "../model/table.js" */
import { byId } from "../dom.js";
import { commandFor } from "../model/typed.js";
import { browseBeforeChoosing, ignoreStrayDoubleTaps } from "./slips.js";

/** @type {(table: Table, language: Language) => void} */
export function listen(table, language) {
  /** @type {(control: HTMLElement, argument: string) => unknown} */
  const run = ({ dataset }, argument) =>
    dataset.command && table.run(/** @type {CommandId} */ (dataset.command), argument);

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) run(button, button.value);
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) run(target, target.value);
    else if (target instanceof HTMLInputElement) run(target, target.checked ? target.value : "");
  });

  const box = byId("box", HTMLInputElement);
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    // Refused text stays for correcting, selected so that typing replaces it.
    if (table.run(...commandFor(box.value, table, language))) box.value = "";
    else box.setSelectionRange(0, box.value.length);
  });

  ignoreStrayDoubleTaps(byId("controls", HTMLElement));
  browseBeforeChoosing(byId("opponent", HTMLSelectElement));
}
