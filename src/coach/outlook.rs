//! How a player stands, in words. An estimate is never worded like a proof.

use crate::engine::{Value, Verdict};
use crate::notation::Message;
use crate::rules::{Cell, Player};

/// How far from half of the points a player seems a little ahead, and well ahead.
const AHEAD: u32 = 10;
const WELL_AHEAD: u32 = 30;

/// One way to say each outlook, as ids in the catalogue.
pub(crate) struct Wording {
    tie: &'static str,
    even: &'static str,
    won: &'static str,
    win_in: &'static str,
    win: &'static str,
    ahead: &'static str,
    well_ahead: &'static str,
}

macro_rules! wording {
    ($prefix:literal) => {
        Wording {
            tie: concat!($prefix, ".tie"),
            even: concat!($prefix, ".even"),
            won: concat!($prefix, ".won"),
            win_in: concat!($prefix, ".winIn"),
            win: concat!($prefix, ".win"),
            ahead: concat!($prefix, ".ahead"),
            well_ahead: concat!($prefix, ".wellAhead"),
        }
    };
}

impl Wording {
    /// What a move that was played led to.
    pub const AFTER: Self = wording!("after");

    /// A hint's headline.
    pub fn advice(verdict: Verdict, mover: Player) -> Self {
        if leader(verdict, mover) == Some(mover.opponent()) { wording!("tryBehind") } else { wording!("try") }
    }

    /// How `mover` stands with a move on `cell`.
    pub fn say(&self, cell: Cell, verdict: Verdict, mover: Player) -> Message {
        let id = match (verdict.value, verdict.moves()) {
            (Some(Value::Draw), _) => self.tie,
            (Some(_), Some(0)) => self.won,
            (Some(_), Some(_)) => self.win_in,
            (Some(_), None) => self.win,
            (None, _) => match verdict.percent.abs_diff(50) {
                0..AHEAD => self.even,
                AHEAD..WELL_AHEAD => self.ahead,
                WELL_AHEAD.. => self.well_ahead,
            },
        };
        let message = Message::new(id).with("cell", cell).with("leader", leader(verdict, mover).unwrap_or(mover));
        message.with("count", verdict.moves().unwrap_or_default() as usize)
    }
}

/// Who is ahead, if either is, by a verdict for `player`.
pub(crate) fn leader(verdict: Verdict, player: Player) -> Option<Player> {
    (verdict.percent.abs_diff(50) >= AHEAD).then(|| if verdict.percent > 50 { player } else { player.opponent() })
}
