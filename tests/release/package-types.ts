// Every type of `ab50640`, as a TypeScript program spells it out. The check is that this compiles.

import type * as T from "tictactoe";
import init, { Engine, Game, initSync, TicTacToe } from "tictactoe";

type Player = "X" | "O";
type Status = "playing" | Player | "draw";
type Cause = "empty" | "not-a-coordinate" | "off-board" | "taken" | "wrong-board" | "closed-board" | "game-over";
type MoveResult = { ok: true; cell: string } | { ok: false; cause: Cause; message: string };
type SmallBoard = { name: string; cells: string[]; status: Status; playable: boolean };
type Snapshot = Record<"rows" | "columns" | "lineLength", number> &
  Record<"misere" | "exact", boolean> &
  Record<"legal" | "moves" | "undone", string[]> & {
    variant: string;
    cells: (Player | null)[][];
    status: Status;
    turn: Player;
    lines: string[][];
    boards: SmallBoard[];
    sends: { cell: string; boards: number[] }[];
  };
type Verdict = { value: "win" | "draw" | "loss" | null; plies: number | null; percent: number };
type Analysis = Verdict & { best: string; nodes: number };
type MoveValue = Verdict & { cell: string };
type Hint = MoveValue & { reason: T.Reason; cells: string[]; lines: string[][]; text: string; outlook: string };
type Mistake = { number: number; player: Player; played: string; better: Hint; text: string };
type Review = { standings: Verdict[]; mistakes: Mistake[]; decisive: number | null };
type Answer = { cell: string; correct: boolean; text: string };
type Puzzle = { record: string; winIn: number | null; text: string; answers: Answer[] };

/** A program may both read such a value and make one, as a test's stand-in. */
type Same<A, B> = [A, B] extends [B, A] ? true : false;
export const same: true[] = [] as (
  | Same<T.Player, Player>
  | Same<T.Status, Status>
  | Same<T.MoveErrorCause, Cause>
  | Same<T.MoveResult, MoveResult>
  | Same<T.SmallBoard, SmallBoard>
  | Same<T.Snapshot, Snapshot>
  | Same<T.Verdict, Verdict>
  | Same<T.Analysis, Analysis>
  | Same<T.MoveValue, MoveValue>
  | Same<T.Hint, Hint>
  | Same<T.Mistake, Mistake>
  | Same<T.Review, Review>
  | Same<T.Puzzle, Puzzle>
)[];

export const levels: T.Level[] = ["easy", "medium", "hard", "best"];
export const budgets: T.Budget[] = [{ ms: 1 }, { nodes: 1 }];
export const games: T.GameOrRecord[] = ["B2", new Game(), { record: () => "B2" }];
export const lineReasons: T.Reason[] = ["wins", "blocks", "forks", "stops-fork", "forces", "prepares-fork", "builds"];
export const otherReasons: T.Reason[] = ["avoids-line", "no-safe-move", "wins-board", "blocks-board", "sends"];

export const loaded: Promise<T.InitOutput> = init({ module_or_path: "tictactoe_bg.wasm" satisfies T.InitInput });
export const memory: WebAssembly.Memory = initSync({ module: new Uint8Array() satisfies T.SyncInitInput }).memory;

export const made: Game[] = [new Game(), new Game("gomoku"), Game.fromRecord("B2"), Game.fromLink("#classic")];
export const game: {
  play(coordinate: string): MoveResult;
  legalMoves(): string[];
  snapshot(): Snapshot;
  free(): void;
} & Record<"undo" | "redo", () => boolean> &
  Record<"record" | "link" | "toString", () => string> = new Game();

export const engine: {
  analyze: (game: T.GameOrRecord, budget: T.Budget) => Analysis | null;
  choose: (game: T.GameOrRecord, level: T.Level, budget: T.Budget, seed: number) => string | null;
  values: (game: T.GameOrRecord, budget: T.Budget) => MoveValue[];
  hint: (game: T.GameOrRecord, budget: T.Budget) => Hint | null;
  review: (game: T.GameOrRecord, budget: T.Budget, progress?: (done: number) => void) => Review;
  puzzle: (variant: string, seed: number) => Puzzle | null;
  puzzleAt: (game: T.GameOrRecord) => Puzzle | null;
  free: () => void;
} = new Engine();

export const board: {
  play(position: string): boolean;
  getPlayer(): Player;
  toString(): string;
} & Record<"won" | "stalemate", () => boolean> &
  Record<"switchTurn" | "print" | "printBoard" | "free", () => void> = new TicTacToe();
