// Ultimate, and what there is to say of its nine boards.

/** @import { Optional } from "../languages/language.js" */
/** @import { Message, SmallBoard, Snapshot } from "../pkg/tictactoe.js" */
/** @import { Game } from "./game.js" */
import { ends, noting, other } from "../app/narration.js";
import { cornerOf } from "../cells.js";
import { message } from "../languages/language.js";
import { look } from "./ultimate-look.js";

/** Ultimate's boards, in reading order. */
export const BOARDS = /** @type {const} */ ([
  "topLeft",
  "topMiddle",
  "topRight",
  "middleLeft",
  "centre",
  "middleRight",
  "bottomLeft",
  "bottomMiddle",
  "bottomRight",
]);

/** @type {(board: SmallBoard) => Message} */
export function boardName({ cells }) {
  const { x, y } = cornerOf(cells[0]);
  return message(`board.${BOARDS[y + x / 3]}`);
}

/**
 * Where a legal move would send the opponent.
 * @param {Snapshot} snapshot
 * @param {string} cell
 * @param {"next" | "cell"} form a sentence, or part of the cell's name
 * @returns {Optional}
 */
function destination({ sends, boards, turn }, cell, form) {
  const targets = sends.find((send) => send.cell === cell)?.boards;
  if (!targets) return undefined;
  const player = other(turn);
  if (targets.length === 1) return message(`${form}.sends`, { player, board: boardName(boards[targets[0]]) });
  return message(targets.length === 0 ? `${form}.ends` : `${form}.frees`, { player });
}

/** @type {(board: SmallBoard, form: "read" | "cell") => Message} */
export const boardResult = (board, form) =>
  message(board.status === "draw" ? `${form}.boardTied` : `${form}.boardWon`, {
    board: boardName(board),
    player: board.status,
  });

/** @type {Game} */
export const ultimate = {
  summary: "summary.ultimate",
  sample: "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2",
  figures: [
    ["ultimate", "lesson.sends", "D6"],
    ["ultimate E4 E2 D5 B5 E6 E8 D4 B2", "lesson.smallBoard", "D6"],
    ["ultimate E4 E2 D5 B5 E6 E8 D4 B2 D6 B8", "lesson.closed"],
    [
      "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2 H4 E3 D7 H7 E1 F2 H9 F7 G3 B7 E2 F6 G8 I3 E9 E8 D6 C7 G2",
      "lesson.threeBoards",
    ],
  ],
  look,
  situation({ status, lines, boards }) {
    if (status !== "playing") return lines.length > 0 && message("end.boards");
    const [board, another] = boards.filter(({ playable }) => playable);
    return another
      ? message("next.anyBoard")
      : message("next.inBoard", { board: boardName(board), ...ends(board.cells) });
  },
  lastMove({ boards }, move) {
    const closed = boards.find((board) => board.status !== "playing" && board.cells.includes(move.cell));
    return (
      closed &&
      message(closed.status === "draw" ? "move.tiedBoard" : "move.wonBoard", { ...move, board: boardName(closed) })
    );
  },
  selected: (snapshot, cell) => destination(snapshot, cell, "next"),
  cellNotes: (snapshot) => [
    ...snapshot.boards.flatMap((board) =>
      board.status === "playing" ? [] : noting(board.cells, boardResult(board, "cell")),
    ),
    ...snapshot.sends.flatMap(({ cell }) => noting([cell], destination(snapshot, cell, "cell"))),
  ],
  partAround({ legal, boards }, cell) {
    const open = boards.filter(({ playable }) => playable);
    const board = open.length > 1 ? open.find(({ cells }) => cells.includes(cell)) : undefined;
    const headline = board && message("hint.board", { board: boardName(board) });
    return headline && { cells: board.cells.filter((each) => legal.includes(each)), headline };
  },
  lessons: [
    {
      id: "takeBoard",
      name: "lesson.takeBoard",
      idea: "idea.takeBoard",
      aim: "score 1",
      example: "E8 E5 D4 B2 D5 B5 D6",
      positions: ["A7 A2 B5 D5 B4 D2", "A2 B5 D5 A4 B2 D4", "D5 A5 B4 D2 A4 A2"],
    },
    {
      id: "sendSafely",
      name: "lesson.sendSafely",
      idea: "idea.sendSafely",
      aim: "hold 2",
      example: "B4 D1 A2 A4 B1 D2 A5 B5 F6",
      positions: ["A7 A1 A2 B5 D5 A5 A4 B1", "E2 E4 D1 B2 E5 D4 A1 A2", "E5 E4 D2 B5 D5 B4 E2 D4"],
    },
  ],
};
