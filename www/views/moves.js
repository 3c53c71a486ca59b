// The move list: one button a move, one tab stop for them all, and below them the other lines.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
import { byId, commandButton, html, refill, setAttribute } from "../dom.js";
import { otherLines } from "../pkg/tictactoe.js";

/** @type {(table: Table, language: Language) => () => void} */
export function movesView(table, language) {
  const [panel, list] = [byId("history", HTMLDetailsElement), byId("moves", HTMLElement)];

  list.addEventListener("keydown", (event) => {
    const at = table.play.view.snapshot.moves.length;
    const end = list.childElementCount - 1;
    const keys = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: end };
    const target = keys[/** @type {keyof typeof keys} */ (event.key)];
    if (!(target >= 0 && target <= end)) return;
    event.preventDefault();
    table.run("goTo", `${target}`);
    list.querySelectorAll("button")[target]?.focus();
  });

  const draw = () => {
    if (!panel.open) return;
    const { view, game } = table.play;
    const { moves, undone } = view.snapshot;
    const line = [...moves, ...undone];
    refill(list, line, () => [
      commandButton("goTo", "0", language.text("moves.start")),
      ...line.map((cell, index) =>
        commandButton("goTo", `${index + 1}`, language.text("moves.numbered", { number: index + 1, cell })),
      ),
    ]);
    const buttons = [...list.querySelectorAll("button")];
    for (const [index, button] of buttons.entries()) {
      setAttribute(button, "data-player", index === 0 ? null : "OX"[index % 2]);
      setAttribute(button, "aria-current", index === moves.length ? "step" : null);
      setAttribute(button, "tabindex", index === moves.length ? "0" : "-1");
    }
    requestAnimationFrame(() => {
      list.scrollTop = buttons[moves.length].offsetTop - list.clientHeight / 2;
    });

    const others = otherLines(game.text);
    refill(byId("lines", HTMLElement), others, () =>
      others.map(({ index, from, moves: cells }) =>
        html(
          "li",
          {},
          commandButton("switchLine", `${index}`, language.text("moves.otherLine", { number: from + 1, cells })),
        ),
      ),
    );
  };
  panel.addEventListener("toggle", draw);
  return draw;
}
