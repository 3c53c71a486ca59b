// A custom size, with a preview.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { describeGame } from "../../app/variants.js";
import { html, setAttribute, setText } from "../../dom.js";
import * as rules from "../../pkg/extras.js";
import { choice, thumbnail, toggle } from "../../shell/sheets/parts.js";

/** @type {Fill} */
export function fill(body, app) {
  const { text, say } = app.services.language;
  const now = app.top.position.snapshot;
  const sliders = /** @type {const} */ ([
    ["custom.rows", now.rows, 20],
    ["custom.columns", now.columns, 20],
    ["custom.line", now.lineLength, 6],
  ]).map(([label, value, max]) => {
    const input = html("input", { type: "range", min: 3, max, value });
    const shown = html("span", { "aria-hidden": "true" });
    return { input, shown, field: html("label", { class: "field slider" }, text(label), input, shown) };
  });
  const switches = [toggle(text("custom.misere"), now.misere), toggle(text("custom.exact"), now.exact)];
  const [figure, start] = [html("figure"), choice(app.top.picks ?? "start", "", text("button.start"))];
  start.classList.add("primary");

  const preview = () => {
    for (const { input, shown } of sliders) setText(shown, input.value);
    const [rows, columns, line] = sliders.map(({ input }) => input.valueAsNumber);
    const [misere, exact] = switches.map((each) => each.getAttribute("aria-checked") === "true");
    start.value = rules.customVariant(rows, columns, line, misere, exact);
    const game = rules.emptyBoard(start.value);
    start.disabled = "refusal" in game;
    setAttribute(start, "aria-disabled", start.disabled ? "true" : null);
    if ("refusal" in game)
      return figure.lastChild?.replaceWith(
        html("figcaption", {}, html("p", { class: "problem", role: "alert" }, say(game.refusal))),
      );
    const { snapshot } = game;
    figure.replaceChildren(thumbnail(snapshot), html("figcaption", {}, say(describeGame(snapshot).rules)));
  };
  for (const each of switches) {
    each.addEventListener("click", () => {
      each.setAttribute("aria-checked", `${each.getAttribute("aria-checked") !== "true"}`);
      preview();
    });
  }
  body.addEventListener("input", preview);
  body.append(figure, html("div", { class: "stack" }, ...sliders.map(({ field }) => field), ...switches, start));
  preview();
  return undefined;
}
