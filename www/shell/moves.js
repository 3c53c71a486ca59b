// The move list: one button a move, one tab stop for them all, and below them the other lines.

/** @import { App } from "../app/app.js" */
/** @import { Place } from "../app/place.js" */
/** @import { Loader } from "../services/loader.js" */
import { shared } from "../cells.js";
import { commandButton, html, setAttribute, setText } from "../dom.js";
import { unmirrored } from "./keys.js";
import { refill } from "./refill.js";

/** @type {(parent: HTMLElement, app: App, loader: Loader) => () => void} the top place's own list, or else the usual one */
export function movesView(parent, app, loader) {
  const { language } = app.services;
  if (parent.id) parent.setAttribute("aria-label", language.text("sheet.moves"));
  /** @type {{ place: Place, draw: () => void } | undefined} */
  let shown;
  let isDue = false;
  const draw = () => {
    const place = app.top;
    isDue = false;
    if (place !== shown?.place) {
      const own = loader.viewOf(app, place)?.moves;
      parent.replaceChildren();
      shown = { place, draw: own ? own(parent, { app, place, language }) : lineView(parent, app, place) };
    }
    shown.draw();
  };
  // After the board's own frame, which a long list would otherwise delay.
  return () => {
    if (!isDue) requestAnimationFrame(() => setTimeout(draw));
    isDue = true;
  };
}

/** @type {(parent: HTMLElement, app: App, place: Place) => () => void} */
function lineView(parent, app, place) {
  const { text } = app.services.language;
  const [list, others] = [html("div", { class: "moves" }), html("div", { class: "moves lines" })];
  parent.append(list, others);

  list.addEventListener("keydown", (event) => {
    const at = place.position.snapshot.moves.length;
    const end = list.childElementCount - 1;
    const keys = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: end };
    const target = keys[/** @type {keyof typeof keys} */ (unmirrored(event.key))];
    if (!(target >= 0 && target <= end)) return;
    event.preventDefault();
    app.run("goTo", `${target}`);
    list.querySelectorAll("button")[target]?.focus();
  });

  /** @type {unknown[]} */
  let drawn = [];
  return () => {
    const { position, gameId } = place;
    const inputs = [position, app.saves.game(gameId ?? ""), app.club];
    if (inputs.every((input, index) => input === drawn[index])) return;
    drawn = inputs;
    const { moves, undone } = position.snapshot;
    const line = app.offered.has("goTo") ? [...moves, ...undone] : [];
    const labels = line.length > 0 ? ["", ...line] : [];
    // The buttons are kept, so that a move adds one.
    const buttons = [...list.querySelectorAll("button")];
    for (const spare of buttons.splice(labels.length)) spare.remove();
    for (const [index, cell] of labels.entries()) {
      buttons[index] ??= list.appendChild(commandButton("goTo", `${index}`));
      const button = buttons[index];
      setText(button, index > 0 ? text("moves.numbered", { number: index, cell }) : text("moves.start"));
      setAttribute(button, "data-player", position.movers[index - 1] ?? null);
      setAttribute(button, "aria-current", index === moves.length ? "step" : null);
      setAttribute(button, "tabindex", index === moves.length ? "0" : "-1");
    }
    const lines = place.lines?.() ?? [];
    refill(others, lines.length > 1 && [lines, line, app.club?.key], () =>
      lines.flatMap(({ moves: other, record }) => {
        const from = shared(other, line);
        const label = () => text("moves.otherLine", { number: from + 1, cells: other.slice(from) });
        return from < other.length ? commandButton("switchLine", record, label()) : [];
      }),
    );
    const current = buttons.at(moves.length)?.getBoundingClientRect();
    if (current) parent.scrollTop += current.top - parent.getBoundingClientRect().top - parent.clientHeight / 2;
  };
}
