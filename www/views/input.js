// Turns buttons and the box into commands.

/** @import { CommandId } from "../model/commands.js" */
/** @import { Table } from "../model/table.js" */
import { byId } from "../dom.js";
import { commandFor } from "../model/typed.js";
import { dropSecondTaps } from "./double-taps.js";

/** @type {(table: Table) => void} */
export function listen(table) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.command) table.run(/** @type {CommandId} */ (button.dataset.command), button.value);
  });

  const box = byId("box", HTMLInputElement);
  let lastLine = "";
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    lastLine = box.value || lastLine;
    // Refused text stays for correcting, selected so that typing replaces it.
    if (table.run(...commandFor(box.value, table))) box.value = "";
    else if (box === document.activeElement) box.select();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" || !lastLine) return;
    event.preventDefault();
    box.value = lastLine;
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    table.run("import", file);
  });

  dropSecondTaps();
}
