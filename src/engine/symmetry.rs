//! The ways to turn or mirror a position that leave it as it was.

use crate::rules::{Cell, Position, Rules};

/// Those of the game's symmetries that change neither a mark nor where the next may go.
pub(super) fn of_position(position: &Position) -> Vec<usize> {
    let size = position.size();
    let look = |cell: Cell| (position.mark(cell), position.check(cell).is_ok());
    let mut symmetries = position.variant().description().symmetries.to_vec();
    symmetries.retain(|&symmetry| size.cells().all(|cell| look(cell) == look(size.reflect(cell, symmetry))));
    symmetries
}
