// A puzzle's card: the day that it is for, or the game that practice comes from.

import { dateOf } from "../../app/dates.js";
/** @import { PlaceView } from "../../app/place.js" */
import { PRESETS } from "../../app/variants.js";
import { html, setText } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";
import { Daily } from "./daily.js";
import { Progress } from "./progress.js";

const MINUTE_MS = 60_000;

/** @type {PlaceView["card"]} */
export function card(element, { app, place: { source }, language: { text, locale }, signal }) {
  if (source instanceof Daily) {
    const title = html("span");
    const date = new Date(dateOf(source.day)).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
    element.append(html("p", {}, title, " ", html("small", {}, date)));
    // It stops being today's at midnight, whether or not anything is pressed.
    const timer = setInterval(() => app.update(), MINUTE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    return () => setText(title, text(source.isToday ? "menu.daily" : "daily.earlier"));
  }
  const options = PRESETS.map(({ variant, name }) => html("option", { value: variant }, text(name)));
  const menu = html("select", { "data-command": "puzzlesFrom", "aria-label": text("puzzle.source") }, ...options);
  const solved = choice("progress", "");
  menu.value = source.variant;
  menu.addEventListener("change", () => app.run("puzzlesFrom", menu.value));
  element.append(html("div", {}, menu), html("div", {}, solved));
  return () => setText(solved, text("puzzle.count", { count: new Progress(app.saves).solved }));
}
