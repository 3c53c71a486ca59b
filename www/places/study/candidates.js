// The best moves with their lines. They change while a finger is on its way, so the buttons are kept.

import { labelValue } from "../../coach/values.js";
/** @import { Language } from "../../languages/language.js" */
/** @import { Candidate } from "../../pkg/engine.js" */
import { commandButton, html, setAttribute, setText, show } from "../../dom.js";

const [ROWS, MOVES] = [3, 8];

/** @param {Language} language */
export function candidatesList(language) {
  const { text, say } = language;
  const rows = Array.from({ length: ROWS }, (_, rank) => {
    const buttons = Array.from({ length: MOVES }, (_, index) =>
      Object.assign(commandButton("playLine", ""), { tabIndex: index > 0 ? -1 : 0 }),
    );
    const [value, depth] = [html("b"), html("small")];
    const item = html(
      "li",
      {},
      html("i", {}, `${rank + 1}`),
      html("span", {}, value, " ", depth),
      html("div", {}, ...buttons),
    );
    return { item, value, depth, buttons };
  });
  const element = html("ol", { class: "candidates" }, ...rows.map(({ item }) => item));

  /** @type {(candidates: Candidate[], player: string) => void} */
  const draw = (candidates, player) => {
    setAttribute(element, "aria-label", text("study.candidates", { player }));
    for (const [rank, { item, value, depth, buttons }] of rows.entries()) {
      const found = candidates.at(rank);
      const line = found?.line ?? [];
      setAttribute(item, "class", found ? found.value.value : "waiting");
      setText(value, found ? say(labelValue(found.value)) : "");
      setText(depth, found && !found.value.value ? text("study.depth", { count: found.depth }) : "");
      for (const [index, button] of buttons.entries()) {
        // The first stays, so that the focus does.
        show(button, index < line.length || index === 0);
        setText(button, line[index] ? language.nameCell(line[index]) : "…");
        button.value = line.slice(0, index + 1).join(" ");
        setAttribute(button, "aria-label", found ? text("study.playTo", { line: line.slice(0, index + 1) }) : null);
        setAttribute(button, "data-player", "XO"[("XO".indexOf(player) + index) % 2]);
      }
    }
  };
  return { element, draw };
}
