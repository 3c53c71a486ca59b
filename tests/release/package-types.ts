// The types of what docs/api.md shows, as a TypeScript program spells them out. The check is that this compiles.

import init, { convert, Engine, Game, TicTacToe } from "tictactoe";

type Player = "X" | "O";
type Position = Game | string;
type Budget = { ms: number } | { nodes: number };
type Level = "easy" | "medium" | "hard" | "best";
type Verdict = { value: "win" | "draw" | "loss" | null; plies: number | null; percent: number };
type Line = Verdict & { moves: string[]; depth: number };
type Hint = { cell: string; reason: string; cells: string[]; lines: string[][]; text: string };
type Mistake = { played: string; better: Hint; reply: Hint | null };
type Review = { standings: Verdict[]; mistakes: Mistake[]; decisive: number | null };
type Puzzle = { record: string; answers: { cell: string; correct: boolean }[] };

export const loaded: Promise<unknown> = init();
export const converted: string[] = [convert("h8h7"), convert("gomoku H8", "sgf")];

export const made: Game[] = [new Game("gomoku"), Game.fromRecord("B2"), Game.fromLink("#classic")];
export const game: {
  play: (coordinate: string) => { ok: true } | { ok: false; message: string };
  snapshot: () => { status: "playing" | Player | "draw" };
} & Record<"undo" | "redo" | "free", () => void> &
  Record<"record" | "link", () => string> = Game.fromRecord("B2");

export const engine: {
  analyze: (game: Position, budget: Budget) => (Verdict & { best: string }) | null;
  lines: (game: Position, count: number, budget: Budget, watch: (soFar: Line[]) => boolean) => Line[];
  choose: (game: Position, level: Level, budget: Budget, seed: number) => string | null;
  values: (game: Position, budget: Budget) => (Verdict & { cell: string })[];
  hint: (game: Position, budget: Budget) => Hint | null;
  review: (game: Position, budget: Budget) => Review;
  puzzle: (variant: string, seed: number) => Puzzle | null;
  puzzleAt: (game: Position) => Puzzle | null;
  loadNetwork: (file: Uint8Array) => void;
  free: () => void;
} = new Engine();

export const board: {
  play: (position: string) => boolean;
  getPlayer: () => Player;
  toString: () => string;
} & Record<"won" | "stalemate", () => boolean> &
  Record<"switchTurn" | "print" | "printBoard" | "free", () => void> = new TicTacToe();
