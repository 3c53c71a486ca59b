export type Level = "easy" | "medium" | "hard" | "best";

/** A `Game`, or a record such as "classic B2 A1". A faulty record throws an Error that names the move. */
export type GameOrRecord = { record(): string } | string;

/** How long to think: up to an hour, or a number of positions, which gives the same answer on every machine. */
export type Budget = { ms: number } | { nodes: number };

/** How one side stands. */
export interface Verdict {
  /** The result under best play, if it is proved. */
  value: "win" | "draw" | "loss" | null;
  /** The single moves to the end of a win or a loss, if that is known exactly. */
  plies: number | null;
  /** The share of the points to expect: 0, 50 or 100 if proved, and otherwise an estimate from 1 to 99. */
  percent: number;
}

export interface Analysis extends Verdict {
  best: string;
  /** How many positions were searched. */
  nodes: number;
}

/** How the side to move stands if it plays `cell`. */
export interface MoveValue extends Verdict {
  cell: string;
}

export type Reason =
  | "wins"
  | "blocks"
  | "forks"
  | "stops-fork"
  | "forces"
  | "prepares-fork"
  | "builds"
  | "avoids-line"
  | "no-safe-move"
  | "wins-board"
  | "blocks-board"
  | "sends";

export interface Hint extends MoveValue {
  reason: Reason;
  /** The cells that the reason is about; in Ultimate, the centres of the boards open to the reply. */
  cells: string[];
  /** The lines that the reason is about, each from end to end. */
  lines: string[][];
  /** The reason, as a sentence. */
  text: string;
  /** The verdict, as a clause such as "X can win in 2 moves". */
  outlook: string;
}

export interface Mistake {
  /** Which move, from 1. */
  number: number;
  player: Player;
  played: string;
  better: Hint;
  /** What the move changed, as a sentence. */
  text: string;
}

export interface Review {
  /** How X stood at the start, and after each move. */
  standings: Verdict[];
  mistakes: Mistake[];
  /** The index of the mistake that decided the game. */
  decisive: number | null;
}

export interface Puzzle {
  record: string;
  /** The moves allowed for the win; null if the task is to find the only defence. */
  winIn: number | null;
  /** The task, in words. */
  text: string;
  /** Every legal move, with why it is or is not correct. */
  answers: { cell: string; correct: boolean; text: string }[];
}
