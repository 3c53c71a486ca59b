//! The line network, and where its weights are in the file.
//!
//! 1. Each empty cell has four arms: across, down and diagonally. An arm's pattern has a few
//!    features, and each feature a row of weights. The cell's *activity* is the sum of those rows,
//!    with negative sums dropped. So a cell can tell that two threats cross on it.
//! 2. Eight of those numbers are also summed over each cell's 3×3 *neighbourhood*, and negative sums
//!    dropped again. So the network can tell that threats are close together.
//! 3. The totals of both over the board, less those of the empty board, go through a hidden layer.
//! 4. From that come the score, and weights that turn any cell's activity and neighbourhood into the
//!    *policy*: how likely it is to be the best move.
//!
//! Rows are applied twice, once as each player sees the arm. In every eight numbers, the first four
//! are one player's and the rest the other's.

use super::cells::STRIDE;
use super::shapes::{Pattern, SHAPES};
use crate::rules::Move;

/// A weight of 1 in the file.
pub(in crate::engine) const UNIT: i32 = 512;

/// The numbers in a cell's activity, in eights.
pub(in crate::engine) const BLOCKS: usize = 4;
pub(in crate::engine) const ROW: usize = 4 * BLOCKS;
/// The activity's totals, then the neighbourhoods'.
pub(in crate::engine) const INPUTS: usize = 8 * (BLOCKS + 1);
pub(in crate::engine) const HIDDEN: usize = 32;
/// The policy's weight for each input, then the score, then nothing up to a multiple of eight.
pub(in crate::engine) const OUTPUTS: usize = INPUTS + 8;
/// The totals are divided by this, and a neighbourhood's sum by `NEIGHBOURHOOD_SCALE`.
pub(in crate::engine) const TOTAL_SCALE: i32 = 8;
pub(in crate::engine) const NEIGHBOURHOOD_SCALE: i32 = 4;

/// Cells this many rows or columns from a recent move are all equally far.
const FAR: usize = 5;
pub(in crate::engine) const DISTANCES: usize = FAR * (FAR + 1) / 2 + 1;

/// Each player's shape, and the two together.
const SHAPE_FEATURES: usize = 2 * SHAPES + SHAPES * SHAPES;
/// One player's two halves, in either order.
const HALF_FEATURES: usize = 31 * 32 / 2;

// The rows come first. Then a bias for each of a player's four neighbourhood sums, and four spare.
pub(in crate::engine) const NEIGHBOURHOOD_BIAS: usize = ROW * 2 * (SHAPE_FEATURES + HALF_FEATURES);
// A layer has each input's weights in turn, and then its biases.
pub(in crate::engine) const HIDDEN_LAYER: usize = NEIGHBOURHOOD_BIAS + 8;
pub(in crate::engine) const OUTPUT_LAYER: usize = HIDDEN_LAYER + (INPUTS + 1) * HIDDEN;
// What the policy adds for each distance from the last move, and from the move before.
pub(in crate::engine) const CLOSENESS: usize = OUTPUT_LAYER + (HIDDEN + 1) * OUTPUTS;
pub(in crate::engine) const WEIGHTS: usize = CLOSENESS + 2 * DISTANCES;

fn unordered(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// The rows for a pattern as `player` sees it. Where there are no halves, shapes must tell all, and
/// so have other rows.
pub(in crate::engine) fn features(pattern: &Pattern, player: usize) -> impl Iterator<Item = usize> {
    let [own, other] = [player, 1 - player].map(|player| usize::from(pattern.shapes[player]));
    let first = if pattern.halves.is_some() { 0 } else { SHAPE_FEATURES };
    let shapes = [own, SHAPES + other, (2 + own) * SHAPES + other].map(|feature| first + feature);
    let half = |side: usize, [a, b]: [u8; 2]| {
        2 * SHAPE_FEATURES + side * HALF_FEATURES + unordered(usize::from(a) - 1, usize::from(b) - 1)
    };
    let halves = pattern.halves.map(|halves| [half(0, halves[player]), half(1, halves[1 - player])]);
    shapes.into_iter().chain(halves.into_iter().flatten())
}

/// For one of a cell's numbers, which player sees it, and its place in a row.
pub(in crate::engine) fn lane_source(lane: usize) -> (usize, usize) {
    (lane / 4 % 2, lane / 8 * 4 + lane % 4)
}

pub(in crate::engine) fn distance(from: Move, to: Move) -> usize {
    let gap = usize::from(from.abs_diff(to));
    let rows = (gap + STRIDE / 2) / STRIDE;
    let columns = gap.abs_diff(rows * STRIDE);
    if rows.max(columns) < FAR { unordered(rows, columns) } else { DISTANCES - 1 }
}
