//! A game that ends off the board.

use std::fmt;
use std::str::FromStr;

use crate::notation::Message;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub loser: Player,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Resigned,
    OutOfTime,
    /// The other player claimed the game. No room allows that now, but saved games have ended so.
    Gone,
}

impl Forfeit {
    pub fn message(self) -> Message {
        let id = match self.cause {
            Cause::Resigned => "end.resigned",
            Cause::OutOfTime => "end.outOfTime",
            Cause::Gone => "end.gone",
        };
        Message::new(id).with("player", self.loser)
    }
}

impl Cause {
    fn word(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::OutOfTime => "time",
            Self::Gone => "gone",
        }
    }
}

/// The word that is stored and sent: `resigned`, `time` or `gone`.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Cause {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        [Self::Resigned, Self::OutOfTime, Self::Gone].into_iter().find(|cause| cause.word() == word).ok_or(())
    }
}
