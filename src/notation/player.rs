//! Players and results, which read the same in every language.

use std::fmt::{self, Write};

use crate::rules::{Player, Status};

impl Player {
    /// The reverse of `Display`, for stored text.
    pub(crate) fn read(word: &str) -> Option<Self> {
        match word {
            "X" => Some(Self::X),
            "O" => Some(Self::O),
            _ => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

/// `playing`, `X`, `O` or `draw`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Playing => f.write_str("playing"),
            Self::Won(player) => player.fmt(f),
            Self::Draw => f.write_str("draw"),
        }
    }
}
