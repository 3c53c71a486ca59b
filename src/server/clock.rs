//! A game clock with an increment. Times are milliseconds, and are passed in.

use serde::{Deserialize, Serialize};

use crate::rules::Player;

/// A page says how long its player thought, and the rest of a turn is lag. Since a page may lie, only so much
/// is forgiven at once, and that allowance comes back slowly.
const MOST_LAG: u64 = 2_000;
const LAG_A_MOVE: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub start: u64,
    pub increment: u64,
    /// X's, then O's, when this turn began.
    left: [u64; 2],
    allowance: [u64; 2],
    /// When this turn began, if the clock is running.
    since: Option<u64>,
}

impl Clock {
    pub fn new(start: u64, increment: u64) -> Self {
        Self { start, increment, left: [start; 2], allowance: [MOST_LAG; 2], since: None }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.start, self.increment);
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    fn elapsed(&self, now: u64) -> u64 {
        self.since.map_or(0, |since| now.saturating_sub(since))
    }

    pub fn left(&self, player: Player, turn: Player, now: u64) -> u64 {
        self.left[player as usize].saturating_sub(if player == turn { self.elapsed(now) } else { 0 })
    }

    /// Not until a move that was made in time can no longer be on its way.
    pub fn has_run_out(&self, turn: Player, now: u64) -> bool {
        self.elapsed(now) >= self.left[turn as usize] + self.allowance[turn as usize]
    }

    /// Whether a move came in time. If so, the other player's turn begins; the first move costs and earns nothing.
    pub fn press(&mut self, turn: Player, thought: u64, now: u64) -> bool {
        if self.is_running() {
            let (elapsed, at) = (self.elapsed(now), turn as usize);
            let lag = elapsed.saturating_sub(thought).min(self.allowance[at]);
            let Some(left) = self.left[at].checked_sub(elapsed - lag) else { return false };
            self.left[at] = left + self.increment;
            self.allowance[at] = (self.allowance[at] - lag + LAG_A_MOVE).min(MOST_LAG);
        }
        self.start(now);
        true
    }

    pub fn start(&mut self, now: u64) {
        self.since = Some(now);
    }

    pub fn stop(&mut self, turn: Player, now: u64) {
        self.left[turn as usize] = self.left(turn, turn, now);
        self.since = None;
    }
}
