// The move list: one button a move, one tab stop for them all, and below them the other lines.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
import { commandButton, html, setAttribute, setText } from "../dom.js";
import { otherLines } from "../pkg/tictactoe.js";
import { refill } from "./refill.js";

/** @type {(parent: HTMLElement, table: Table, language: Language) => () => void} */
export function movesView(parent, table, { text }) {
  const [list, others] = [html("div", { class: "moves" }), html("div", { class: "moves lines" })];
  parent.append(list, others);

  list.addEventListener("keydown", (event) => {
    const at = table.mode.view.snapshot.moves.length;
    const end = list.childElementCount - 1;
    const keys = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: end };
    const target = keys[/** @type {keyof typeof keys} */ (event.key)];
    if (!(target >= 0 && target <= end)) return;
    event.preventDefault();
    table.run("goTo", `${target}`);
    list.querySelectorAll("button")[target]?.focus();
  });

  /** @type {unknown} */
  let drawn;
  const draw = () => {
    const { view, game } = table.mode;
    if (view === drawn) return;
    drawn = view;
    const { moves, undone } = view.snapshot;
    const line = game ? [...moves, ...undone] : [];
    const labels = line.length > 0 ? ["", ...line] : [];
    // The buttons are kept, so that a move adds one.
    const buttons = [...list.querySelectorAll("button")];
    for (const spare of buttons.splice(labels.length)) spare.remove();
    for (const [index, cell] of labels.entries()) {
      buttons[index] ??= list.appendChild(commandButton("goTo", `${index}`));
      const button = buttons[index];
      setText(button, index > 0 ? text("moves.numbered", { number: index, cell }) : text("moves.start"));
      setAttribute(button, "data-player", index === 0 ? null : "OX"[index % 2]);
      setAttribute(button, "aria-current", index === moves.length ? "step" : null);
      setAttribute(button, "tabindex", index === moves.length ? "0" : "-1");
    }
    const lines = game ? otherLines(game.text) : [];
    refill(others, lines, () =>
      lines.map(({ index, from, moves: cells }) =>
        commandButton("switchLine", `${index}`, text("moves.otherLine", { number: from + 1, cells })),
      ),
    );
    const current = buttons.at(moves.length)?.getBoundingClientRect();
    if (current) parent.scrollTop += current.top - parent.getBoundingClientRect().top - parent.clientHeight / 2;
  };
  // After the board's own frame, which a long list would otherwise delay.
  return () => void requestAnimationFrame(() => setTimeout(draw));
}
