// A study's moves: its tools, the main line, and each side line indented under the one that it leaves.

import { shared } from "../../cells.js";
/** @import { PlaceView } from "../../app/place.js" */
/** @import { Language } from "../../languages/language.js" */
/** @import { Lines } from "../../pkg/tictactoe.js" */
/** @import { Study } from "./study.js" */
import { commandButton, html, setAttribute } from "../../dom.js";
import { refill } from "../../shell/refill.js";
import { buttonFor, choice } from "../../shell/sheets/parts.js";

const DEEPEST_INDENT = 4;
/** No line has more moves. */
const END = 400;

/** @type {NonNullable<PlaceView["moves"]>} */
export function moves(parent, { app, place, language }) {
  const [bar, tree] = [html("div", { class: "tools" }), html("div", { class: "tree" })];
  parent.append(bar, tree);
  /** @type {Element | undefined} */
  let current;
  /** @type {Lines | undefined} */
  let drawn;
  let { club } = app;
  return () => {
    const study = /** @type {Study} */ (place);
    const { tools, position } = study;
    const lines = study.page();
    refill(bar, tools, () => tools.map((tool) => buttonFor(tool, app)));
    const hadFocus = tree.contains(document.activeElement);
    if (lines !== drawn || club !== app.club) tree.replaceChildren(...rows(study, language));
    [drawn, club] = [lines, app.club];
    const { moves } = position.snapshot;
    const index = study.firstListed + lines.findIndex((line) => shared(moves, line.moves) === moves.length);
    const wanted = tree.querySelector(`[value="${index} ${moves.length}"]`);
    if (!(wanted instanceof HTMLElement) || wanted === current) return;
    for (const [button, isOn] of /** @type {const} */ ([
      [current, false],
      [wanted, true],
    ])) {
      if (button) setAttribute(button, "aria-current", isOn ? "step" : null);
      if (button) setAttribute(button, "tabindex", isOn ? "0" : "-1");
    }
    current = wanted;
    if (hadFocus) wanted.focus({ preventScroll: true });
    parent.scrollTop +=
      wanted.getBoundingClientRect().top - parent.getBoundingClientRect().top - parent.clientHeight / 2;
  };
}

/** @type {(study: Study, language: Language) => Element[]} */
function rows(study, { text }) {
  const [lines, first, { lineCount }] = [study.page(), study.firstListed, study.whereabouts];
  /** @type {(index: number, label: "moves.earlierLines" | "moves.laterLines") => Element[]} */
  const more = (index, label) =>
    index >= 0 && index < lineCount ? [choice("goToLine", `${index} ${END}`, text(label))] : [];
  /** @type {number[]} where each line that the next may branch from began */
  const starts = [];
  const listed = lines.map(({ moves: line, movers }, index) => {
    const from = index > 0 ? shared(line, lines[index - 1].moves) : 0;
    while (starts.length > 1 && starts[starts.length - 1] >= from) starts.pop();
    const depth = Math.min(starts.push(from) - 1, DEEPEST_INDENT);
    /** @type {(played: number, label: string) => HTMLElement} */
    const move = (played, label) => {
      const button = commandButton("goToLine", `${first + index} ${played}`, label);
      if (played > 0) button.dataset.player = movers[played - 1];
      button.tabIndex = -1;
      return button;
    };
    const moves = line
      .slice(from)
      .map((cell, at) => move(from + at + 1, text("moves.numbered", { number: from + at + 1, cell })));
    const label = text(first + index > 0 ? "moves.sideLine" : "moves.mainLine", { number: from + 1 });
    const start = index > 0 ? [] : [move(0, text("moves.start"))];
    const row = html("div", { role: "group", "aria-label": label }, ...start, ...moves);
    row.style.setProperty("--depth", `${depth}`);
    return row;
  });
  return [...more(first - 1, "moves.earlierLines"), ...listed, ...more(first + lines.length, "moves.laterLines")];
}
