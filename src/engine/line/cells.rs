//! How the line engine numbers cells, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::rules::{Cell, Move};

/// Rows are this far apart. It is wider than any board, so that two cells whose numbers differ
/// by a short step really are that near.
pub(super) const STRIDE: usize = 25;
pub(super) const SLOTS: usize = 512;
/// The steps across, down and along both diagonals.
pub(super) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(in crate::engine) fn slot(cell: Cell) -> Move {
    (cell.row() * STRIDE + cell.column()) as Move
}

pub(in crate::engine) fn cell(slot: Move) -> Cell {
    Cell::at(usize::from(slot) / STRIDE, usize::from(slot) % STRIDE)
}

#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct CellSet([u64; SLOTS / 64]);

impl CellSet {
    #[inline]
    pub fn set(&mut self, slot: Move, present: bool) {
        let word = &mut self.0[usize::from(slot) % SLOTS / 64];
        *word = *word & !(1 << (slot % 64)) | u64::from(present) << (slot % 64);
    }

    #[inline]
    pub fn contains(&self, slot: Move) -> bool {
        self.0[usize::from(slot) % SLOTS / 64] >> (slot % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Move> {
        let mut words = (0..).zip(self.0).fold(0u32, |words, (index, word)| words | u32::from(word != 0) << index);
        let (mut base, mut word) = (0, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                base = words.trailing_zeros();
                word = *self.0.get(base as usize)?;
                words &= words - 1;
            }
            let slot = 64 * base + word.trailing_zeros();
            word &= word - 1;
            Some(slot as Move)
        })
    }
}

impl FromIterator<Move> for CellSet {
    fn from_iter<I: IntoIterator<Item = Move>>(slots: I) -> Self {
        let mut set = Self::default();
        slots.into_iter().for_each(|slot| set.set(slot, true));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
