// Choosing a game by its picture.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { PRESETS } from "../../app/variants.js";
import { html } from "../../dom.js";
import { GAMES } from "../../games/index.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { caption, choice, chosen, sample, thumbnail } from "../../shell/sheets/parts.js";

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const { picks, position } = app.top;
  const current = position.snapshot.variant;
  const presets = PRESETS.map(({ variant, name }) => {
    const { sample: record, summary } = GAMES[variant];
    const game = choice(picks ?? "start", variant, thumbnail(sample(record)), caption(text(name), text(summary)));
    const fair = choice("fair", variant, html("span", { class: "unseen" }, `${text(name)}: `), text("button.fair"));
    const offersFair = !picks && positionAt(variant).hasFairStart;
    return html("li", {}, chosen(game, variant === current), ...(offersFair ? [fair] : []));
  });
  const custom = choice(
    "custom",
    "",
    thumbnail(sample("4x6k4 B3 C4 B4")),
    caption(text("sheet.custom"), text("summary.custom")),
  );
  body.append(html("ul", { class: "picker" }, ...presets, html("li", {}, chosen(custom, !(current in GAMES)))));
  return undefined;
}
