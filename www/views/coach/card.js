// The coach's card, which takes the place of the seats during a review, a study or a puzzle.

/** @import { Language } from "../../languages/language.js" */
/** @import { Card, Table } from "../../model/table.js" */
import { byId, html, show } from "../../dom.js";
import { PRESETS } from "../../model/games.js";
import { refill } from "../refill.js";
import { buttonFor } from "../sheets/parts.js";
import { candidatesList } from "./candidates.js";
import { chart } from "./chart.js";

/** @type {(table: Table, language: Language) => () => void} */
export function cardView(table, language) {
  const band = byId("card", HTMLElement);
  // Each part is made anew only when it changes, so that Stop can be pressed while the chart moves.
  const [main, corner, list] = [html("div"), html("div"), candidatesList(language)];
  const progress = html("progress", { "aria-label": language.text("review.progress") });
  band.append(main, list.element, corner, progress);
  band.addEventListener(
    "change",
    ({ target }) => target instanceof HTMLSelectElement && table.run("puzzlesFrom", target.value),
  );
  return () => {
    const { card, view } = table.mode;
    const { chart, source, title, date, button, candidates } = card ?? {};
    show(band, card !== undefined);
    refill(main, [chart, source, title, date], () => contents(card ?? {}, language));
    refill(corner, button, () => (button ? [buttonFor(button, language)] : []));
    show(progress, card?.progress !== undefined);
    progress.value = card?.progress ?? 0;
    show(list.element, candidates !== undefined && view.snapshot.status === "playing");
    if (candidates) list.draw(candidates, view.snapshot.turn);
  };
}

/** @type {(card: Card, language: Language) => Element[]} */
function contents({ chart: charted, source, title, date }, language) {
  if (charted) return [chart(charted.standings, charted.marked, language)];
  if (title && date) {
    const day = new Date(date).toLocaleDateString(language.locale, { dateStyle: "long", timeZone: "UTC" });
    return [html("p", {}, language.say(title), " ", html("small", {}, day))];
  }
  if (!source) return [];
  const options = PRESETS.map(({ variant, name }) => html("option", { value: variant }, language.text(name)));
  const menu = html(
    "select",
    { "data-command": "puzzlesFrom", "aria-label": language.text("puzzle.source") },
    ...options,
  );
  menu.value = source;
  return [menu];
}
