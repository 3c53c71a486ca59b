// The streak, the puzzles solved and the levels beaten.

/** @import { Id } from "../../languages/language.js" */
/** @import { Sheet } from "./parts.js" */
import { html } from "../../dom.js";
import { message } from "../../languages/language.js";
import { PRESETS } from "../../model/games.js";
import { dayOf, readProgress, STAGES, stageOf, streakOf } from "../../model/saves/progress.js";
import { LEVELS } from "../../model/seats.js";

/** @type {Sheet} */
export function progressSheet(body, { library, services }, { text, locale }) {
  const progress = readProgress(library);
  /** @type {[Id, number][]} */
  const figures = [
    ["progress.solved", progress.solved],
    ["progress.streak", streakOf(progress, dayOf(services.now()))],
    ["progress.longest", progress.longest],
  ];
  const rows = PRESETS.map(({ variant, name }) => {
    const beaten = LEVELS.filter((level) => library.score(`${variant}/${level}`)[0] > 0);
    const levels = beaten.map((level) => message(`level.${level}`));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, text(name)),
      html("td", {}, text("progress.stageOf", { stage: stageOf(progress, variant), count: STAGES })),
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
