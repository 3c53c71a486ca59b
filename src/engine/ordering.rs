//! A list of moves that hands out the most promising first, sorting only as far as is needed.

use crate::rules::Move;

pub(super) struct Ranked<const N: usize> {
    /// The rank in the high half, the move in the low.
    items: [i32; N],
    len: usize,
}

impl<const N: usize> Ranked<N> {
    pub const FIRST: i32 = i16::MAX as i32;

    pub fn new() -> Self {
        Self { items: [0; N], len: 0 }
    }

    /// `rank` must fit in an `i16`.
    #[inline]
    pub fn push(&mut self, mv: Move, rank: i32) {
        self.items[self.len] = rank << 16 | i32::from(mv);
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Removes the highest ranked move, and returns it with its rank.
    #[inline]
    pub fn pop(&mut self) -> Option<(Move, i32)> {
        let items = &mut self.items[..self.len];
        let best = items.iter().copied().max()?;
        let at = items.iter().position(|&item| item == best)?;
        self.len -= 1;
        items[at] = items[self.len];
        Some((best as Move, best >> 16))
    }
}
