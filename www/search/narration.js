// A search in words: a sentence for each step, and the tree as a list.

/** @import { Language } from "../languages/language.js" */
/** @import { Message, SearchNode, SearchTree, Snapshot } from "../pkg/extras.js" */
import { other } from "../app/narration.js";
import { html } from "../dom.js";
import { message } from "../languages/language.js";

/** @type {(record: string, path: SearchNode[]) => string} the record after the open moves of these nodes */
export const recordAfter = (record, path) => [record, ...path.flatMap(({ open }) => open ?? [])].join(" ");

/** @type {Record<string, string | undefined>} by a finished game's status */
export const FINAL_VALUES = { X: "+1", draw: "0", O: "−1" };

/** @type {(snapshot: Snapshot) => Message} what is to be done in a position that has just been reached */
function arrival({ status, turn }) {
  if (status === "playing") return message(turn === "X" ? "search.xWants" : "search.oWants");
  return status === "draw"
    ? message("search.tie")
    : message("search.won", { player: status, value: `${FINAL_VALUES[status]}` });
}

/** @type {(record: string, tree: SearchTree, snapshotOf: (record: string) => Snapshot, method: string) => Message[]} the first is the headline */
export function describeStep(record, { path, step, value }, snapshotOf, method) {
  const { mover: player, finished, best, untried } = path[path.length - 1];
  const [last, above] = [finished.at(-1), path.at(-2)];
  const here = snapshotOf(recordAfter(record, path));
  if (step === "try" && above)
    return [message("search.tries", { player: above.mover, cell: `${above.open}` }), arrival(here)];
  if (step === "return" && last && best) {
    const worth = message("search.worth", { player, cell: last.cell, value: last.value });
    const id = best.cell === last.cell ? "search.best" : "search.noBetter";
    return [
      worth,
      message(id, { player, cell: best.cell }),
      ...(/[≤≥]/.test(last.value) ? [message("search.bound")] : []),
    ];
  }
  if (step === "skip" && best) {
    // Plain alpha-beta does not know that a win cannot be bettered, so that is never its reason.
    const isWin = method === "window" && best.value === FINAL_VALUES[player];
    const why = message(isWin ? "search.hasWin" : "search.avoids", {
      player,
      other: other(player),
      value: `${value}`,
      cell: best.cell,
    });
    return [message("search.skips", { cells: untried }), why];
  }
  if (step === "finish")
    return [
      message("search.result", { value: `${value}` }),
      best ? message("search.plays", { player, cell: best.cell }) : arrival(here),
    ];
  return [message("search.scale"), arrival(here)];
}

/** @type {(tree: SearchTree, language: Language, depth?: number) => HTMLElement} */
export function outline(tree, language, depth = 0) {
  const node = tree.path[depth];
  const { mover: player, finished, open, untried, skips } = node;
  /** @type {(id: import("../languages/language.js").Id, args: Message["args"], ...below: HTMLElement[]) => HTMLElement} */
  const item = (id, args, ...below) => html("li", {}, language.text(id, args), ...below);
  return html(
    "ul",
    {},
    ...finished.map(({ cell, value, visited }) => item("search.finished", { player, cell, value, count: visited })),
    ...(open ? [item("search.tries", { player, cell: open }, outline(tree, language, depth + 1))] : []),
    ...(untried.length > 0 ? [item(skips ? "search.skips" : "search.untried", { cells: untried })] : []),
  );
}
