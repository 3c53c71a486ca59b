// The coach's card, which takes the place of the seats during a review or practice.

/** @import { Language } from "../../languages/language.js" */
/** @import { Card, Table } from "../../model/table.js" */
import { byId, html, show } from "../../dom.js";
import { refill } from "../refill.js";
import { chart } from "./chart.js";

/** @type {(table: Table, language: Language) => () => void} */
export function cardView(table, language) {
  const band = byId("card", HTMLElement);
  band.addEventListener(
    "change",
    ({ target }) => target instanceof HTMLSelectElement && table.run("puzzlesFrom", target.value),
  );
  return () => {
    const { card } = table.mode;
    refill(band, card, () => (card ? contents(card, language) : []));
    show(band, card !== undefined);
  };
}

/** @type {(card: Card, language: Language) => Element[]} */
function contents({ progress, chart: charted, source }, language) {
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
