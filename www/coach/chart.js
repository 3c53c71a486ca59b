// Who stood better, move by move: X above the middle line, O below.

/** @import { Verdict } from "../pkg/engine.js" */
import { html, svg } from "../dom.js";

const CLEAR_LEAD = 15;

/**
 * @param {Verdict[]} standings
 * @param {number | undefined} marked a move's number
 */
export function chart(standings, marked) {
  const moves = standings.length - 1;
  /** @type {(player: string, clip: (percent: number) => number) => Element} */
  const area = (player, clip) => {
    const points = standings.map(({ percent }, index) => `L${index} ${100 - clip(percent)}`).join("");
    return svg("path", { "data-player": player, d: `M0 50${points}V50Z` });
  };
  /** @param {number} sign */
  const leads = (sign) => standings.slice(1).filter(({ percent }) => sign * (percent - 50) >= CLEAR_LEAD).length;
  const summary = `X led for ${leads(1)} of the ${moves} moves, and O for ${leads(-1)}.`;
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    area("X", (percent) => Math.max(percent, 50)),
    area("O", (percent) => Math.min(percent, 50)),
    svg("path", { class: "axis", d: `M0 50H${moves}${marked ? `M${marked} 0V100` : ""}` }),
  );
  const labels = ["X", "O"].map((player) => html("b", { "data-player": player, "aria-hidden": "true" }, player));
  return html("figure", { class: "chart" }, ...labels, drawing, html("figcaption", { class: "quiet" }, summary));
}
