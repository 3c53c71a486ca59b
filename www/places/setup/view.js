// The card for setting up: which mark a press places, and who moves first.

/** @import { PlaceView } from "../../app/place.js" */
/** @import { SetUp } from "./setup.js" */
import { html, setAttribute } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";

const MARKS = /** @type {const} */ (["X", "O"]);

/** @type {PlaceView["card"]} */
export function card(element, { place, language: { text } }) {
  const placing = MARKS.map((mark) => choice(`place${mark}`, "", mark));
  const first = MARKS.map((mark) => choice("first", mark, mark));
  /** @type {(label: string, buttons: HTMLElement[]) => HTMLElement} */
  function group(label, buttons) {
    for (const [index, button] of buttons.entries()) button.dataset.player = MARKS[index];
    return html(
      "div",
      { role: "group", "aria-label": label },
      html("small", { "aria-hidden": "true" }, label),
      ...buttons,
    );
  }
  const groups = [group(text("setUp.place"), placing), group(text("setUp.first"), first)];
  element.append(html("div", { class: "setting-up" }, ...groups, choice("clear", "", text("button.clear"))));
  return () => {
    const { placedMark, position } = /** @type {SetUp} */ (place);
    for (const [index, mark] of MARKS.entries()) {
      setAttribute(placing[index], "aria-pressed", `${mark === placedMark}`);
      setAttribute(first[index], "aria-pressed", `${mark === position.snapshot.turn}`);
    }
  };
}
