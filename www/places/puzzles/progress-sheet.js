// The streak, the puzzles solved and the levels beaten.

/** @import { Id } from "../../languages/language.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
import { LEVELS, PRESETS } from "../../app/variants.js";
import { html } from "../../dom.js";
import { message } from "../../languages/language.js";
import { Progress, STAGES } from "./progress.js";

/** @type {Fill} */
export function fill(body, { saves, services }) {
  const { text, locale } = services.language;
  const progress = new Progress(saves);
  /** @type {[Id, number][]} */
  const figures = [
    ["progress.solved", progress.solved],
    ["progress.streak", progress.streak],
    ["progress.longest", progress.longest],
  ];
  const people = [...saves.people.pair, ...saves.people.firstTwo, ...saves.people.named];
  const rows = PRESETS.map(({ variant, name }) => {
    const beaten = LEVELS.filter((level) => people.some((id) => saves.scores.of(variant, [id, level])[0] > 0));
    const levels = beaten.map((level) => message(`level.${level}`));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, text(name)),
      html("td", {}, text("progress.stageOf", { stage: progress.stage(variant), count: STAGES })),
      html("td", {}, text(levels.length > 0 ? "progress.levels" : "progress.none", { levels })),
    );
  });
  const heads = /** @type {const} */ (["progress.game", "progress.stage", "progress.beaten"]);
  const figure = (/** @type {[Id, number]} */ [id, count]) =>
    html("div", {}, html("dt", {}, text(id)), html("dd", {}, count.toLocaleString(locale)));
  body.append(
    html("dl", { class: "figures" }, ...figures.map(figure)),
    html("table", {}, html("tr", {}, ...heads.map((id) => html("th", { scope: "col" }, text(id)))), ...rows),
  );
  // It may scroll, and it holds no control.
  body.tabIndex = 0;
  return undefined;
}
