// The box: its prompt, its hint, and what is typed in it.

/** @import { App } from "../app/app.js" */
import { gameOf } from "../app/variants.js";
import { byId, setAttribute, setText } from "../dom.js";
import { isComposing } from "../shell/keys.js";

/** @type {(app: App) => () => void} */
export function boxView(app) {
  const [box, prompt] = [byId("box", HTMLInputElement), byId("prompt", HTMLElement)];
  let lastLine = "";
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const line = box.value;
    [lastLine, box.value] = [line || lastLine, ""];
    app.type(line);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" || !lastLine || isComposing(event)) return;
    event.preventDefault();
    box.value = lastLine;
  });

  let { selected, refused } = app;
  return () => {
    const { position, acceptsMoves, boxHint, score } = app.top;
    const { variant, status, turn } = position.snapshot;
    const isAsking = status === "playing" && acceptsMoves;
    setText(prompt, isAsking ? `${app.top.placedMark ?? turn}:` : "");
    setAttribute(prompt, "data-player", app.top.placedMark ?? turn);
    const forMove = app.club ? "box.club" : (gameOf(variant)?.boxHint ?? "box.playing");
    const hint = isAsking ? forMove : !score ? "box.coach" : status === "playing" ? "box.waiting" : "box.over";
    setAttribute(box, "placeholder", app.services.language.text(boxHint ?? hint));
    // The box shows the selected cell, so that Play plays it.
    const name = app.selected && app.services.language.nameCell(app.selected);
    if (name !== selected && (name || box.value === selected)) box.value = name ?? "";
    // Refused text comes back for correcting, selected so that typing replaces it.
    if (app.refused && app.refused !== refused && !box.value) {
      box.value = app.refused.line;
      if (box === document.activeElement) box.select();
    }
    [selected, refused] = [name, app.refused];
  };
}
