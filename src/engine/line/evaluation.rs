//! What self-play has taught the line engine: a network that scores positions, and a policy that
//! ranks moves. Both see a cell as the six pairs that its four shapes make.

use super::board::{Board, Change};
use super::cells::{SLOTS, STRIDE};
use super::shapes::{Cross, SHAPES, Shape, arms};
use crate::engine::network::{Lanes, Layout, Output, decode};
use crate::rules::Move;

pub(in crate::engine) const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// A player's own pairs and a row for having the move; then the same for the other player.
/// Pairs count by how they differ from the empty board's, so that any size of board looks alike.
pub(in crate::engine) const LAYOUT: Layout =
    Layout { rows: 2 * (PAIRS + 1), width: 16, extra_bits: 2, output_unit: 16 };
const BLOCKS: usize = LAYOUT.width / 8;

/// Cells this many rows or columns from a recent move are all equally far.
const FAR: usize = 5;
/// The policy file has the mover's pairs, the opponent's pairs, and then this many weights for
/// the distance from the last move and as many for the move before.
pub(in crate::engine) const DISTANCES: usize = FAR * (FAR + 1) / 2 + 1;
/// A policy weight that makes a move e times as likely.
pub(in crate::engine) const POLICY_UNIT: i32 = 64;

fn unordered(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

pub(in crate::engine) fn pairs(shapes: [Shape; 4]) -> [usize; 6] {
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| unordered(shapes[a].into(), shapes[b].into()))
}

pub(in crate::engine) fn distance(from: Move, to: Move) -> usize {
    let gap = usize::from(from.abs_diff(to));
    let rows = (gap + STRIDE / 2) / STRIDE;
    let columns = gap.abs_diff(rows * STRIDE);
    if rows.max(columns) < FAR { unordered(rows, columns) } else { DISTANCES - 1 }
}

/// What one cross adds for its owner, and for the other player.
#[derive(Clone, Copy)]
pub(super) struct Sums([Lanes<BLOCKS>; 2]);

pub(in crate::engine) struct Evaluation {
    /// Each cross's place in `rows` and `ranks`, which it shares with its rearrangements.
    kinds: Vec<u16>,
    rows: Vec<Sums>,
    ranks: Vec<[i16; 2]>,
    /// By the difference between two cells' numbers.
    closeness: Vec<[i16; 2]>,
    turn: Sums,
    output: Output<BLOCKS>,
}

impl Evaluation {
    pub fn shipped() -> Self {
        Self::new(&decode(include_bytes!("weights.bin")), &decode(include_bytes!("policy.bin")))
    }

    pub fn new(weights: &[i16], policy: &[i16]) -> Self {
        let row = |row| Sums([0, PAIRS + 1].map(|side| Lanes::from_fn(|lane| LAYOUT.row(weights, side + row)[lane])));
        let pair_rows: Vec<_> = (0..PAIRS).map(row).collect();
        let (mut kinds, mut rows, mut ranks) = (Vec::with_capacity(1 << 16), Vec::new(), Vec::new());
        for cross in 0..=Cross::MAX {
            let shapes = arms(cross);
            // Swapping two shapes that are out of order gives a lower cross of the same kind.
            if let Some(arm) = (0..3).find(|&arm| shapes[arm] < shapes[arm + 1]) {
                let swap = Cross::from(shapes[arm] ^ shapes[arm + 1]) * 0x11;
                kinds.push(kinds[usize::from(cross ^ swap << (4 * arm))]);
                continue;
            }
            let pairs = pairs(shapes);
            kinds.push(rows.len() as u16);
            rows.push(pairs.iter().fold(Sums::ZERO, |sums, &pair| sums.plus(&pair_rows[pair])));
            ranks.push([0, PAIRS].map(|side| pairs.iter().map(|pair| policy[side + pair]).sum()));
        }
        let closeness = |gap| [0, DISTANCES].map(|which| policy[2 * PAIRS + which + distance(0, gap)]);
        let closeness = (0..=2 * SLOTS as Move).map(closeness).collect();
        Self { kinds, rows, ranks, closeness, turn: row(PAIRS), output: LAYOUT.output(weights) }
    }

    #[inline(always)]
    fn kind(&self, cross: Cross) -> usize {
        self.kinds[usize::from(cross)].into()
    }

    #[inline(always)]
    fn row(&self, cross: u32) -> &Sums {
        &self.rows[self.kind(cross as Cross)]
    }

    /// Takes X's and O's sums from after `played` moves to the present.
    pub(super) fn catch_up(&self, &[mut x, mut o]: &[Sums; 2], board: &Board, played: usize) -> [Sums; 2] {
        for &Change { old, new, .. } in board.changes_since(played) {
            x = x.plus(self.row(new)).minus(self.row(old));
            o = o.plus(self.row(new >> 16)).minus(self.row(old >> 16));
        }
        [x, o]
    }

    #[inline]
    pub(super) fn estimate(&self, sums: &[Sums; 2], mover: usize) -> i32 {
        let (Sums(own), Sums(other)) = (sums[mover].plus(&self.turn), &sums[1 - mover]);
        LAYOUT.estimate(&self.output, [own[0].plus(&other[1]), own[1].plus(&other[0])])
    }

    /// The logarithm of how likely a move is to be best, give or take a constant.
    #[inline(always)]
    pub fn rank(&self, board: &Board, slot: Move) -> i32 {
        self.rank_for(board, slot, 0) + self.rank_for(board, slot, 1)
    }

    /// Side 0 is the mover's shapes and the last move; side 1 the opponent's, and the move before.
    #[inline(always)]
    fn rank_for(&self, board: &Board, slot: Move, side: usize) -> i32 {
        let shapes = self.ranks[self.kind(board.cross(slot, board.mover() ^ side))][side];
        i32::from(shapes) + i32::from(self.closeness[usize::from(slot.abs_diff(board.state.recent[side]))][side])
    }
}

impl Sums {
    pub const ZERO: Self = Self([Lanes::ZERO; 2]);

    #[inline(always)]
    fn plus(self, Self(other): &Self) -> Self {
        Self([self.0[0].plus(&other[0]), self.0[1].plus(&other[1])])
    }

    #[inline(always)]
    fn minus(self, Self(other): &Self) -> Self {
        Self([self.0[0].minus(&other[0]), self.0[1].minus(&other[1])])
    }
}
