//! What the worker answers. Every sentence is a message, for the page to put into words.

use serde::Serialize;
use tsify::Tsify;

use crate::coach::outlook::{Wording, leader};
use crate::protocol::Message;
use crate::{Cell, Goal, Player, Reason, Value};

/// A good move, and why.
#[derive(Serialize, Tsify)]
pub struct Advice {
    cell: Cell,
    reason: Reason,
    /// The cells that the reason is about; in Ultimate, the centres of the boards open to the reply.
    cells: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
    outlook: Message,
    why: Message,
}

impl Advice {
    pub fn new(hint: &crate::Hint, mover: Player, wording: &Wording) -> Self {
        Self {
            cell: hint.cell,
            reason: hint.reason,
            cells: hint.cells.clone(),
            lines: hint.lines.clone(),
            outlook: wording.say(hint.cell, hint.verdict, mover).into(),
            why: (&hint.message).into(),
        }
    }
}

/// How the side to move stands if it plays `cell`.
#[derive(Serialize, Tsify)]
pub struct CellValue {
    cell: Cell,
    /// If it is proved.
    value: Option<Value>,
    /// The winner's own moves to the end, if that is known exactly.
    moves: Option<u32>,
    percent: u32,
}

impl From<(Cell, crate::Verdict)> for CellValue {
    fn from((cell, verdict): (Cell, crate::Verdict)) -> Self {
        Self { cell, value: verdict.value, moves: verdict.moves(), percent: verdict.percent }
    }
}

#[derive(Serialize, Tsify)]
pub struct Findings {
    /// At the start, and after each move.
    standings: Vec<Standing>,
    slips: Vec<Slip>,
    /// The index of the slip that decided the game.
    decisive: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Standing {
    /// X's share of the points.
    percent: u32,
    leader: Option<Player>,
    proved: bool,
}

/// A mistake.
#[derive(Serialize, Tsify)]
struct Slip {
    /// Which move, from 1.
    number: usize,
    player: Player,
    played: Cell,
    /// What it led to.
    effect: Message,
    better: Advice,
}

impl From<crate::Review> for Findings {
    fn from(review: crate::Review) -> Self {
        let standing = |&verdict: &crate::Verdict| Standing {
            percent: verdict.percent,
            leader: leader(verdict, Player::X),
            proved: verdict.value.is_some(),
        };
        let slip = |mistake: &crate::Mistake| Slip {
            number: mistake.number,
            player: mistake.player,
            played: mistake.played,
            effect: (&mistake.message).into(),
            better: Advice::new(&mistake.better, mistake.player, &Wording::WITH),
        };
        Self {
            standings: review.standings.iter().map(standing).collect(),
            slips: review.mistakes.iter().map(slip).collect(),
            decisive: review.decisive,
        }
    }
}

/// A puzzle.
#[derive(Serialize, Tsify)]
pub struct Task {
    record: String,
    goal: Message,
    /// It asks for the only defence, and not for a win that is played out.
    defence: bool,
    /// Every legal move.
    attempts: Vec<Attempt>,
}

#[derive(Serialize, Tsify)]
struct Attempt {
    cell: Cell,
    correct: bool,
    why: Message,
}

impl From<crate::Puzzle> for Task {
    fn from(crate::Puzzle { game, goal, answers, .. }: crate::Puzzle) -> Self {
        let attempt = |crate::Answer { cell, correct, message, .. }| Attempt { cell, correct, why: message.into() };
        Self {
            record: game.record(),
            goal: goal.message(game.turn()).into(),
            defence: goal == Goal::Defend,
            attempts: answers.into_iter().map(attempt).collect(),
        }
    }
}
