// The settings, the language and the backup.

/** @import { Fill } from "./parts.js" */
import { html, icon, setAttribute } from "../../dom.js";
import { caption, choice, heading, settingSwitch } from "./parts.js";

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
  const switches = /** @type {const} */ (["sound", "zoom", "lookOut", "showValues", "club", "numbered"]).map(
    (name) => ({ name, control: settingSwitch(name, text(`menu.${name}`)) }),
  );
  const controls = switches.map(({ control }) => control);
  // Whoever cannot read this finds their way by the globe.
  const languages = choice("languages", "", icon("globe"), text("sheet.language"));
  body.append(
    languages,
    html("div", { class: "stack" }, ...controls.slice(0, -2), html("small", {}, text("coach.legend"))),
    heading(text("game.five")),
    html("div", { class: "stack" }, ...controls.slice(-2)),
    choice("export", "json", caption(text("backup.save"), text("backup.about"))),
  );
  return () => {
    for (const { name, control } of switches) setAttribute(control, "aria-checked", `${saves.settings[name]}`);
  };
}
