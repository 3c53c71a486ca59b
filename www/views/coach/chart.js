// Who stood better, move by move: X above the middle line, O below.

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
  /** @type {(player: string, clip: (percent: number) => number) => Element} */
  const area = (player, clip) => {
    const points = standings.map(({ percent }, index) => `L${index} ${100 - clip(percent)}`).join("");
    return svg("path", { "data-player": player, d: `M0 50${points}V50Z` });
  };
  const [x, o] = ["X", "O"].map((player) => standings.slice(1).filter(({ leader }) => leader === player).length);
  const summary = language.text("review.chart", { x, o, count: moves });
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    area("X", (percent) => Math.max(percent, 50)),
    area("O", (percent) => Math.min(percent, 50)),
    svg("path", { class: "axis", d: `M0 50H${moves}${marked ? `M${marked} 0V100` : ""}` }),
  );
  const labels = ["X", "O"].map((player) => html("b", { "data-player": player, "aria-hidden": "true" }, player));
  return html("figure", { class: "chart" }, ...labels, drawing, html("figcaption", { class: "unseen" }, summary));
}
