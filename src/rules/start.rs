//! Where a game begins. A game is a start and its moves.

use super::{Cell, Kind, LineGame, Player, Position, Ultimate, Variant};

/// A variant, any stones that are on the board before the first move, and who makes that move.
///
/// Every start is one from which a move can be made. It is written as one word, such as `classic` or
/// `classic-xA1C3-oB2-ofirst`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    variant: Variant,
    /// In reading order, so that two starts with the same board are equal.
    stones: Vec<(Cell, Player)>,
    first: Player,
}

/// Why a start was refused. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The text after the variant's name is not stones and then who is first.
    Unreadable,
    /// A stone is on a cell that the board does not have.
    OffBoard {
        /// The board's bottom right cell.
        last: Cell,
    },
    /// Two stones are on one cell.
    Taken {
        /// That cell.
        cell: Cell,
        /// Whose stone came first.
        by: Player,
    },
    /// The stones make a line, or fill the board.
    GameOver,
    /// Ultimate takes no stones, since they would not say which board the first move must go in.
    StonesInUltimate,
}

impl Start {
    /// The sides may have any number of stones each, whether or not play could have led to them.
    pub fn new(variant: Variant, stones: &[(Cell, Player)], first: Player) -> Result<Self, StartError> {
        let size = variant.size();
        let mut marks = vec![None; size.area()];
        for &(cell, player) in stones {
            if !size.contains(cell) {
                return Err(StartError::OffBoard { last: size.last_cell() });
            }
            if let Some(by) = marks[size.index(cell)].replace(player) {
                return Err(StartError::Taken { cell, by });
            }
        }
        let stones = size.cells().zip(marks).filter_map(|(cell, mark)| Some((cell, mark?))).collect();
        let start = Self { variant, stones, first };
        start.checked_position()?;
        Ok(start)
    }

    /// Which game is played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The stones that are on the board before the first move, in reading order.
    pub fn stones(&self) -> &[(Cell, Player)] {
        &self.stones
    }

    /// Who makes the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// Whether it is anything but the empty board with X to move.
    pub fn is_set_up(&self) -> bool {
        !self.stones.is_empty() || self.first != Player::X
    }

    pub(crate) fn position(&self) -> Position {
        let Ok(position) = self.checked_position() else { unreachable!("a start is checked when it is made") };
        position
    }

    fn checked_position(&self) -> Result<Position, StartError> {
        match self.variant.0 {
            Kind::Line(rules) => {
                LineGame::set_up(rules, &self.stones, self.first).map(Position::Line).ok_or(StartError::GameOver)
            }
            Kind::Ultimate if self.stones.is_empty() => Ok(Position::Ultimate(Ultimate::with_first(self.first))),
            Kind::Ultimate => Err(StartError::StonesInUltimate),
        }
    }
}

/// The empty board, X to move.
impl From<Variant> for Start {
    fn from(variant: Variant) -> Self {
        Self { variant, stones: Vec::new(), first: Player::X }
    }
}
