//! A game clock. Times are milliseconds, and are passed in.

use serde::{Deserialize, Serialize};

use super::limits::{DAY, MOST_DAYS_A_MOVE, MOST_INCREMENT, MOST_MINUTES};
use crate::notation::Message;
use crate::protocol::live::TimeControl;
use crate::rules::Player;

/// A page says how long its player thought, and the rest of a turn is lag. Since a page may lie, only so much
/// is forgiven at once, and that allowance comes back slowly.
const MOST_LAG: u64 = 2_000;
const LAG_A_MOVE: u64 = 500;
/// No clock runs until this many moves are played, so that nobody loses a game that they have not seen begin.
const FREE_MOVES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    start: u64,
    /// With none, every move has all of `start`.
    increment: Option<u64>,
    /// X's, then O's, when this turn began.
    left: [u64; 2],
    allowance: [u64; 2],
    /// When this turn began, if the clock is running.
    since: Option<u64>,
    /// What the mover had as each timed move's turn began, for a takeback to give back. Schema 1 did not keep it.
    #[serde(default)]
    history: Vec<u64>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Result<Self, Message> {
        let (start, increment) = match control {
            TimeControl::Minutes { minutes: minutes @ 1..=MOST_MINUTES, increment: seconds @ 0..=MOST_INCREMENT } => {
                (u64::from(minutes) * 60_000, Some(u64::from(seconds) * 1000))
            }
            TimeControl::Days { days: days @ 1..=MOST_DAYS_A_MOVE } => (u64::from(days) * DAY, None),
            _ => {
                let limits = [("minutes", MOST_MINUTES), ("increment", MOST_INCREMENT), ("days", MOST_DAYS_A_MOVE)];
                let with = |refusal: Message, (name, most): (_, u16)| refusal.with(name, usize::from(most));
                return Err(limits.into_iter().fold(Message::new("live.badClock"), with));
            }
        };
        Ok(Self::unstarted(start, increment))
    }

    fn unstarted(start: u64, increment: Option<u64>) -> Self {
        Self { start, increment, left: [start; 2], allowance: [MOST_LAG; 2], since: None, history: Vec::new() }
    }

    pub fn reset(&mut self) {
        *self = Self::unstarted(self.start, self.increment);
    }

    pub fn control(&self) -> TimeControl {
        match self.increment {
            Some(ms) => TimeControl::Minutes { minutes: (self.start / 60_000) as u16, increment: (ms / 1000) as u16 },
            None => TimeControl::Days { days: (self.start / DAY) as u16 },
        }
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

    /// When a move that was made in time can no longer be on its way.
    pub fn deadline(&self, turn: Player) -> Option<u64> {
        Some(self.since? + self.left[turn as usize] + self.allowance[turn as usize])
    }

    /// Whether a move came in time. If so, the other player's turn begins. `played` counts this move too.
    pub fn press(&mut self, turn: Player, thought: u64, played: usize, now: u64) -> bool {
        if self.is_running() {
            let (elapsed, at) = (self.elapsed(now), turn as usize);
            let lag = elapsed.saturating_sub(thought).min(self.allowance[at]);
            let Some(left) = self.left[at].checked_sub(elapsed - lag) else { return false };
            self.history.push(self.left[at]);
            self.left[at] = self.increment.map_or(self.start, |increment| left + increment);
            self.allowance[at] = (self.allowance[at] - lag + LAG_A_MOVE).min(MOST_LAG);
        }
        self.since = (played >= FREE_MOVES).then_some(now);
        true
    }

    /// Goes back to how it stood when `played` moves had been made. `movers` made the rest, the latest first.
    pub fn take_back(&mut self, movers: impl Iterator<Item = Player>, played: usize, now: u64) {
        for mover in movers {
            self.left[mover as usize] = self.history.pop().unwrap_or(self.left[mover as usize]);
        }
        if played < FREE_MOVES { self.reset() } else { self.since = Some(now) }
    }

    pub fn stop(&mut self, turn: Player, now: u64) {
        self.left[turn as usize] = self.left(turn, turn, now);
        self.since = None;
    }
}
