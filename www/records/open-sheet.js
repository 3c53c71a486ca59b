// Opening a record or a backup, pasted or from a file.

/** @import { Fill } from "../shell/sheets/parts.js" */
import { html } from "../dom.js";
import { caption, choice } from "../shell/sheets/parts.js";

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const pasted = html("textarea", { rows: 4, autocapitalize: "none", autocomplete: "off", spellcheck: "false" });
  const chooser = html("input", { type: "file", hidden: "" });
  const open = html("button", { type: "button", class: "choice primary" }, text("open.open"));
  const choose = html("button", { type: "button", class: "choice" }, text("open.choose"));
  open.addEventListener("click", () => app.run("import", pasted.value));
  choose.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) app.run("import", /** @type {any} */ (chooser.files[0]));
    // The same file may be chosen again, once it is mended.
    chooser.value = "";
  });
  body.append(
    html("label", { class: "field" }, text("open.label"), pasted),
    html("small", {}, text("open.formats")),
    html("div", { class: "choices pair" }, open, choose, chooser),
    choice("setUp", "", caption(text("setUp.title"), text("setUp.about"))),
  );
  return undefined;
}
