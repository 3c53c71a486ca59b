//! Where a game begins. A game is a start and its moves.

use super::vanishing::Marks;
use super::{Cell, DropFour, Kind, LineGame, Player, Position, Rules, Status, Ultimate, Vanishing, Variant, cube};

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
    is_fair: bool,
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
    /// Vanishing takes no stones, since they would not say which is the oldest.
    StonesInVanishing,
    /// It is called a fair start, but the game has none, or the stones are not a few moves by each side.
    NotFair,
    /// Drop four: a stone has an empty cell below it.
    Floats {
        /// That stone.
        cell: Cell,
    },
}

impl Start {
    const MOST_FAIR_STONES: usize = 6;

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
        let start = Self { variant, stones, first, is_fair: false };
        start.checked_position()?;
        Ok(start)
    }

    /// A fair start: up to three stones each, with X to move. Whether they are even is for the engine to say.
    pub(crate) fn fair(variant: Variant, stones: &[(Cell, Player)]) -> Result<Self, StartError> {
        let crosses = stones.iter().filter(|stone| stone.1 == Player::X).count();
        let is_opening = (1..=Self::MOST_FAIR_STONES).contains(&stones.len()) && 2 * crosses == stones.len();
        if !is_opening || !variant.description().has_fair_start {
            return Err(StartError::NotFair);
        }
        // Anyone can write the word, so the plainest cheat is refused: a line that either side could finish at once.
        for first in [Player::O, Player::X] {
            let position = Self::new(variant, stones, first)?.position();
            let ends_game = |cell| {
                let mut after = position.clone();
                after.place(position.move_at(cell));
                after.status() != Status::Playing
            };
            if variant.size().cells().any(|cell| position.check(cell).is_ok() && ends_game(cell)) {
                return Err(StartError::NotFair);
            }
        }
        Ok(Self { is_fair: true, ..Self::new(variant, stones, Player::X)? })
    }

    /// Whether the stones are a fair start, from which a game counts like one from the empty board.
    pub fn is_fair(&self) -> bool {
        self.is_fair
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
        let grid = |rules| LineGame::set_up(rules, &self.stones, self.first).ok_or(StartError::GameOver);
        match self.variant.0 {
            Kind::Line(rules) => grid(rules).map(Position::Line),
            Kind::Cube => grid(cube::LINES).map(Position::Cube),
            Kind::Drop => DropFour::new(grid(DropFour::LINES)?).map(Position::Drop),
            Kind::Vanishing if self.stones.is_empty() => {
                Ok(Position::Vanishing(Vanishing::new(Marks::none(self.first))))
            }
            Kind::Vanishing => Err(StartError::StonesInVanishing),
            Kind::Ultimate if self.stones.is_empty() => Ok(Position::Ultimate(Ultimate::with_first(self.first))),
            Kind::Ultimate => Err(StartError::StonesInUltimate),
        }
    }
}

/// The empty board, X to move.
impl From<Variant> for Start {
    fn from(variant: Variant) -> Self {
        Self { variant, stones: Vec::new(), first: Player::X, is_fair: false }
    }
}
