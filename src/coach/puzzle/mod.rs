//! Practice positions: found in games between weak players, and proved.

pub(crate) mod attempt;
mod finding;
mod problem;

pub(crate) use finding::Wanted;
use problem::{Problem, Setter};

use super::hint::Hint;
use super::outlook::Wording;
use crate::engine::{Engine, Meter, Value, Verdict, finish};
use crate::notation::Message;
use crate::play::Game;
use crate::rules::{Cell, Variant};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Win in this many of one's own moves.
    WinIn(u32),
    /// Find the only move that does not lose.
    Defend,
    /// Win. A run of threats does so in this many of one's own moves, but any win will do.
    WinByRun(u32),
    /// Win in any way.
    Win,
}

impl Goal {
    pub(crate) fn message(self, game: &Game) -> Message {
        match self {
            Self::WinIn(moves) | Self::WinByRun(moves @ 1) => {
                Message::new("puzzle.winIn").with("count", moves as usize)
            }
            Self::WinByRun(_) if game.variant().line_length() == 5 => Message::new("puzzle.winByFours"),
            Self::WinByRun(_) => Message::new("puzzle.winByThreats"),
            Self::Win => Message::new("puzzle.win"),
            Self::Defend => Message::new("puzzle.defend"),
        }
        .with("player", game.turn())
    }

    fn is_met_by(self, verdict: Verdict) -> bool {
        match self {
            Self::WinIn(moves) => verdict.value == Some(Value::Win) && verdict.moves() == Some(moves),
            Self::WinByRun(_) | Self::Win => verdict.value == Some(Value::Win),
            Self::Defend => verdict.value != Some(Value::Loss),
        }
    }
}

/// A position with a task for the side to move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// The task.
    pub goal: Goal,
    /// The task, as a sentence.
    pub text: String,
    /// Every legal move; but for a run of threats, only the moves that start one, since others may win too.
    pub answers: Vec<Answer>,
}

/// What to make of one move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The move.
    pub cell: Cell,
    /// Whether it does what the puzzle asks.
    pub correct: bool,
    /// Why, or why not.
    pub text: String,
    /// If it is correct.
    pub(crate) hint: Option<Hint>,
}

impl Puzzle {
    fn new(game: Game, Problem { goal, verdicts, .. }: Problem) -> Self {
        let answer = |(cell, verdict): (Cell, Verdict)| {
            let hint = goal.is_met_by(verdict).then(|| Hint::new(game.position(), cell, verdict));
            let text = match &hint {
                Some(hint) => hint.text.clone(),
                None if verdict.value == Some(Value::Win) => {
                    Message::new("puzzle.slower").with("cell", cell).to_string()
                }
                None => Wording::AFTER.say(cell, verdict, game.turn()).to_string(),
            };
            Answer { cell, correct: hint.is_some(), text, hint }
        };
        Self { answers: verdicts.into_iter().map(answer).collect(), text: goal.message(&game).to_string(), goal, game }
    }
}

impl Engine {
    /// A puzzle for this seed, the same on every machine. `None` if none is found within a fixed effort.
    pub fn puzzle(&mut self, variant: Variant, seed: u64) -> Option<Puzzle> {
        finish(self.find_puzzle(
            variant,
            seed,
            Wanted::looking_ahead(2 + (seed % 2) as u32),
            &[],
            &mut Meter::nodes(u64::MAX),
        ))
    }

    /// The puzzle that a position holds, if any. After a correct move and a reply, this gives the next step.
    pub fn puzzle_at(&mut self, game: &Game) -> Option<Puzzle> {
        let problem = Setter::new(&self.searcher).problem(game)?;
        // A plain block is no puzzle.
        (problem.goal != Goal::Defend || problem.length > 1).then(|| Puzzle::new(game.clone(), problem))
    }
}
