// What shows that a room is open, outside the usual bands: the tab's title, and the seats' states.

/** @import { Language } from "../../languages/language.js" */
/** @import { Table } from "../../model/table.js" */
import { byId, setAttribute, svg } from "../../dom.js";
import { Live } from "../../model/live/live.js";

const ICONS = {
  flag: "M5 18V3h11l-3 4 3 4H5",
  eye: "M1 10q9-12 18 0-9 12-18 0zM10 8a2 2 0 1 0 .1 0",
  cup: "M6 3h8v5a4 4 0 0 1-8 0zM6 5H3q0 4 3 4M14 5h3q0 4-3 4M10 12v5M7 17h6",
};

/** @type {(table: Table, language: Language) => () => void} */
export function signsView(table, { text }) {
  byId("icon-X", SVGElement).after(...Object.entries(ICONS).map(([name, d]) => svg("path", { id: `icon-${name}`, d })));
  const [{ title }, seats] = [document, byId("seats", HTMLElement).querySelectorAll("button")];

  return () => {
    const live = table.home instanceof Live ? table.home : undefined;
    const isAsked = live?.now.asked;
    const wanted = live?.isOwnTurn
      ? text("title.yourTurn", { title })
      : isAsked
        ? text("title.asked", { title })
        : title;
    if (document.title !== wanted) document.title = wanted;
    for (const [index, seat] of seats.entries()) {
      const clock = live?.clocks.read(index);
      seat.toggleAttribute("data-own", index === 0 && Boolean(live?.now.role) && !live?.problem);
      setAttribute(seat, "data-clock", clock ? (clock.isLow && !live?.isOver ? "low" : "") : null);
    }
  };
}
