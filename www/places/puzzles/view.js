// A puzzle's card: the day that it is for, or the stage that practice has reached.

import { dateOf } from "../../app/dates.js";
/** @import { PlaceView } from "../../app/place.js" */
import { html, setText } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";
import { Daily } from "./daily.js";
import { Progress, STAGES } from "./progress.js";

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
  if (source.name === "given") {
    element.append(html("p", {}, text("puzzle.given")));
    return () => {};
  }
  const [title, stage, solved] = [html("span"), html("small"), choice("progress", "")];
  element.append(html("p", {}, title, " ", stage), html("div", {}, solved));
  setText(title, text("menu.practice"));
  return () => {
    const progress = new Progress(app.saves);
    setText(stage, text("puzzle.stage", { stage: progress.stage(source.variant), count: STAGES }));
    setText(solved, text("puzzle.count", { count: progress.solved }));
  };
}
