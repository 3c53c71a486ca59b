// A lesson's card: a dot for each of its positions.

/** @import { PlaceView } from "../../app/place.js" */
/** @import { LessonPlace } from "./lesson.js" */
import { html, setAttribute } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";

/** @type {PlaceView["card"]} */
export function card(element, { place, language: { text } }) {
  const { positions, variant } = /** @type {LessonPlace} */ (place).lesson;
  const dots = positions.map(() => html("i"));
  const row = html("div", { class: "dots", role: "img" }, ...dots);
  element.append(html("div", {}, row), html("div", {}, choice("learn", variant, text("sheet.learn"))));
  return () => {
    setAttribute(row, "aria-label", text("learn.done", { done: place.done, count: dots.length }));
    for (const [index, dot] of dots.entries()) dot.classList.toggle("done", index < place.done);
  };
}
