// How Ultimate is drawn: nine boards, of which those that may be played are lit and the closed ones covered.

/** @import { Player, SmallBoard } from "../pkg/tictactoe.js" */
/** @import { Look } from "./game.js" */
import { frame, glyph } from "../board/drawing.js";
import { showWinning } from "../board/picture.js";
import { cornerOf } from "../cells.js";
import { svg } from "../dom.js";

/** @type {(board: SmallBoard, kind: string, player: Player) => SVGElement} the outline of one of Ultimate's boards */
export function block({ cells }, kind, player) {
  const { x, y } = cornerOf(cells[0]);
  return svg("rect", {
    class: kind,
    "data-player": player,
    x: x + 0.09,
    y: y + 0.09,
    width: 2.82,
    height: 2.82,
    rx: 0.3,
  });
}

/** @type {(board: SmallBoard, holder: Player | "draw") => SVGElement} one large mark in place of a closed board */
function cover({ cells }, holder) {
  const { x, y } = cornerOf(cells[0]);
  const veil = svg("rect", { x: 0.03, y: 0.03, width: 0.94, height: 0.94, rx: 0.1 });
  return svg(
    "g",
    { class: "cover", "data-player": holder, transform: `translate(${x} ${y}) scale(3)` },
    veil,
    ...glyph(holder, 0.24),
  );
}

/** @type {Look["ground"]} */
function nineBoards(snapshot) {
  const { boards, turn } = snapshot;
  const open = boards.filter(({ playable }) => playable);
  let d = "";
  const blocks = boards.map((board) => {
    const { x, y } = cornerOf(board.cells[0]);
    d += `M${x + 1} ${y + 0.25}v2.5m1 0v-2.5M${x + 0.25} ${y + 1}h2.5m0 1h-2.5`;
    return block(board, !board.playable ? "block" : open.length > 1 ? "block open" : "block open only", turn);
  });
  return [frame(snapshot, 0.4), ...blocks, svg("path", { class: "rule", d })];
}

/** @type {Look["aim"]} the boards that a move in Ultimate sends the opponent to, and an arrow if there is only one */
function destinations({ boards, sends, turn }, cell) {
  const [{ x, y }, other] = [cornerOf(cell), turn === "X" ? "O" : "X"];
  const targets = (sends.find((send) => send.cell === cell)?.boards ?? []).map((index) => boards[index]);
  const shapes = targets.map((board) => block(board, "destination", /** @type {Player} */ (other)));
  const to = targets.length === 1 && cornerOf(targets[0].cells[4]);
  // The arrow stops at the board's edge, so that it points at no cell.
  const length = to ? Math.hypot(to.x - x, to.y - y) * (1 - 1.5 / Math.max(Math.abs(to.x - x), Math.abs(to.y - y))) : 0;
  if (to && length > 1) {
    const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(to.y - y, to.x - x) * 180) / Math.PI})`;
    const d = `M.55 0H${length}m-.3-.25l.3 .25-.3 .25`;
    shapes.push(svg("path", { class: "destination", "data-player": other, transform, d }));
  }
  return shapes;
}

/** @type {Required<Look>["covers"]} a line is made of boards, so it is their covers that win */
const covers = ({ boards, lines, moves }, isNextMove) =>
  boards.flatMap((board) => {
    if (board.status === "playing") return [];
    const shape = cover(board, board.status);
    showWinning(shape, lines.flat().indexOf(board.cells[4]));
    shape.classList.toggle("fresh", isNextMove && board.cells.includes(moves.at(-1) ?? ""));
    return shape;
  });

/** @type {Look} */
export const look = { style: "nested", corner: cornerOf, ground: nineBoards, aim: destinations, covers };
