// Draws a search's tree: a row of boards for each position on the way down to the one in hand.

/** @import { Language } from "../languages/language.js" */
/** @import { SearchNode, SearchTree, Snapshot } from "../pkg/extras.js" */
import { Picture } from "../board/picture.js";
import { html, svg } from "../dom.js";
import { FINAL_VALUES, recordAfter } from "./narration.js";

/** More would be too small to read, so those above are folded into the moves that led here. */
const MOST_ROWS = 3;

/** @typedef {{ record: string, tree: SearchTree, snapshotOf: (record: string) => Snapshot, language: Language }} Scene */

/** @type {(element: HTMLElement, scene: Scene) => void} */
export function drawTree(element, scene) {
  const { record, tree, language, snapshotOf } = scene;
  const { path } = tree;
  const withMoves = path.filter(({ finished, open, untried }) => finished.length + untried.length > 0 || open);
  const first = Math.max(0, withMoves.length - MOST_ROWS);
  const folded = path.slice(0, first).map(({ open }) => `${open}`);
  const value = tree.step === "finish" ? tree.value : soFar(path[first]);
  const top = board(
    recordAfter(record, path.slice(0, first)),
    path.length === first + 1 ? "current" : "open",
    value,
    scene,
  );
  /** @type {HTMLElement[]} */
  const rows = [
    html(
      "div",
      { class: "row" },
      html(
        "small",
        {},
        html("span", { dir: "auto" }, folded.length > 0 ? language.text("search.after", { cells: folded }) : ""),
      ),
      html("div", {}, top),
    ),
  ];
  let parentAt = 0.5;
  for (let depth = first; depth < withMoves.length; depth++) {
    const { finished, open, untried } = path[depth];
    rows.push(row(depth, parentAt, scene));
    parentAt = (finished.length + 0.5) / (finished.length + Number(open !== null) + untried.length);
  }
  element.style.setProperty("--rows", `${1 + Math.max(1, Math.min(MOST_ROWS, snapshotOf(record).legal.length))}`);
  element.replaceChildren(...rows);
}

/** @type {(node: SearchNode) => string | undefined} what the mover has found, which their other moves may yet better */
const soFar = ({ best, open, untried, skips }) => best?.value.concat(open || (untried.length > 0 && !skips) ? "…" : "");

/** @type {(depth: number, parentAt: number, scene: Scene) => HTMLElement} `parentAt` is from 0 at the left to 1 */
function row(depth, parentAt, scene) {
  const { path } = scene.tree;
  const { mover, finished, best, open, untried, skips } = path[depth];
  const before = recordAfter(scene.record, path.slice(0, depth));
  /** @type {{ cell: string, state: string, value?: string }[]} */
  const moves = [
    ...finished.map(({ cell, value }) => ({ cell, value, state: cell === best?.cell ? "best" : "finished" })),
    ...(open
      ? [{ cell: open, value: soFar(path[depth + 1]), state: depth === path.length - 2 ? "current" : "open" }]
      : []),
    ...untried.map((cell) => ({ cell, state: skips ? "skipped" : "untried" })),
  ];
  const edges = moves.map(({ state }, index) =>
    svg("path", { class: state, d: `M${parentAt} 0 ${(index + 0.5) / moves.length} 1` }),
  );
  const element = html(
    "div",
    { class: "row", "data-player": mover },
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...edges),
    html(
      "small",
      {},
      html("abbr", {}, `${mover} ${mover === "X" ? "max" : "min"}`),
      html("span", { dir: "auto" }, scene.language.text(mover === "X" ? "search.xTakes" : "search.oTakes")),
    ),
    html("div", {}, ...moves.map(({ cell, state, value }) => board(`${before} ${cell}`, state, value, scene))),
  );
  element.style.setProperty("--across", `${moves.length}`);
  return element;
}

/** @type {(record: string, state: string, value: string | null | undefined, scene: Scene) => HTMLElement} */
function board(record, state, value, { snapshotOf, language }) {
  const [frame, snapshot] = [html("span", { class: `node ${state}`, "data-record": record }), snapshotOf(record)];
  new Picture(frame).draw(snapshot);
  const shown = value ?? (state === "current" ? FINAL_VALUES[snapshot.status] : undefined);
  const winner = shown?.includes("+1") ? "X" : shown?.includes("−1") ? "O" : "draw";
  if (shown) frame.append(html("b", { "data-value": winner, class: shown.endsWith("…") ? "open" : "" }, shown));
  if (state === "skipped") frame.append(html("i", {}, language.text("search.skipped")));
  return frame;
}
