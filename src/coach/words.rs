//! Phrases that the coach's sentences share.

use crate::engine::{Value, Verdict};
use crate::rules::{Cell, Player};

/// A sentence names at most this many cells.
const MOST_NAMED: usize = 4;

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "A1", "A1 and B2", "A1, B2 and C3"; `last` is the word before the last one.
pub(super) fn listed(cells: &[Cell], last: &str) -> String {
    let mut names: Vec<String> = cells.iter().take(MOST_NAMED).map(Cell::to_string).collect();
    if cells.len() > MOST_NAMED {
        names.push(format!("{} more", cells.len() - MOST_NAMED));
    }
    let mut text = String::new();
    for (index, name) in names.iter().enumerate() {
        text += &match index {
            0 => name.clone(),
            _ if index + 1 < names.len() => format!(", {name}"),
            _ => format!(" {last} {name}"),
        };
    }
    text
}

/// How `mover` stands, as a clause. An estimate is never worded like a proof.
pub(super) fn outlook(verdict: Verdict, mover: Player) -> String {
    let ahead = if verdict.percent > 50 { mover } else { mover.opponent() };
    match (verdict.value, verdict.moves()) {
        (Some(Value::Draw), _) => "best play ends in a tie".into(),
        (Some(_), Some(0)) => format!("{ahead} wins"),
        (Some(_), Some(moves)) => format!("{ahead} can win in {}", counted(moves as usize, "move")),
        (Some(_), None) => format!("{ahead} can force a win"),
        (None, _) => match verdict.percent.abs_diff(50) {
            0..10 => "the game looks even".into(),
            10..30 => format!("{ahead} seems a little ahead"),
            _ => format!("{ahead} seems well ahead"),
        },
    }
}
