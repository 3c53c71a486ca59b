//! Exact search of Drop four: alpha-beta with a null window.
//!
//! A score is for the side to move, and is as in Pons's benchmark. It is 0 for a tie. A win scores 1 with the last
//! mark that the winner has room for, and one more for each mark sooner; a loss is the same, negated.

use super::board::{Board, CELLS, COLUMNS, has_several};
use super::ordering::{Ordered, rank};
use super::pairing;
use crate::engine::budget::Meter;
use crate::engine::table::Table;
use crate::rules::bits;

pub(in crate::engine) const TABLE_BITS: u32 = 21;
/// From this many marks a position is solved in less time than a read from main memory takes. Such positions keep
/// to the first slots of the table, which stay in the processor's cache.
const LATE_MARKS: i32 = 24;
const LATE_BITS: u32 = 15;
/// With more marks, the mirror image of a position seldom comes up.
const MIRRORED_MARKS: i32 = 10;
/// A win by pairing comes late, so it is not looked for when a higher score is needed.
const MOST_BY_PAIRING: i32 = 5;

/// The score of a win with the next mark.
pub(in crate::engine) fn win_now(board: &Board) -> i32 {
    (CELLS + 1 - board.marks) / 2
}

/// How many single moves a win or a loss with this score takes.
pub(super) fn plies(board: &Board, score: i32) -> u32 {
    let plies = if score > 0 { 2 * (win_now(board) - score) + 1 } else { 2 * ((CELLS - board.marks) / 2 + score) + 2 };
    plies as u32
}

/// What is known of a position, in one word, so that a slot of the table holds two.
///
/// ```text
/// | key: 49 bits | work: 3 | upper bound: 6 | lower bound: 6 |
/// ```
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const OFFSET: i32 = 32;

    /// `nodes` is what it took to learn this.
    fn new(key: u64, lower: i32, upper: i32, nodes: u64) -> Self {
        let work = u64::from((nodes + 1).ilog2().div_ceil(3).min(7));
        Self(key << 15 | work << 12 | ((upper + Self::OFFSET) as u64) << 6 | (lower + Self::OFFSET) as u64)
    }

    fn key(self) -> u64 {
        self.0 >> 15
    }

    fn work(self) -> u64 {
        self.0 >> 12 & 7
    }

    fn upper(self) -> i32 {
        (self.0 >> 6 & 63) as i32 - Self::OFFSET
    }

    fn lower(self) -> i32 {
        (self.0 & 63) as i32 - Self::OFFSET
    }
}

pub(super) struct Solver<'a> {
    slots: &'a mut [[u64; 2]],
    meter: &'a mut Meter,
}

impl<'a> Solver<'a> {
    pub fn new(table: &'a mut Table, meter: &'a mut Meter) -> Self {
        Self { slots: table.resize(TABLE_BITS).slots(), meter }
    }

    /// If the score is `target` or more, a lower bound that is too. Otherwise, an upper bound below it.
    pub fn bound(&mut self, board: &Board, target: i32) -> Option<i32> {
        if board.winning_moves() != 0 { Some(win_now(board)) } else { self.search(board, target) }
    }

    /// The same, for a mover who cannot win at once.
    fn search(&mut self, board: &Board, target: i32) -> Option<i32> {
        self.meter.tick()?;
        let (safe, empty) = (board.safe_moves(), CELLS - board.marks);
        let (least, most) = (-(empty - 2) / 2, (empty - 1) / 2);
        if safe == 0 {
            return Some(-empty / 2);
        } else if least >= target || empty <= 2 {
            return Some(least);
        } else if most < target {
            return Some(most);
        } else if !has_several(safe) {
            let next = board.after(safe);
            return by_pairing(&next, target).or_else(|| Some(-self.search(&next, 1 - target)?));
        }

        let known = self.entry(board);
        if known.lower() >= target {
            return Some(known.lower());
        } else if known.upper() < target {
            return Some(known.upper());
        }

        // Every move gets a glance before any is searched, since one that settles it may not be the first.
        let (mut nexts, mut order) = ([Board::default(); COLUMNS], Ordered::default());
        for (index, cell) in bits(safe).enumerate() {
            let next = board.after(1 << cell);
            if next.safe_moves() == 0 {
                return Some(most);
            } else if let Some(score) = by_pairing(&next, target) {
                return Some(score);
            }
            order.push(index, rank(board, cell, &next));
            nexts[index] = next;
        }
        if board.marks + 1 < LATE_MARKS {
            let nexts = &nexts[..safe.count_ones() as usize];
            let stored = nexts.iter().fold(least, |best, next| best.max(-self.entry(next).upper()));
            if stored >= target {
                return Some(stored);
            }
        }

        let (nodes_before, mut best) = (self.meter.nodes, -CELLS);
        while best < target
            && let Some(index) = order.next()
        {
            best = best.max(-self.search(&nexts[index], 1 - target)?);
        }
        let (lower, upper) = if best >= target { (best, known.upper()) } else { (known.lower(), best) };
        self.store(board, Entry::new(known.key(), lower, upper, self.meter.nodes - nodes_before));
        Some(best)
    }

    #[inline(always)]
    fn slot(&mut self, board: &Board, key: u64) -> &mut [u64; 2] {
        let hash = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize;
        let mask = if board.marks < LATE_MARKS { usize::MAX } else { (1 << LATE_BITS) - 1 };
        &mut self.slots[hash & mask & (self.slots.len() - 1)]
    }

    #[inline(always)]
    fn entry(&mut self, board: &Board) -> Entry {
        let key = if board.marks < MIRRORED_MARKS { board.canonical_key() } else { board.key() };
        let found = self.slot(board, key).map(Entry).into_iter().find(|entry| entry.key() == key);
        found.unwrap_or(Entry::new(key, -CELLS / 2, CELLS / 2, 0))
    }

    /// The first of a slot's entries is the one that took the most work, and the second is the latest.
    #[inline(always)]
    fn store(&mut self, board: &Board, entry: Entry) {
        let slot = self.slot(board, entry.key());
        let first = Entry(slot[0]);
        if first.key() == entry.key() {
            slot[0] = entry.0;
        } else if entry.work() >= first.work() {
            *slot = [entry.0, first.0];
        } else {
            slot[1] = entry.0;
        }
    }
}

/// A score of `target` or more for the move that led to `next`, if pairing shows one.
#[inline(always)]
fn by_pairing(next: &Board, target: i32) -> Option<i32> {
    if target > MOST_BY_PAIRING { None } else { Some(-pairing::upper_bound(next)?).filter(|&score| score >= target) }
}

/// The exact score, which is known to be from `least` to `most`.
pub(in crate::engine) async fn score(
    board: &Board,
    (mut least, mut most): (i32, i32),
    table: &mut Table,
    meter: &mut Meter,
) -> Option<i32> {
    while least < most {
        // A score far from zero means a short game, which is quick to prove or rule out, so those are asked first.
        let middle = least + (most - least) / 2;
        let target = 1 + if middle <= 0 { middle.min(least / 2) } else { middle.max(most / 2) };
        let target = target.min(most);
        let bound = meter.run(|meter| Solver::new(table, meter).bound(board, target)).await?;
        if bound >= target { least = bound } else { most = bound }
    }
    Some(least)
}
