//! What the engine concludes about a position.

use std::fmt;

use super::score::{SCALE, WIN, is_proved};
use crate::rules::{Cell, Player, Status};

/// A proved result under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can.
    Win,
}

impl Value {
    /// The same result for the other side.
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// `win`, `draw` or `loss`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// How one side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The result, if it is proved.
    pub value: Option<Value>,
    /// The single moves to the end of a win or a loss under best play, if that is known exactly.
    pub plies: Option<u32>,
    /// The share of the points to expect: 0, 50 or 100 if proved, and otherwise an estimate from 1 to 99.
    pub percent: u32,
}

/// The engine's move, and how the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best move found.
    pub best: Cell,
    /// How the side to move stands.
    pub verdict: Verdict,
    /// How many positions were searched.
    pub nodes: u64,
}

impl Verdict {
    pub(crate) fn proved(value: Value, plies: Option<u32>) -> Self {
        let percent = match value {
            Value::Loss => 0,
            Value::Draw => 50,
            Value::Win => 100,
        };
        Self { value: Some(value), plies, percent }
    }

    /// From an exhaustive search.
    pub(super) fn solved(score: i32) -> Self {
        if score == 0 { Self::proved(Value::Draw, None) } else { Self::from_search(score, u32::MAX) }
    }

    /// From a search that can overlook a quicker win, unless this one takes at most `sure_plies`.
    pub(super) fn from_search(score: i32, sure_plies: u32) -> Self {
        if is_proved(score) {
            let plies = Some((WIN - score.abs()) as u32).filter(|&plies| plies <= sure_plies);
            return Self::proved(if score > 0 { Value::Win } else { Value::Loss }, plies);
        }
        let log_odds = f64::from(score) / f64::from(SCALE);
        let percent = 100.0 / (1.0 + (-log_odds).exp());
        Self { value: None, plies: None, percent: (percent.round() as u32).clamp(1, 99) }
    }

    /// How `player` stands in a game that is over.
    pub(crate) fn finished(status: Status, player: Player) -> Self {
        match status {
            Status::Won(winner) => Self::proved(if winner == player { Value::Win } else { Value::Loss }, Some(0)),
            _ => Self::proved(Value::Draw, None),
        }
    }

    /// The same verdict for the other side.
    pub(crate) fn opposite(self) -> Self {
        Self { value: self.value.map(Value::opposite), percent: 100 - self.percent, ..self }
    }

    /// The same verdict for the player who has just moved, from before their move.
    pub(crate) fn before_move(self) -> Self {
        Self { plies: self.plies.map(|plies| plies + 1), ..self.opposite() }
    }

    /// The same result, where there may be a quicker way to it.
    pub(crate) fn unhurried(self) -> Self {
        Self { plies: None, ..self }
    }

    /// A win is better the sooner it comes, and a loss the later.
    pub(crate) fn is_better_than(self, other: Self) -> bool {
        match (self.percent, self.plies.unwrap_or(u32::MAX), other.plies.unwrap_or(u32::MAX)) {
            _ if self.percent != other.percent => self.percent > other.percent,
            (100, own, others) => own < others,
            (_, own, others) => own > others,
        }
    }

    /// How a side stands that may choose between the two.
    pub(crate) fn or(self, other: Self) -> Self {
        let (better, worse) = if other.is_better_than(self) { (other, self) } else { (self, other) };
        match worse.value {
            None => better.at_least(),
            Some(Value::Win) if worse.plies.is_none() && better.plies != Some(1) => better.unhurried(),
            Some(_) => better,
        }
    }

    /// How a side stands that also has other moves, of which nothing is proved.
    pub(crate) fn at_least(self) -> Self {
        match self.value {
            Some(Value::Win) => Self { plies: self.plies.filter(|&plies| plies == 1), ..self },
            _ => Self { value: None, plies: None, percent: self.percent.max(1) },
        }
    }

    /// In a verdict for the side to move: the winner's own moves to the end, if that is known exactly.
    pub(crate) fn moves(self) -> Option<u32> {
        let plies = self.plies?;
        Some(if self.value == Some(Value::Win) { plies.div_ceil(2) } else { plies / 2 })
    }
}
