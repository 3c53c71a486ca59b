export type Player = "X" | "O";

/** Whether a game goes on, who won it, or that it is drawn. */
export type Status = "playing" | Player | "draw";

export type MoveErrorCause =
  "empty" | "not-a-coordinate" | "off-board" | "taken" | "wrong-board" | "closed-board" | "game-over";

/** The cell that was played, or why none was. `message` is a sentence for the player. */
export type MoveResult = { ok: true; cell: string } | { ok: false; cause: MoveErrorCause; message: string };

/** One of Ultimate's nine boards. */
export interface SmallBoard {
  /** What players call it, such as "top left". */
  name: string;
  /** Its nine cells, in reading order. */
  cells: string[];
  /** Who holds it. "draw" is a full board that nobody holds. */
  status: Status;
  /** Whether the next move may go in it. */
  playable: boolean;
}

/** Everything needed to draw a game. Cells are named like "B2". */
export interface Snapshot {
  variant: string;
  rows: number;
  columns: number;
  /** The marks in a row that make a line. */
  lineLength: number;
  /** Whoever makes a line loses. */
  misere: boolean;
  /** A run longer than `lineLength` does not count. */
  exact: boolean;
  /** The marks, row by row. */
  cells: (Player | null)[][];
  status: Status;
  /** Whose move it is; after the end, whose it would have been. */
  turn: Player;
  /** The cells that may be played, in reading order. */
  legal: string[];
  /** The moves on the board, in the order played. */
  moves: string[];
  /** The moves that `redo` would bring back, the next one first. */
  undone: string[];
  /** The lines that ended the game, each from end to end. In Ultimate, the boards' centre cells. */
  lines: string[][];
  /** Ultimate's nine boards, in reading order. Empty in other games. */
  boards: SmallBoard[];
  /** Ultimate: for each legal move, the indices of the boards that the reply may go in. */
  sends: { cell: string; boards: number[] }[];
}
