// The sheet of Your games. A group shows a few rows at first, so that thousands of games cost no more than a dozen.

import { dayOf } from "../../app/dates.js";
/** @import { App } from "../../app/app.js" */
/** @import { Row } from "../../app/place.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
import { describeGame } from "../../app/variants.js";
import { commandButton, html, icon } from "../../dom.js";
import { refill } from "../../shell/refill.js";
import { caption, choice, heading, thumbnail } from "../../shell/sheets/parts.js";
import { rowsOf } from "./rows.js";

/** The groups in their order, each with how many rows it shows at first. */
const GROUPS = /** @type {const} */ ({ yours: 6, waiting: 6, finished: 12, studies: 6, removed: 3 });
const MORE = 48;

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const counts = /** @type {Record<keyof typeof GROUPS, number>} */ ({ ...GROUPS });
  const groups = /** @type {(keyof typeof GROUPS)[]} */ (Object.keys(GROUPS)).map((name) => ({
    name,
    element: html("section"),
  }));
  const none = html("p", {}, text("games.none"));
  const noSeats = rowsOf(app).some(({ goesOn }) => goesOn) ? [text("backup.noSeats")] : [];
  body.append(
    ...groups.map(({ element }) => element),
    none,
    choice("export", "json", caption(text("backup.save"), text("backup.about"), ...noSeats)),
  );

  const draw = () => {
    const rows = rowsOf(app).sort(
      (a, b) => Number(b.isAwaited ?? false) - Number(a.isAwaited ?? false) || b.date - a.date,
    );
    none.hidden = rows.length > 0;
    const homes = rows.map((row) => (app.saves.isRemoved(row.key) ? "removed" : row.group));
    for (const { name, element } of groups) {
      const all = rows.filter((_, index) => homes[index] === name);
      const shown = all.slice(0, counts[name]);
      const more = () => {
        const button = html(
          "button",
          { type: "button", class: "choice" },
          text("games.more", { count: all.length - shown.length }),
        );
        button.addEventListener("click", () => {
          counts[name] += MORE;
          draw();
          element.querySelectorAll("li")[shown.length]?.querySelector("button")?.focus();
        });
        return button;
      };
      element.hidden = all.length === 0;
      refill(element, [shown.map(({ key, date }) => [key, date]), all.length], () => [
        heading(text(`games.${name}`)),
        html("ul", { class: "games" }, ...shown.map((row) => item(row, name === "removed", app))),
        ...(all.length > shown.length ? [more()] : []),
      ]);
    }
  };
  return draw;
}

/** @type {(row: Row, isRemoved: boolean, app: App) => HTMLElement} */
function item({ key, date, command, isAwaited, describe }, isRemoved, app) {
  const { text, say } = app.services.language;
  const { title, position, note } = describe();
  const about = text("games.about", { game: describeGame(position.snapshot).name, when: when(date, app) });
  const open = commandButton(
    ...command,
    thumbnail(position.snapshot),
    caption(say(title), about, ...(note ? [say(note)] : [])),
  );
  if (isAwaited && !isRemoved) open.append(html("b", { class: "pill" }, text("games.play")));
  const side = commandButton(isRemoved ? "putBack" : "remove", key, icon(isRemoved ? "undo" : "bin"));
  side.setAttribute("aria-label", text(isRemoved ? "games.putBack" : "games.remove", { game: title }));
  return html("li", {}, open, side);
}

/** @type {(date: number, app: App) => string} "14:05", "yesterday", "Monday", and after a week the date */
function when(
  date,
  {
    services: {
      language: { locale },
      now,
    },
  },
) {
  const days = dayOf(now()) - dayOf(date);
  if (days === 1) return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-1, "day");
  return new Date(date).toLocaleString(
    locale,
    days === 0 ? { timeStyle: "short" } : days > 1 && days < 7 ? { weekday: "long" } : { dateStyle: "medium" },
  );
}
