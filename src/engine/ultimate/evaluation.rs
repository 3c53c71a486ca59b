//! Ultimate's network. Each row of weights is applied in all eight orientations of the board,
//! which gives a wide network from a small file.

use super::features::{FACTS, PER_PLAYER, SYMMETRIES, facts, reflect, turn_feature};
use crate::engine::network::{Lanes, Layout, Output, decode};
use crate::rules::{Rules, Ultimate, bits};

/// The rows for a player's own features, then those for the other player's.
pub(in crate::engine) const LAYOUT: Layout =
    Layout { rows: 2 * PER_PLAYER, width: 16, extra_bits: 0, output_unit: 128 };
const BLOCKS: usize = LAYOUT.width * SYMMETRIES / 8;

pub(in crate::engine) struct Evaluation {
    /// For each feature, what it adds to its owner's sums and to the other player's.
    rows: Vec<[Lanes<BLOCKS>; 2]>,
    output: Output<BLOCKS>,
}

/// The network's view of one position.
#[derive(Clone, Copy)]
pub(super) struct Sums([Lanes<BLOCKS>; 2]);

impl Evaluation {
    pub fn shipped() -> Self {
        Self::new(&decode(include_bytes!("weights.bin")))
    }

    pub fn new(weights: &[i16]) -> Self {
        let row = |feature, side: usize| {
            let turned: [_; SYMMETRIES] =
                std::array::from_fn(|symmetry| LAYOUT.row(weights, side * PER_PLAYER + reflect(feature, symmetry)));
            Lanes::from_fn(|lane| turned[lane / LAYOUT.width][lane % LAYOUT.width])
        };
        Self {
            rows: (0..PER_PLAYER).map(|feature| [0, 1].map(|side| row(feature, side))).collect(),
            output: LAYOUT.output(weights),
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
        LAYOUT.estimate(&self.output, [sums[mover].plus(&turn[0]), sums[1 - mover].plus(&turn[1])])
    }
}
