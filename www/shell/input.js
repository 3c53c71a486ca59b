// Turns buttons, Escape and dropped files into commands.

/** @import { App } from "../app/app.js" */
import { isComposing } from "./keys.js";
import { dropRepeats } from "./presses.js";

/** @type {(app: App) => void} */
export function listen(app) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.command) app.run(button.dataset.command, button.value);
  });
  addEventListener("keydown", (event) => {
    const hasWork = app.stack.depth > 0 || app.selected || app.isLoading;
    if (event.key === "Escape" && hasWork && !event.repeat && !isComposing(event)) app.run("done");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.run("import", /** @type {any} */ (file));
  });
  dropRepeats((id = "") => app.offered.get(id)?.command.repeats ?? false);
}
