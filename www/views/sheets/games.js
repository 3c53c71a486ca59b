// The dialog for choosing a preset or a custom size.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
import { byId, commandButton, html, setAttribute } from "../dom.js";
import { PRESETS } from "../model/games.js";
import { customVariant } from "../pkg/tictactoe.js";

/** @type {(table: Table, language: Language) => void} */
export function setUpPicker(table, language) {
  const dialog = byId("picker", HTMLDialogElement);
  const custom = byId("custom", HTMLFormElement);
  const problem = byId("custom-problem", HTMLElement);

  const presets = PRESETS.map(({ variant, name, rules }) =>
    commandButton("start", variant, language.text(name), " ", html("span", { class: "quiet" }, language.text(rules))),
  );
  byId("presets", HTMLElement).append(...presets);
  for (const preset of presets) preset.addEventListener("click", () => dialog.close());

  byId("choose-game", HTMLElement).addEventListener("click", () => {
    const current = presets.find(({ value }) => value === table.mode.view.snapshot.variant);
    problem.textContent = "";
    for (const preset of presets) setAttribute(preset, "aria-current", preset === current ? "true" : null);
    dialog.showModal();
    current?.focus();
  });

  custom.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData(custom);
    // Anything but a small whole number goes in as 0, which the rules refuse with the range.
    const [rows, columns, line] = ["rows", "columns", "line"].map((name) =>
      Number(/^\d{1,4}$/.exec(`${fields.get(name)}`)),
    );
    if (table.run("start", customVariant(rows, columns, line, fields.has("misere"), fields.has("exact"))))
      return dialog.close();
    problem.textContent = table.status.details.map((cause) => cause && language.say(cause)).join(" ");
    problem.scrollIntoView({ block: "nearest" });
  });
}
