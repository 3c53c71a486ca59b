//! Which of Drop four's moves to try first.

use super::board::{Board, has_several};

/// How many lines pass through each cell, column by column from the bottom.
#[rustfmt::skip]
pub(super) const LINES_THROUGH: [i32; 49] = [
    3, 4, 5, 5, 4, 3, 0,
    4, 6, 8, 8, 6, 4, 0,
    5, 8, 11, 11, 8, 5, 0,
    7, 10, 13, 13, 10, 7, 0,
    5, 8, 11, 11, 8, 5, 0,
    4, 6, 8, 8, 6, 4, 0,
    3, 4, 5, 5, 4, 3, 0,
];

/// How promising a move to the bit `cell` looks, from 1. `next` is the position after it.
#[inline(always)]
pub(super) fn rank(board: &Board, cell: usize, next: &Board) -> i32 {
    let (mv, new_threats) = (1 << cell, next.their_threats & !board.own_threats);
    let lasting = new_threats & !next.moves();
    let features = [
        (new_threats != lasting, 100),
        (lasting != 0, 40),
        (has_several(lasting), 40),
        (lasting & board.own_rows() != 0, 10),
        (mv & board.own_rows() != 0, 8),
        // A mark right under one's own threat lets the opponent block it.
        (board.own_threats & mv << 1 == 0, 60),
    ];
    features.into_iter().fold(4 * LINES_THROUGH[cell], |rank, (has, weight)| rank + i32::from(has) * weight)
}

/// Hands out indices below 8, the highest ranked first. It is `Ranked` without the branches, which the solver feels.
#[derive(Default)]
pub(super) struct Ordered([i32; 8]);

impl Ordered {
    #[inline(always)]
    pub fn push(&mut self, index: usize, rank: i32) {
        self.0[index] = rank << 3 | index as i32;
    }
}

impl Iterator for Ordered {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(0, i32::max);
        self.0 = self.0.map(|item| if item == best { 0 } else { item });
        (best > 0).then_some(best as usize & 7)
    }
}
