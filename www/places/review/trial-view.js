/** @import { PlaceView } from "../../app/place.js" */
import { html } from "../../dom.js";

/** @type {PlaceView["card"]} */
export function card(element, { place, language: { text } }) {
  element.append(
    html("p", {}, text("review.trying", { number: place.number }), " ", html("small", {}, text("review.notCounted"))),
  );
  return () => {};
}
