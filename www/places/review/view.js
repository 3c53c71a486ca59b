// A review's card: a chart of who stood better, with X's share from the top and O's from the bottom.

/** @import { PlaceView } from "../../app/place.js" */
/** @import { Language } from "../../languages/language.js" */
/** @import { Standing } from "../../pkg/engine.js" */
/** @import { Review } from "./review.js" */
import { html, show, svg } from "../../dom.js";
import { refill } from "../../shell/refill.js";
import { buttonFor } from "../../shell/sheets/parts.js";

/** @type {PlaceView["card"]} */
export function card(element, { app, place, language }) {
  // Each part is made anew only when it changes, so that Stop can be pressed while the chart moves.
  const [main, corner] = [html("div"), html("div")];
  const progress = html("progress", { "aria-label": language.text("review.progress") });
  element.append(main, corner, progress);
  return () => {
    const { chart: charted, spent, button } = /** @type {Review} */ (place).card;
    refill(main, charted, () => [
      charted ? chart(charted.standings, charted.marked, language) : html("p", {}, language.text("review.looking")),
    ]);
    refill(corner, button, () => [buttonFor(button, app)]);
    show(progress, spent !== undefined);
    progress.value = spent ?? 0;
  };
}

/**
 * @param {Standing[]} standings
 * @param {number | undefined} marked a move's number
 * @param {Language} language
 */
function chart(standings, marked, language) {
  const moves = standings.length - 1;
  const heights = standings.map(({ percent }) => percent);
  const course = `M${heights.map((height, index) => `${index} ${height}`).join(" ")}`;
  const [x, o] = ["X", "O"].map((player) => standings.slice(1).filter(({ leader }) => leader === player).length);
  const summary = language.text("review.chart", { x, o, count: moves });
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { "data-player": "X", d: `${course}V0H0Z` }),
    svg("path", { "data-player": "O", d: `${course}V100H0Z` }),
    svg("path", { class: "course", d: course }),
    svg("path", { class: "marked", d: marked ? `M${marked} ${heights[marked]}h0` : "" }),
  );
  const labels = ["X", "O"].map((player) => html("b", { "data-player": player, "aria-hidden": "true" }, player));
  return html("figure", { class: "chart" }, ...labels, drawing, html("figcaption", { class: "unseen" }, summary));
}
