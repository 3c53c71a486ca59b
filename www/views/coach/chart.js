// Who stood better, move by move: X's share from the top, and O's from the bottom.

/** @import { Language } from "../../languages/language.js" */
/** @import { Standing } from "../../pkg/engine.js" */
import { html, svg } from "../../dom.js";

/**
 * @param {Standing[]} standings
 * @param {number | undefined} marked a move's number
 * @param {Language} language
 */
export function chart(standings, marked, language) {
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
