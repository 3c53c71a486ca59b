//! What the class `Engine` answers.

use serde::Serialize;
use tsify::Tsify;

use crate::{Cell, Player, Reason, Value};

mirror! {
    #[serde(rename_all = "lowercase")]
    Value { Win, Draw, Loss }
}

mirror! {
    #[serde(rename_all = "kebab-case")]
    Reason {
        Wins, Blocks, Forks, StopsFork, Forces, PreparesFork, Builds, AvoidsLine, NoSafeMove,
        WinsBoard, BlocksBoard, Sends, ThreatensBoard, WinsByRun, StopsRun, PreparesRun, Resists, Ties,
        UsesFadingMark, GuardsFadingMark, Repeats, StacksThreats, ThreatensLater, Waits, Preferred
    }
}

/// How one side stands.
#[derive(Serialize, Tsify)]
pub struct Verdict {
    /// The result under best play, if it is proved.
    value: Option<Value>,
    /// The single moves to the end of a win or a loss, if that is known exactly.
    plies: Option<u32>,
    /// The share of the points to expect: 0, 50 or 100 if proved, and otherwise an estimate from 1 to 99.
    percent: u32,
}

impl From<crate::Verdict> for Verdict {
    fn from(crate::Verdict { value, plies, percent }: crate::Verdict) -> Self {
        Self { value, plies, percent }
    }
}

#[derive(Serialize, Tsify)]
pub struct Analysis {
    best: Cell,
    /// How many positions were searched.
    nodes: u64,
    #[serde(flatten)]
    verdict: Verdict,
}

impl From<crate::Analysis> for Analysis {
    fn from(crate::Analysis { best, verdict, nodes }: crate::Analysis) -> Self {
        Self { best, nodes, verdict: verdict.into() }
    }
}

/// A move, and the play that the engine expects after it. The verdict is for the side to move.
#[derive(Serialize, Tsify)]
pub struct Variation {
    /// The move, and then both sides' replies as far as they are known.
    moves: Vec<Cell>,
    /// How many single moves ahead the search has looked.
    depth: u32,
    #[serde(flatten)]
    verdict: Verdict,
}

impl From<&crate::Variation> for Variation {
    fn from(&crate::Variation { ref moves, verdict, depth }: &crate::Variation) -> Self {
        Self { moves: moves.clone(), depth, verdict: verdict.into() }
    }
}

/// How the side to move stands if it plays `cell`.
#[derive(Serialize, Tsify)]
pub struct MoveValue {
    cell: Cell,
    #[serde(flatten)]
    verdict: Verdict,
}

impl From<(Cell, crate::Verdict)> for MoveValue {
    fn from((cell, verdict): (Cell, crate::Verdict)) -> Self {
        Self { cell, verdict: verdict.into() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    #[serde(flatten)]
    value: MoveValue,
    reason: Reason,
    /// The cells that the reason is about: for "wins-by-run", both sides' moves; in Ultimate, the centres of
    /// the boards open to the reply.
    cells: Vec<Cell>,
    /// The lines that the reason is about, each from end to end.
    lines: Vec<Vec<Cell>>,
    /// The reason, in a sentence or two.
    text: String,
}

impl From<crate::Hint> for Hint {
    fn from(hint: crate::Hint) -> Self {
        Self {
            value: (hint.cell, hint.verdict).into(),
            reason: hint.reason,
            cells: hint.cells,
            lines: hint.lines,
            text: hint.text,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Mistake {
    /// Which move, from 1.
    number: usize,
    player: Player,
    played: Cell,
    better: Hint,
    /// The opponent's best reply; null if the move ended the game.
    reply: Option<Hint>,
    /// What the move changed, as a sentence.
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct Review {
    /// How X stood at the start, and after each move.
    standings: Vec<Verdict>,
    mistakes: Vec<Mistake>,
    /// The index of the mistake that decided the game.
    decisive: Option<usize>,
}

impl From<crate::Review> for Review {
    fn from(crate::Review { standings, mistakes, decisive }: crate::Review) -> Self {
        let mistake = |crate::Mistake { number, player, played, better, reply, text, .. }| Mistake {
            number,
            player,
            played,
            better: better.into(),
            reply: reply.map(Hint::from),
            text,
        };
        Self {
            standings: standings.into_iter().map(Verdict::from).collect(),
            mistakes: mistakes.into_iter().map(mistake).collect(),
            decisive,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Puzzle {
    record: String,
    /// The task, in words.
    text: String,
    /// Every legal move; but for a run of threats, only the moves that start one, since others may win too.
    answers: Vec<Answer>,
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    cell: Cell,
    correct: bool,
    /// Why it is or is not correct.
    text: String,
}

impl From<crate::Puzzle> for Puzzle {
    fn from(crate::Puzzle { game, text, answers, .. }: crate::Puzzle) -> Self {
        let answer = |crate::Answer { cell, correct, text, .. }| Answer { cell, correct, text };
        Self { record: game.record(), text, answers: answers.into_iter().map(answer).collect() }
    }
}
