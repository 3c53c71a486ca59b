//! Why a move, a variant, a start or a record was refused, as a message for the player.

use std::error::Error;
use std::fmt;

use super::cell::row_letter;
use super::message::{Message, board_name};
use super::record::RecordError;
use crate::rules::ultimate::join;
use crate::rules::{MoveError, Rules, StartError, Ultimate, VariantError};

impl MoveError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::Empty => Message::new("refusal.empty"),
            Self::NotACoordinate => Message::new("refusal.notACoordinate"),
            Self::OffBoard { last } => Message::new("refusal.offBoard")
                .with("row", row_letter(last.row()).to_string())
                .with("column", last.column() + 1),
            Self::Taken { cell, by } => Message::new("refusal.taken").with("cell", cell).with("player", by),
            Self::WrongBoard { required } => {
                let corner = |square| Ultimate::new().cell_of(join(required % 9, square));
                let message = Message::new("refusal.wrongBoard").with("board", board_name(required));
                message.with("from", corner(0)).with("to", corner(8))
            }
            Self::ClosedBoard { board } => Message::new("refusal.closedBoard").with("board", board_name(board)),
            Self::FullColumn { column } => Message::new("refusal.fullColumn").with("column", column + 1),
            Self::WouldFall { to } => Message::new("refusal.wouldFall").with("cell", to),
            Self::GameOver => Message::new("refusal.gameOver"),
        }
    }
}

impl VariantError {
    pub(crate) fn message(&self) -> Message {
        Message::new(match self {
            Self::Unknown => "refusal.unknownGame",
            Self::Size => "refusal.size",
            Self::LineLength => "refusal.lineLength",
        })
    }
}

impl StartError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::Unreadable => Message::new("refusal.setUp"),
            Self::OffBoard { last } => MoveError::OffBoard { last }.message(),
            Self::Taken { cell, by } => MoveError::Taken { cell, by }.message(),
            Self::GameOver => Message::new("refusal.alreadyOver"),
            Self::StonesInUltimate | Self::StonesInVanishing => Message::new("refusal.noStones"),
            Self::NotFair => Message::new("refusal.notFair"),
            Self::Floats { cell } => Message::new("refusal.floats").with("cell", cell),
        }
    }
}

impl RecordError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::TooLong => Message::new("refusal.tooLong"),
            Self::Variant { text, cause } => {
                Message::new("refusal.inVariant").with("text", text.clone()).with("cause", cause.message())
            }
            Self::Start { text, cause } => {
                Message::new("refusal.inVariant").with("text", text.clone()).with("cause", cause.message())
            }
            Self::NoLineLength { text } => Message::new("refusal.noLineLength").with("text", text.clone()),
            Self::Move { number, text, cause } => Message::new("refusal.inMove")
                .with("number", *number)
                .with("text", text.clone())
                .with("cause", cause.message()),
            Self::WrongPlayer { number, turn } => Message::new("refusal.wrongPlayer")
                .with("number", *number)
                .with("marked", turn.opponent())
                .with("player", *turn),
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for VariantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Error for MoveError {}
impl Error for VariantError {}
impl Error for StartError {}
impl Error for RecordError {}
