//! A position in any variant, and the one place that judges a move legal.

use super::{Cell, DropFour, Kind, LineGame, Move, Player, Rules, Size, Status, Ultimate, Vanishing, Variant};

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
    /// Drop four: the column has no free cell.
    FullColumn {
        /// That column, from 0.
        column: usize,
    },
    /// Drop four: the cell is not the lowest free one of its column.
    WouldFall {
        /// The cell that is.
        to: Cell,
    },
    /// The game has ended.
    GameOver,
}

#[derive(Clone, Debug)]
pub(crate) enum Position {
    Line(LineGame),
    Ultimate(Ultimate),
    Vanishing(Vanishing),
    Drop(DropFour),
    Cube(LineGame),
}

/// Runs the same code on whichever game the position holds.
macro_rules! dispatch {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Line($game) | Position::Cube($game) => $body,
            Position::Vanishing($game) => $body,
            Position::Drop($game) => $body,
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
            Self::Vanishing(_) => Variant::VANISHING,
            Self::Drop(_) => Variant::DROP,
            Self::Cube(_) => Variant::CUBE,
        }
    }

    pub fn size(&self) -> Size {
        self.variant().size()
    }

    /// The marks as a line game, in the games where they stay and a line on the whole board decides.
    #[cfg(feature = "engine")]
    pub fn grid(&self) -> Option<&LineGame> {
        match self {
            Self::Line(grid) | Self::Drop(DropFour { grid }) | Self::Cube(grid) => Some(grid),
            Self::Ultimate(_) | Self::Vanishing(_) => None,
        }
    }

    /// The same position, as if none had come before it.
    #[cfg(feature = "engine")]
    pub fn without_past(&self) -> Self {
        if let Self::Vanishing(game) = self { Self::Vanishing(Vanishing::new(game.marks)) } else { self.clone() }
    }

    pub fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        if !self.size().contains(cell) {
            return Err(MoveError::OffBoard { last: self.size().last_cell() });
        }
        self.refusal(cell).map_or(Ok(()), Err)
    }
}

impl Rules for Position {
    fn turn(&self) -> Player {
        dispatch!(self, game => game.turn())
    }

    fn status(&self) -> Status {
        dispatch!(self, game => game.status())
    }

    fn mark(&self, cell: Cell) -> Option<Player> {
        dispatch!(self, game => game.mark(cell))
    }

    fn refusal(&self, cell: Cell) -> Option<MoveError> {
        dispatch!(self, game => game.refusal(cell))
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        dispatch!(self, game => game.for_each_move(visit));
    }

    fn count_moves(&self) -> u32 {
        dispatch!(self, game => game.count_moves())
    }

    fn place(&mut self, mv: Move) {
        dispatch!(self, game => game.place(mv));
    }

    fn deciding_lines(&self, last: Cell) -> Vec<Vec<Cell>> {
        dispatch!(self, game => game.deciding_lines(last))
    }

    fn cell_of(&self, mv: Move) -> Cell {
        dispatch!(self, game => game.cell_of(mv))
    }

    fn move_at(&self, cell: Cell) -> Move {
        dispatch!(self, game => game.move_at(cell))
    }

    fn perft(&self, depth: u32) -> u64 {
        dispatch!(self, game => game.perft(depth))
    }
}
