//! How players, results and refusals read.

use std::error::Error;
use std::fmt::{self, Write};

use super::cell::row_letter;
use crate::rules::ultimate::join;
use crate::rules::{MoveError, Player, Rules, Status, Ultimate, VariantError};

/// What players call one of Ultimate's small boards.
pub(crate) fn board_name(board: usize) -> &'static str {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    NAMES[board % NAMES.len()]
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

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("The move is empty: type a cell, such as B2."),
            Self::NotACoordinate => f.write_str("That is not a coordinate: type a letter and a number, such as B2."),
            Self::OffBoard { last } => write!(
                f,
                "That is off the board: rows are A to {}, columns 1 to {}.",
                row_letter(last.row()),
                last.column() + 1
            ),
            Self::Taken { cell, by } => write!(f, "{cell} is taken by {by}."),
            Self::WrongBoard { required } => {
                let corner = |square| Ultimate::new().cell_of(join(required % 9, square));
                write!(f, "You must play in the {} board, {} to {}.", board_name(required), corner(0), corner(8))
            }
            Self::ClosedBoard { board } => write!(f, "The {} board is closed.", board_name(board)),
            Self::GameOver => f.write_str("The game is over."),
        }
    }
}

impl fmt::Display for VariantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unknown => "That is not a known game: try classic, misere, gomoku, ultimate or a size such as 5x5k4.",
            Self::Size => "A board has 3 to 20 rows and 3 to 20 columns.",
            Self::LineLength => "A line is 3 to 6 marks long, and no longer than the board's longer side.",
        })
    }
}

impl Error for MoveError {}
impl Error for VariantError {}
