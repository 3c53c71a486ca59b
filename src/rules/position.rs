//! A position in any variant, and the one place that judges a move legal.

use super::ultimate::split;
use super::{Cell, Kind, LineGame, Move, Player, Rules, Size, Status, Ultimate, Variant};

/// Why a move was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is blank.
    Empty,
    /// The text is not a row letter and a column number.
    NotACoordinate,
    /// The board has no such cell.
    OffBoard {
        /// The board's bottom right cell.
        last: Cell,
    },
    /// The cell already has a mark.
    Taken {
        /// The cell that was asked for.
        cell: Cell,
        /// Whose mark it has.
        by: Player,
    },
    /// Ultimate: the move must go in another small board.
    WrongBoard {
        /// That board, 0 to 8 in reading order.
        required: usize,
    },
    /// Ultimate: the cell's small board is won or full.
    ClosedBoard {
        /// That board, 0 to 8 in reading order.
        board: usize,
    },
    /// The game has ended.
    GameOver,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "positions are few, and a box would allocate on every copy")]
pub(crate) enum Position {
    Line(LineGame),
    Ultimate(Ultimate),
}

/// Runs the same code on whichever game the position holds.
macro_rules! either {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Line($game) => $body,
            Position::Ultimate($game) => $body,
        }
    };
}

impl Position {
    #[cfg(feature = "engine")]
    pub fn new(variant: Variant) -> Self {
        super::Start::from(variant).position()
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Line(game) => Variant(Kind::Line(game.rules)),
            Self::Ultimate(_) => Variant::ULTIMATE,
        }
    }

    pub fn size(&self) -> Size {
        self.variant().size()
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        either!(self, game => game.mark(cell))
    }

    pub fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        if !self.size().contains(cell) {
            return Err(MoveError::OffBoard { last: self.size().last_cell() });
        }
        if let Some(by) = self.mark(cell) {
            return Err(MoveError::Taken { cell, by });
        }
        let Self::Ultimate(game) = self else { return Ok(()) };
        let (board, _) = split(game.move_at(cell));
        match game.forced_board() {
            _ if game.playable >> board & 1 == 1 => Ok(()),
            Some(required) => Err(MoveError::WrongBoard { required }),
            None => Err(MoveError::ClosedBoard { board }),
        }
    }

    /// The lines that ended the game, given the move that ended it.
    pub fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>> {
        match self {
            Self::Line(game) => game.lines_through(last, game.turn().opponent()).map(Iterator::collect).collect(),
            Self::Ultimate(game) => game.winning_lines(),
        }
    }
}

impl Rules for Position {
    fn turn(&self) -> Player {
        either!(self, game => game.turn())
    }

    fn status(&self) -> Status {
        either!(self, game => game.status())
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        either!(self, game => game.for_each_move(visit));
    }

    fn count_moves(&self) -> u32 {
        either!(self, game => game.count_moves())
    }

    fn place(&mut self, mv: Move) {
        either!(self, game => game.place(mv));
    }

    fn cell_of(&self, mv: Move) -> Cell {
        either!(self, game => game.cell_of(mv))
    }

    fn move_at(&self, cell: Cell) -> Move {
        either!(self, game => game.move_at(cell))
    }

    fn perft(&self, depth: u32) -> u64 {
        either!(self, game => game.perft(depth))
    }
}
