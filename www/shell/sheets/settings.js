// The settings, the language and the backup.

/** @import { Fill } from "./parts.js" */
import { html, icon, setAttribute } from "../../dom.js";
import { caption, choice, toggle } from "./parts.js";

/** @type {Fill} */
export function fill(
  body,
  {
    saves,
    services: {
      language: { text },
    },
  },
) {
  const switches = /** @type {const} */ (["sound", "zoom", "lookOut", "showValues"]).map((name) => {
    const control = Object.assign(toggle(text(`menu.${name}`), false), { value: name });
    control.dataset.command = "toggle";
    return { name, control };
  });
  // Whoever cannot read this finds their way by the globe.
  const languages = choice("languages", "", icon("globe"), text("sheet.language"));
  body.append(
    languages,
    html("div", { class: "stack" }, ...switches.map(({ control }) => control), html("small", {}, text("coach.legend"))),
    choice("export", "json", caption(text("backup.save"), text("backup.about"))),
  );
  return () => {
    for (const { name, control } of switches) setAttribute(control, "aria-checked", `${saves.settings[name]}`);
  };
}
