//! The small network that both evaluations use.
//!
//! Each feature of a position has a row of weights. The rows are summed once from each player's
//! side; a move changes few features, so the sums are updated and not recomputed. The estimate is
//! a weighted total of the squares of those sums, each first clamped to 0..1.
//!
//! A weights file is little-endian `i16`s: the rows, the mover's output weights, the other
//! player's, and a constant.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::score::{LARGEST_ESTIMATE, SCALE};

/// A clamped sum of 1, as the output layer sees it.
pub(super) const ONE: i16 = 256;

/// The shape of a weights file.
pub(super) struct Layout {
    pub rows: usize,
    /// The weights in a row; a multiple of 8.
    pub width: usize,
    /// A row weight of 1 is stored as `ONE << extra_bits`.
    pub extra_bits: i32,
    /// An output weight of 1 is stored as this. None may be over 127, or a product would overflow.
    pub output_unit: i32,
}

impl Layout {
    pub fn row<'a>(&self, weights: &'a [i16], row: usize) -> &'a [i16] {
        &weights[row * self.width..][..self.width]
    }

    pub fn output<const N: usize>(&self, weights: &[i16]) -> Output<N> {
        let repeated = |row| Lanes::from_fn(|lane| self.row(weights, row)[lane % self.width]);
        Output {
            weights: [repeated(self.rows), repeated(self.rows + 1)],
            constant: i32::from(weights[(self.rows + 2) * self.width]) * SCALE / self.output_unit,
        }
    }

    /// The score for the side to move, whose sums come first.
    #[inline(always)]
    pub fn estimate<const N: usize>(&self, output: &Output<N>, sums: [Lanes<N>; 2]) -> i32 {
        let mut total = i32x4::ZERO;
        for (sums, weights) in sums.iter().zip(&output.weights) {
            for block in 0..N {
                let active = (sums.0[block] >> self.extra_bits).max(i16x8::ZERO).min(i16x8::splat(ONE));
                total += (active * weights.0[block]).dot(active);
            }
        }
        let divisor = i32::from(ONE) * i32::from(ONE) * self.output_unit / SCALE;
        (total.reduce_add() / divisor + output.constant).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

pub(super) fn decode(file: &[u8]) -> Vec<i16> {
    file.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
}

#[cfg(feature = "train")]
pub(super) fn encode(weights: &[i16]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

pub(super) struct Output<const N: usize> {
    weights: [Lanes<N>; 2],
    constant: i32,
}

/// `8 * N` numbers, added with SIMD. They wrap, so only a finished sum has to fit.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>([i16x8; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([i16x8::ZERO; N]);

    pub fn from_fn(lane: impl Fn(usize) -> i16) -> Self {
        Self(from_fn(|block| i16x8::new(from_fn(|index| lane(8 * block + index)))))
    }

    #[inline(always)]
    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        (0..N).for_each(|block| self.0[block] += other.0[block]);
        self
    }

    #[inline(always)]
    #[must_use]
    pub fn minus(mut self, other: &Self) -> Self {
        (0..N).for_each(|block| self.0[block] -= other.0[block]);
        self
    }
}
