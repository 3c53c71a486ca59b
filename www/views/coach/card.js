// The coach's card, which takes the place of the seats during a review or practice.

/** @import { Language } from "../../languages/language.js" */
/** @import { Card } from "../../model/table.js" */
import { html } from "../../dom.js";
import { chart } from "./chart.js";

/** @type {(card: Card, language: Language) => Element[]} */
export function cardContents({ progress, chart: charted, source }, language) {
  /** @type {Element[]} */
  const parts = [];
  if (progress) {
    parts.push(
      html("progress", { max: progress.all, value: progress.done, "aria-label": language.text("review.progress") }),
    );
  }
  if (charted) parts.push(chart(charted.standings, charted.marked, language));
  if (source) {
    const options = source.variants.map(({ variant, name }) => html("option", { value: variant }, language.text(name)));
    const menu = html("select", { "data-command": "puzzlesFrom" }, ...options);
    menu.value = source.chosen;
    parts.push(html("label", {}, language.text("puzzle.source"), menu));
  }
  return parts;
}
