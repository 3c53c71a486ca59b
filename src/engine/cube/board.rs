//! Cube as sets. A set of cells is a `u64` in reading order, and a set of the 76 lines is a `u128`.

use crate::engine::table::mix;
use crate::engine::windows::Window;
use crate::rules::{LineGame, Rules, bits, cube};

pub(super) const CELLS: usize = 64;

/// Which cells each line has, and which lines each cell is on.
pub(in crate::engine) struct Geometry {
    cells_of: Vec<u64>,
    pub(super) lines_through: [u128; CELLS],
}

impl Default for Geometry {
    fn default() -> Self {
        let cells = |window: &Window| window.cells.iter().map(|&cell| 1 << cube::LINES.size.index(cell)).sum();
        let cells_of: Vec<u64> = Window::all(cube::LINES).iter().map(cells).collect();
        let through = |cell| (0..).zip(&cells_of).map(|(line, cells)| u128::from(cells >> cell & 1) << line).sum();
        Self { lines_through: std::array::from_fn(through), cells_of }
    }
}

impl Geometry {
    /// Each of these lines' cells.
    #[inline]
    pub(super) fn each(&self, lines: u128) -> impl Iterator<Item = u64> {
        let indices = bits(lines as u64).chain(bits((lines >> 64) as u64).map(|index| index + 64));
        indices.map(|line| self.cells_of[line])
    }
}

/// One player's marks, and the lines in which they have one, two and three and the other player has none.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub marks: u64,
    pub ones: u128,
    pub twos: u128,
    pub threes: u128,
}

/// A position that nobody has won, as the side to move sees it.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub own: Side,
    pub theirs: Side,
    /// The lines with no mark.
    pub blank: u128,
}

impl Board {
    pub fn of(geometry: &Geometry, game: &LineGame) -> Self {
        let empty = Self { own: Side::default(), theirs: Side::default(), blank: (1 << geometry.cells_of.len()) - 1 };
        game.rules.size.cells().enumerate().fold(empty, |board, (index, cell)| match game.mark(cell) {
            Some(player) if player == game.turn() => board.after(geometry, index).passed(),
            Some(_) => board.passed().after(geometry, index),
            None => board,
        })
    }

    pub fn key(&self) -> u64 {
        mix(mix(!self.own.marks) ^ self.theirs.marks)
    }

    pub fn empty(&self) -> u64 {
        !(self.own.marks | self.theirs.marks)
    }

    pub fn passed(&self) -> Self {
        Self { own: self.theirs, theirs: self.own, blank: self.blank }
    }

    /// The cells where `side` would complete a line.
    #[inline]
    pub fn completions(&self, geometry: &Geometry, side: &Side) -> u64 {
        geometry.each(side.threes).fold(0, |all, cells| all | cells) & self.empty()
    }

    /// The move must not win.
    #[inline]
    pub fn after(&self, geometry: &Geometry, cell: usize) -> Self {
        let (Self { own, theirs, blank }, lines) = (*self, geometry.lines_through[cell]);
        Self {
            own: Side {
                ones: theirs.ones & !lines,
                twos: theirs.twos & !lines,
                threes: theirs.threes & !lines,
                ..theirs
            },
            theirs: Side {
                marks: own.marks | 1 << cell,
                ones: own.ones & !lines | blank & lines,
                twos: own.twos & !lines | own.ones & lines,
                threes: own.threes | own.twos & lines,
            },
            blank: blank & !lines,
        }
    }
}
