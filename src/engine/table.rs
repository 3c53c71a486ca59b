//! The transposition table. Every search shares it, and salts its keys to keep to its own entries.

use super::score::{Found, Progress, is_proved};
use crate::rules::Move;

/// Scrambles the bits of a number, one to one. This is the finaliser of SplitMix64.
pub(crate) const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

const BOOKMARKS: usize = 1024;

pub(super) struct Table {
    /// Pairs of a key and its data.
    slots: Vec<[u64; 2]>,
    mask: usize,
    most_slots: usize,
    /// Where the searches of recent roots stopped. They are kept apart so that no deep entry pushes them out.
    bookmarks: Vec<Option<(u64, Progress)>>,
}

/// A position to search, less the moves that are known already.
#[derive(Clone, Copy)]
pub(super) struct Root<'a> {
    pub key: u64,
    pub skipped: &'a [Move],
}

impl Table {
    pub const MOST_BYTES: usize = 32 << 20;

    pub fn new(most_bytes: usize) -> Self {
        let most_slots = 1 << (most_bytes.clamp(1 << 16, Self::MOST_BYTES) / 16).ilog2();
        Self { slots: Vec::new(), mask: 0, most_slots, bookmarks: vec![None; BOOKMARKS] }
    }

    pub fn forget(&mut self) {
        *self = Self::new(16 * self.most_slots);
    }

    /// Sets how many slots are in use: a small table is quicker to make, and stays in the cache.
    pub fn resize(&mut self, bits: u32) -> &mut Self {
        let slots = self.most_slots.min(1 << bits);
        if slots > self.slots.len() {
            // Freed first, so that the old and the new never add up.
            self.slots = Vec::new();
            self.slots = vec![[0; 2]; slots];
        }
        self.mask = slots - 1;
        self
    }

    /// The slots in use, for a search that arranges them in its own way. Its words must hold their whole key.
    pub fn slots(&mut self) -> &mut [[u64; 2]] {
        &mut self.slots[..=self.mask]
    }

    /// Runs `search` from where it last stopped on this root, or else from `first_guess`.
    pub fn resume(
        &mut self,
        root: Root,
        first_guess: Found,
        search: impl FnOnce(&mut Self, Progress) -> Progress,
    ) -> Progress {
        let key = root.skipped.iter().fold(root.key, |key, &mv| key ^ mix(!u64::from(mv)));
        let index = key as usize % BOOKMARKS;
        let bookmark = self.bookmarks[index].filter(|bookmark| bookmark.0 == key).map(|bookmark| bookmark.1);
        let progress = search(self, bookmark.unwrap_or(Progress { found: first_guess, depth: 0 }));
        self.bookmarks[index] = Some((key, progress));
        progress
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        let [stored, data] = self.slots[key as usize & self.mask];
        (stored ^ data == key).then_some(data)
    }

    /// The key is stored mixed with the data. A search that uses `slots` may change either word alone, and the entry
    /// then matches no key.
    #[inline]
    pub fn put(&mut self, key: u64, data: u64) {
        self.slots[key as usize & self.mask] = [key ^ data, data];
    }

    #[inline]
    pub fn entry(&self, key: u64, ply: usize) -> Option<Entry> {
        let data = self.get(key)?;
        let score = i32::from(data as i16);
        Some(Entry {
            score: if is_proved(score) { score - score.signum() * ply as i32 } else { score },
            best: (data >> 16) as Move,
            depth: i32::from((data >> 32) as i16),
            at_least: data >> 48 & 1 == 1,
            at_most: data >> 49 & 1 == 1,
        })
    }

    /// A proved score is stored as seen from its own position, which may recur at another ply.
    #[inline]
    pub fn put_entry(&mut self, key: u64, ply: usize, entry: Entry) {
        let Entry { score, best, depth, at_least, at_most } = entry;
        let score = if is_proved(score) { score + score.signum() * ply as i32 } else { score };
        let bounds = u64::from(at_least) << 48 | u64::from(at_most) << 49;
        self.put(key, u64::from(score as u16) | u64::from(best) << 16 | u64::from(depth as u16) << 32 | bounds);
    }
}

/// What an alpha-beta search learned of a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub best: Move,
    pub depth: i32,
    /// The true score is `score` or more.
    pub at_least: bool,
    /// The true score is `score` or less.
    pub at_most: bool,
}

impl Entry {
    pub fn new(score: i32, best: Move, depth: i32, (alpha, beta): (i32, i32)) -> Self {
        Self { score, best, depth, at_least: score > alpha, at_most: score < beta }
    }

    /// Whether the score can stand for a search to this depth with this window.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let proof = is_proved(self.score) && if self.score > 0 { self.at_least } else { self.at_most };
        (proof || self.depth >= depth) && (self.at_least && self.score >= beta || self.at_most && self.score <= alpha)
    }

    /// The better guess of a static estimate and this bound.
    pub fn refine(&self, estimate: i32) -> i32 {
        let applies = if self.score > estimate { self.at_least } else { self.at_most };
        if applies && !is_proved(self.score) { self.score } else { estimate }
    }
}
