//! Ultimate's network.
//!
//! Each feature of a position has a row of weights. The rows are summed once from each player's
//! side; a move changes few features, so the sums are updated and not recomputed. The estimate is
//! a weighted total of the squares of those sums, each first clamped to 0..1. Each row is applied
//! in all eight orientations of the board, which gives a wide network from a small file.
//!
//! The file has the rows for a player's own features, those for the other player's, the mover's
//! output weights, the other player's, and a constant.

use wide::{i16x8, i32x4};

use super::features::{FACTS, PER_PLAYER, SYMMETRIES, facts, reflect, turn_feature};
use crate::engine::lanes::Lanes;
use crate::engine::score::{LARGEST_ESTIMATE, SCALE};
use crate::rules::{Rules, Ultimate, bits};

pub(in crate::engine) const ROWS: usize = 2 * PER_PLAYER;
pub(in crate::engine) const WIDTH: usize = 16;
pub(in crate::engine) const WEIGHTS: usize = (ROWS + 2) * WIDTH + 1;
/// A row weight of 1.
pub(in crate::engine) const ONE: i16 = 256;
/// An output weight of 1. None may be over 127, or a product would overflow.
pub(in crate::engine) const OUTPUT_UNIT: i32 = 128;
const BLOCKS: usize = WIDTH * SYMMETRIES / 8;

pub(in crate::engine) struct Evaluation {
    /// For each feature, what it adds to its owner's sums and to the other player's.
    rows: Vec<[Lanes<BLOCKS>; 2]>,
    outputs: [Lanes<BLOCKS>; 2],
    constant: i32,
}

/// The network's view of one position.
#[derive(Clone, Copy)]
pub(super) struct Sums([Lanes<BLOCKS>; 2]);

impl Evaluation {
    pub fn new(weights: &[i16]) -> Self {
        let (rows, constant) = weights.as_chunks::<WIDTH>();
        let row = |feature, side: usize| {
            let turned: [_; SYMMETRIES] =
                std::array::from_fn(|symmetry| &rows[side * PER_PLAYER + reflect(feature, symmetry)]);
            Lanes::from_fn(|lane| turned[lane / WIDTH][lane % WIDTH])
        };
        Self {
            rows: (0..PER_PLAYER).map(|feature| [0, 1].map(|side| row(feature, side))).collect(),
            outputs: [0, 1].map(|side| Lanes::from_fn(|lane| rows[ROWS + side][lane % WIDTH])),
            constant: i32::from(constant[0]) * SCALE / OUTPUT_UNIT,
        }
    }

    pub(super) fn sums(&self, game: &Ultimate) -> Sums {
        let mut sums = Sums([Lanes::ZERO; 2]);
        for board in 0..9 {
            for player in 0..2 {
                self.change(&mut sums, player, board, 0, facts(game, player, board));
            }
        }
        sums
    }

    /// Brings the sums for `before` up to date with a move on `board`.
    #[inline]
    pub(super) fn update(&self, sums: &mut Sums, before: &Ultimate, after: &Ultimate, board: usize) {
        let boards = if before.closed == after.closed { board..board + 1 } else { 0..9 };
        for board in boards {
            for player in 0..2 {
                self.change(sums, player, board, facts(before, player, board), facts(after, player, board));
            }
        }
    }

    #[inline]
    fn change(&self, Sums(sums): &mut Sums, player: usize, board: usize, old: u32, new: u32) {
        for fact in bits(new & !old) {
            let row = &self.rows[FACTS * board + fact];
            (0..2).for_each(|side| sums[side] = sums[side].plus(&row[side ^ player]));
        }
        for fact in bits(old & !new) {
            let row = &self.rows[FACTS * board + fact];
            (0..2).for_each(|side| sums[side] = sums[side].minus(&row[side ^ player]));
        }
    }

    #[inline]
    pub(super) fn estimate(&self, Sums(sums): &Sums, game: &Ultimate) -> i32 {
        let (mover, turn) = (game.turn() as usize, &self.rows[turn_feature(game)]);
        let mut total = i32x4::ZERO;
        for side in 0..2 {
            for block in 0..BLOCKS {
                let sum = sums[mover ^ side].0[block] + turn[side].0[block];
                let active = sum.max(i16x8::ZERO).min(i16x8::splat(ONE));
                total += (active * self.outputs[side].0[block]).dot(active);
            }
        }
        let divisor = i32::from(ONE) * i32::from(ONE) * OUTPUT_UNIT / SCALE;
        (total.reduce_add() / divisor + self.constant).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}
