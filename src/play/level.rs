//! The computer's levels by name. `engine/level.rs` says how each plays.

use std::fmt;
use std::str::FromStr;

use crate::notation::{Message, english};
use crate::rules::Variant;

/// How well the computer plays. Parse one from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Often misses a win or a threat.
    Easy,
    /// Takes wins and blocks, but falls for forks.
    Medium,
    /// Looks a few moves ahead, and slips rarely.
    Hard,
    /// As well as the engine can: perfectly on boards of up to 16 cells, and in Drop four from the empty board.
    Best,
    /// Follows a player's results, which `Engine::choose_matched` takes. Without them it is about as strong as Easy.
    Matched,
}

impl Level {
    pub(crate) fn name(self) -> Message {
        Message::new(match self {
            Self::Easy => "level.easy",
            Self::Medium => "level.medium",
            Self::Hard => "level.hard",
            Self::Best => "level.best",
            Self::Matched => "level.matched",
        })
    }

    /// Matched may be weaker than any.
    pub(crate) fn weaker(one: Self, other: Self) -> Self {
        if one == Self::Matched || other != Self::Matched && one as u8 <= other as u8 { one } else { other }
    }

    pub(crate) fn is_perfect_at(self, variant: Variant) -> bool {
        self == Self::Best && variant.description().is_solved
    }
}

const LEVELS: [(&str, Level); 5] = [
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("best", Level::Best),
    ("matched", Level::Matched),
];

/// The text is not the name of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError;

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        LEVELS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, level)| level).ok_or(LevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LEVELS[*self as usize].0)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(english("refusal.level"))
    }
}

impl std::error::Error for LevelError {}
