// Choosing a game by its picture, or a custom size with a preview.

/** @import { Sheet } from "./parts.js" */
import { html, setAttribute, setText } from "../../dom.js";
import { describeGame, PRESETS } from "../../model/games.js";
import * as rules from "../../pkg/tictactoe.js";
import { caption, choice, chosen, sample, thumbnail, toggle } from "./parts.js";

/** @type {Record<string, [record: string, summary: import("../../languages/language.js").Id]>} */
const SAMPLES = {
  classic: ["classic B2 A1 A3 B1 C1", "summary.classic"],
  "5x5k4": ["5x5k4 C3 B3 B2 A1 D4 D3 E5", "summary.four"],
  gomoku: ["8x8k5 D4 D5 E5 E4 C3 C5 F6 E3 B2", "summary.five"],
  ultimate: [
    "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2",
    "summary.ultimate",
  ],
  misere: ["misere A1 B1 C1 B2 C3 B3", "summary.reverse"],
};

/** @type {Sheet} */
export function gamesSheet(body, table, { text }) {
  const current = table.mode.view.snapshot.variant;
  const presets = PRESETS.map(({ variant, name }) => {
    const [record, summary] = SAMPLES[variant];
    return chosen(
      choice("start", variant, thumbnail(sample(record)), caption(text(name), text(summary))),
      variant === current,
    );
  });
  const custom = choice(
    "sheet",
    "custom",
    thumbnail(sample("4x6k4 B3 C4 B4")),
    caption(text("sheet.custom"), text("summary.custom")),
  );
  body.append(html("div", { class: "choices" }, ...presets, chosen(custom, !(current in SAMPLES))));
  return undefined;
}

/** @type {Sheet} */
export function customSheet(body, table, language) {
  const { text, say } = language;
  const now = table.mode.view.snapshot;
  const sliders = /** @type {const} */ ([
    ["custom.rows", now.rows, 20],
    ["custom.columns", now.columns, 20],
    ["custom.line", now.lineLength, 6],
  ]).map(([label, value, max]) => {
    const [input, shown] = [
      html("input", { type: "range", min: 3, max, value }),
      html("span", { "aria-hidden": "true" }),
    ];
    return { input, shown, field: html("label", { class: "field slider" }, text(label), input, shown) };
  });
  const switches = [toggle(text("custom.misere"), now.misere), toggle(text("custom.exact"), now.exact)];
  const [figure, start] = [html("figure"), choice("start", "", text("button.start"))];
  start.classList.add("primary");

  const preview = () => {
    for (const { input, shown } of sliders) setText(shown, input.value);
    const [rows, columns, line] = sliders.map(({ input }) => input.valueAsNumber);
    const [misere, exact] = switches.map((each) => each.getAttribute("aria-checked") === "true");
    start.value = rules.customVariant(rows, columns, line, misere, exact);
    const game = rules.next(table.play.game.text, start.value, "preview", 0);
    start.disabled = "refusal" in game;
    setAttribute(start, "aria-disabled", start.disabled ? "true" : null);
    if ("refusal" in game)
      return figure.lastChild?.replaceWith(
        html("figcaption", {}, html("p", { class: "problem", role: "alert" }, say(game.refusal))),
      );
    const { snapshot } = rules.view(game.text);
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
