//! Drop four as bitboards. A set of cells is a `u64`, with these bits:
//!
//! ```text
//!         6 13 20 27 34 41 48   always clear, so that no line runs from one column into the next
//! even    5 12 19 26 33 40 47
//! odd     4 11 18 25 32 39 46
//! even    3 10 17 24 31 38 45
//! odd     2  9 16 23 30 37 44
//! even    1  8 15 22 29 36 43
//! odd     0  7 14 21 28 35 42   players count the rows from the bottom, and from 1
//! ```
//!
//! A move is the set of its one cell. A threat is an empty cell that would give a player four, however high it is.

use crate::rules::{Cell, DropFour, Rules};

pub const CELLS: i32 = 42;
pub const COLUMNS: usize = 7;
const BOTTOM: u64 = 1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28 | 1 << 35 | 1 << 42;
const BOARD: u64 = BOTTOM * 0b111111;
pub const ODD_ROWS: u64 = BOTTOM * 0b010101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b101010;
/// The shifts that go one cell along a row, and along each diagonal.
const ACROSS: [u32; 3] = [7, 6, 8];

pub fn column(index: usize) -> u64 {
    0b111111 << (7 * index)
}

/// The column of the lowest bit.
pub fn column_of(cells: u64) -> usize {
    cells.trailing_zeros() as usize / 7
}

pub fn bit(cell: Cell) -> u64 {
    1 << (7 * cell.column() + 5 - cell.row())
}

pub fn cell(mv: u64) -> Cell {
    Cell::at(5 - mv.trailing_zeros() as usize % 7, column_of(mv))
}

pub fn mirrored(cells: u64) -> u64 {
    (0..COLUMNS).fold(0, |image, index| image | (cells >> (7 * index) & 0x7F) << (7 * (6 - index)))
}

/// In each column, the cells under the lowest of these; or all of them, if it has none.
#[inline(always)]
pub fn below(cells: u64) -> u64 {
    ((cells | BOTTOM << 6) - BOTTOM) & !cells & BOARD
}

#[inline(always)]
pub fn has_several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

#[inline(always)]
pub fn has_four(cells: u64) -> bool {
    let starts = |step: u32| {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    };
    ACROSS.into_iter().fold(starts(1), |all, step| all | starts(step)) != 0
}

/// The cells that would make four with these, whether or not they are free.
#[inline(always)]
pub fn completions(cells: u64) -> u64 {
    let across = |step: u32| {
        let (before, after) = (|count| cells << (count * step), |count| cells >> (count * step));
        before(1) & before(2) & (before(3) | after(1)) | after(1) & after(2) & (after(3) | before(1))
    };
    ACROSS.into_iter().fold(cells << 1 & cells << 2 & cells << 3, |all, step| all | across(step)) & BOARD
}

/// A position that nobody has won, as the side to move sees it.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pub own: u64,
    pub filled: u64,
    pub marks: i32,
    pub own_threats: u64,
    pub their_threats: u64,
}

impl Board {
    pub fn of(game: &DropFour) -> Self {
        let [own, theirs] = [game.turn(), game.turn().opponent()]
            .map(|player| DropFour::SIZE.cells().filter(|&cell| game.mark(cell) == Some(player)).map(bit).sum::<u64>());
        Self::with_marks(own, own | theirs)
    }

    fn with_marks(own: u64, filled: u64) -> Self {
        let [own_threats, their_threats] = [own, own ^ filled].map(|marks| completions(marks) & !filled);
        Self { own, filled, marks: filled.count_ones() as i32, own_threats, their_threats }
    }

    /// In each column, the mover's marks under one bit that says how high it is filled. No two positions share it.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.own + self.filled + BOTTOM
    }

    /// The same for a position and its mirror image.
    pub fn canonical_key(&self) -> u64 {
        self.key().min(mirrored(self.key()))
    }

    /// The image that has the canonical key.
    pub fn canonical(&self) -> Self {
        Self::from_key(self.canonical_key())
    }

    /// The mirror image of some cells if the position is its own, since they are then just as good; or else none.
    pub fn twin(&self, cells: u64) -> u64 {
        if self.key() == mirrored(self.key()) { mirrored(cells) } else { 0 }
    }

    pub fn from_key(key: u64) -> Self {
        let filled_in = |index: usize| ((1 << (key >> (7 * index) & 0x7F).max(1).ilog2()) - 1) << (7 * index);
        let filled: u64 = (0..COLUMNS).map(filled_in).sum();
        Self::with_marks(key & filled, filled)
    }

    #[inline(always)]
    pub fn theirs(&self) -> u64 {
        self.own ^ self.filled
    }

    #[inline(always)]
    pub fn empty(&self) -> u64 {
        BOARD & !self.filled
    }

    #[inline(always)]
    pub fn moves(&self) -> u64 {
        (self.filled + BOTTOM) & BOARD
    }

    #[inline(always)]
    pub fn winning_moves(&self) -> u64 {
        self.moves() & self.own_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        let blocks = self.moves() & self.their_threats;
        let allowed = match blocks {
            0 => self.moves(),
            _ if has_several(blocks) => 0,
            _ => blocks,
        };
        allowed & !(self.their_threats >> 1)
    }

    /// The rows that the mover gets if the board fills with each player answering in the same column.
    #[inline(always)]
    pub fn own_rows(&self) -> u64 {
        if self.marks % 2 == 0 { ODD_ROWS } else { EVEN_ROWS }
    }

    /// The move must not win.
    #[inline(always)]
    pub fn after(&self, mv: u64) -> Self {
        let filled = self.filled | mv;
        Self {
            own: self.theirs(),
            filled,
            marks: self.marks + 1,
            own_threats: self.their_threats & !mv,
            their_threats: completions(self.own | mv) & !filled,
        }
    }
}
