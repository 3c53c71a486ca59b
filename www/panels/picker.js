// The dialog for choosing a preset or a custom size.

import { button, byId, html, setAttribute } from "../dom.js";
import { PRESETS } from "../games.js";
import { messageOf } from "./status.js";

/**
 * @param {() => string} current the variant being played
 * @param {(variant: string) => void} start throws if there is no such variant
 */
export function setUpPicker(current, start) {
  const dialog = byId("picker", HTMLDialogElement);
  const custom = byId("custom", HTMLFormElement);
  const problem = byId("custom-problem", HTMLElement);

  /** @param {string} variant */
  const choose = (variant) => {
    try {
      start(variant);
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
      problem.scrollIntoView({ block: "nearest" });
    }
  };

  const presets = PRESETS.map(({ variant, name, rules }) =>
    button(() => choose(variant), { value: variant }, name, " ", html("span", { class: "quiet" }, rules)),
  );
  byId("presets", HTMLElement).append(...presets);

  byId("choose-game", HTMLElement).addEventListener("click", () => {
    problem.textContent = "";
    for (const preset of presets) setAttribute(preset, "aria-current", preset.value === current() ? "true" : null);
    dialog.showModal();
    presets.find((preset) => preset.value === current())?.focus();
  });

  custom.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData(custom);
    // Anything but a whole number goes in as 0, which the engine refuses with the range.
    const [rows, columns, line] = ["rows", "columns", "line"]
      .map((name) => Number(fields.get(name)))
      .map((number) => (Number.isSafeInteger(number) && number > 0 ? number : 0));
    const suffixes = ["misere", "exact"].filter((name) => fields.has(name));
    choose([`${rows}x${columns}k${line}`, ...suffixes].join("-"));
  });
}
