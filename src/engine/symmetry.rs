//! The ways to turn or mirror a position that leave it as it was.

use crate::rules::{Cell, Position, Size};

/// The symmetries of an empty board, for [`Size::reflect`]. 0 changes nothing.
pub(crate) fn of_board(size: Size) -> std::ops::Range<usize> {
    0..if size.rows == size.columns { 8 } else { 4 }
}

pub(super) fn of_position(position: &Position) -> Vec<usize> {
    let size = position.size();
    let look = |cell: Cell| (position.mark(cell), position.check(cell).is_ok());
    of_board(size)
        .filter(|&symmetry| size.cells().all(|cell| look(cell) == look(size.reflect(cell, symmetry))))
        .collect()
}
