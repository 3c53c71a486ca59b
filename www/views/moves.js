// The move list: one button a move, one tab stop for them all, and below them the other lines.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
import { commandButton, html, setAttribute, setText } from "../dom.js";
import { linesOf, shared } from "../model/lines.js";
import { unmirrored } from "./arrows.js";
import { treeView } from "./coach/tree.js";
import { refill } from "./refill.js";

/** @type {(parent: HTMLElement, table: Table, language: Language) => () => void} */
export function movesView(parent, table, language) {
  const { text } = language;
  const [list, others] = [html("div", { class: "moves" }), html("div", { class: "moves lines" })];
  parent.append(list, others);
  const drawTree = treeView(parent, table, language);

  list.addEventListener("keydown", (event) => {
    const at = table.mode.view.snapshot.moves.length;
    const end = list.childElementCount - 1;
    const keys = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: end };
    const target = keys[/** @type {keyof typeof keys} */ (unmirrored(event.key))];
    if (!(target >= 0 && target <= end)) return;
    event.preventDefault();
    table.run("goTo", `${target}`);
    list.querySelectorAll("button")[target]?.focus();
  });

  /** @type {unknown} */
  let drawn;
  const draw = () => {
    const { view, tools } = table.mode;
    const game = tools ? undefined : table.mode.game;
    drawTree();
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
    const lines = game ? linesOf(game) : [];
    refill(others, lines.length > 1 && [lines, line], () =>
      lines.flatMap((other, index) => {
        const from = shared(other, line);
        const label = () => text("moves.otherLine", { number: from + 1, cells: other.slice(from) });
        return from < other.length ? commandButton("switchLine", `${index}`, label()) : [];
      }),
    );
    const current = buttons.at(moves.length)?.getBoundingClientRect();
    if (current) parent.scrollTop += current.top - parent.getBoundingClientRect().top - parent.clientHeight / 2;
  };
  // After the board's own frame, which a long list would otherwise delay.
  return () => void requestAnimationFrame(() => setTimeout(draw));
}
