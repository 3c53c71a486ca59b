// Opening a record, and saving the game as one.

/** @import { Sheet } from "./parts.js" */
import { html, setText } from "../../dom.js";
import { caption, choice } from "./parts.js";

/** @type {Sheet} */
export function openSheet(body, table, { text, say }) {
  const pasted = html("textarea", { rows: 4, autocapitalize: "none", autocomplete: "off", spellcheck: "false" });
  const chooser = html("input", { type: "file", hidden: "" });
  const open = html("button", { type: "button", class: "choice primary" }, text("open.open"));
  const choose = html("button", { type: "button", class: "choice" }, text("open.choose"));
  const problem = html("p", { class: "problem" });
  open.addEventListener("click", () => table.run("import", pasted.value));
  choose.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) table.run("import", chooser.files[0]);
    // The same file may be chosen again, once it is mended.
    chooser.value = "";
  });
  body.append(
    html("label", { class: "field" }, text("open.label"), pasted),
    html("small", {}, text("open.formats")),
    problem,
    html("div", { class: "choices pair" }, open, choose, chooser),
  );
  const earlier = table.status;
  return () => {
    const { status } = table;
    const [cause] = status !== earlier && status.headline.id.endsWith(".refused") ? status.details : [];
    setText(problem, cause ? say(cause) : "");
  };
}

/** @type {Sheet} */
export function saveSheet(body, _table, { text }) {
  const files = /** @type {const} */ (["sgf", "psq", "png"]).map((format) =>
    choice("export", format, caption(text(`save.${format}`), text(`about.${format}`))),
  );
  const record = choice("record", "", caption(text("menu.record"), text("save.recordAbout")));
  const backup = choice("export", "json", caption(text("backup.save"), text("backup.about")));
  body.append(
    html("div", { class: "choices pair levels" }, record, ...files),
    html("div", { class: "choices" }, backup),
  );
  return undefined;
}
