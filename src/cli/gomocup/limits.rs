//! What the referee's `INFO` lines set: time, memory and the rule.

use std::time::Duration;

use tictactoe::Budget;

/// Held back from each move, for the pipes and the scheduler.
const MARGIN_MILLIS: i64 = 10;
/// A match's remaining time is spread over this many moves.
const MOVES_TO_COME: i64 = 20;
/// What the program needs besides its search table.
const BASE_BYTES: i64 = 6 << 20;
const EXACT_FIVE: i64 = 1;

pub struct Limits {
    turn_millis: i64,
    /// `None` if the match has no limit.
    left_millis: Option<i64>,
    /// `timeout_match 0` means no limit, whatever `time_left` then says.
    unlimited_match: bool,
    memory_bytes: Option<i64>,
    rule: i64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { turn_millis: 1000, left_millis: None, unlimited_match: false, memory_bytes: None, rule: 0 }
    }
}

impl Limits {
    /// Unknown keys are ignored, as the protocol asks.
    pub fn set(&mut self, info: &str) -> Result<(), String> {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let key = key.to_ascii_lowercase();
        let number = || value.trim().parse::<i64>().map_err(|_| format!("INFO {key} takes a whole number"));
        match key.as_str() {
            "timeout_turn" => self.turn_millis = number()?,
            "timeout_match" => (self.left_millis, self.unlimited_match) = (Some(number()?), number()? == 0),
            "time_left" => self.left_millis = Some(number()?),
            "max_memory" => self.memory_bytes = Some(number()?).filter(|&bytes| bytes != 0),
            "rule" => self.rule = number()?,
            _ => {}
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), String> {
        if self.rule & !EXACT_FIVE != 0 {
            Err(format!("rule {} is not supported: only 0 (freestyle) and 1 (exactly five) are", self.rule))
        } else if self.memory_bytes.is_some_and(|bytes| bytes < BASE_BYTES) {
            Err(format!("max_memory must be at least {BASE_BYTES}"))
        } else {
            Ok(())
        }
    }

    pub fn exact_five(&self) -> bool {
        self.rule == EXACT_FIVE
    }

    pub fn table_bytes(&self) -> usize {
        self.memory_bytes.map_or(usize::MAX, |bytes| bytes.saturating_sub(BASE_BYTES).max(0) as usize)
    }

    pub fn budget(&self, used: Duration) -> Budget {
        let left = self.left_millis.filter(|_| !self.unlimited_match);
        let allowed = left.map_or(self.turn_millis, |left| self.turn_millis.min(left / MOVES_TO_COME));
        let millis = allowed.saturating_sub(MARGIN_MILLIS + used.as_millis() as i64);
        Budget::Millis(millis.clamp(0, u32::MAX.into()) as u32)
    }

    /// Keeps count for a referee that does not send `time_left`.
    pub fn spend(&mut self, used: Duration) {
        self.left_millis = self.left_millis.map(|left| left.saturating_sub(used.as_millis() as i64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(infos: &[&str]) -> Limits {
        let mut limits = Limits::default();
        infos.iter().for_each(|info| limits.set(info).unwrap());
        limits
    }

    #[test]
    fn a_move_gets_the_turn_less_the_margin_and_the_time_used() {
        let limits = limits(&["timeout_turn 200", "timeout_match 0", "time_left 5"]);
        assert_eq!(limits.budget(Duration::from_millis(30)), Budget::Millis(160));
    }

    #[test]
    fn a_match_limit_is_spread_out_and_runs_down() {
        let mut limits = limits(&["timeout_turn 30000", "timeout_match 10000"]);
        assert_eq!(limits.budget(Duration::ZERO), Budget::Millis(490));
        limits.spend(Duration::from_millis(9_900));
        assert_eq!(limits.budget(Duration::ZERO), Budget::Millis(0));
    }
}
