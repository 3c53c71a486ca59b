// Vanishing: the classic board, on which each side's oldest mark fades.

/** @import { Game } from "./game.js" */
import { noting } from "../app/narration.js";
import { GRID } from "../board/drawing.js";
import { message } from "../languages/language.js";

/** @type {Required<Game>["situation"]} */
function situation({ status, turn: player, fading, times, tying }) {
  if (status === "draw") return message(times > 2 ? "end.repeated" : "end.tooLong");
  if (tying.length > 0) return message("next.tying", { cells: tying });
  if (times > 1) return message("next.twice");
  // After five moves only the other side has a fading mark.
  return fading.length === 2 && message("next.fading", { player, cell: fading[0] });
}

/** @type {Game} */
export const vanishing = {
  summary: "summary.vanishing",
  sample: "vanishing A2 B1 C1 B2 B3 C3",
  figures: [
    ["vanishing A2 B1 C1 B2 B3 C3", "lesson.fades"],
    ["vanishing A2 B1 C1 B2 B3 C3 A1", "lesson.vanishes"],
    ["vanishing A2 B1 C1 B2 B3 C3 A3 A1", "lesson.stays"],
  ],
  smallPrint: "help.repetition",
  xWins: "always",
  look: {
    ...GRID.small,
    decorate({ fading }, marks) {
      for (const [cell, mark] of marks) mark.classList.toggle("fading", fading.includes(cell));
    },
  },
  situation,
  cellNotes: ({ fading, tying }) => [
    ...noting(fading, message("cell.fading")),
    ...noting(tying, message("cell.tiesGame")),
  ],
  lessons: [
    {
      id: "marksThatStay",
      name: "lesson.line",
      idea: "idea.marksThatStay",
      aim: "score 1",
      example: "B2 C1 C3 C2 B3 A1 A3",
      positions: ["B1 C2 A3 A1 B3 C3 A2", "B3 A3 B2 C1 A2 A1", "A1 C2 A2 B1 B3 C1 A3"],
    },
    {
      id: "fadingMark",
      name: "lesson.fadingMark",
      idea: "idea.fadingMark",
      aim: "score 3",
      example: "B3 B2 C2 C1 A1 B1 C3",
      positions: ["C3 B3 A1 B1 C2 A2 B2", "B1 A3 C2 C3 A1 C1", "B2 C3 A3 B3 A1 C1 B1"],
    },
  ],
};
