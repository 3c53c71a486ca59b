//! A game of self-play: what it teaches, and how it is written down.

use std::fmt;

use crate::engine::score::SCALE;
use crate::engine::table::mix;
use crate::rules::Cell;

pub(super) struct Turn {
    pub played: Cell,
    /// The search's move and score; none in the opening.
    pub searched: Option<(Cell, i32)>,
}

pub(super) struct Played(pub Vec<Turn>);

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Played {
    pub fn opening_hash(&self) -> usize {
        let opening = self.0.iter().take_while(|turn| turn.searched.is_none());
        opening.fold(0, |hash, turn| mix(hash + number(turn.played) as u64 + 1) >> 1) as usize
    }

    /// For each turn that was searched, the points that its mover should expect, from 0 to 1. `hindsight`
    /// is how much of that comes from later in the game, and not from the turn's own search.
    pub fn targets(&self, hindsight: f32) -> Vec<Option<f32>> {
        let mut later: Option<f32> = None;
        let backwards = self.0.iter().rev().map(|turn| {
            let (best, score) = turn.searched?;
            let own = logistic(score as f32 / SCALE as f32);
            let outcome = later.filter(|_| best == turn.played).map_or(own, |later| 1.0 - later);
            later = Some(own + hindsight * (outcome - own));
            later
        });
        let mut targets: Vec<_> = backwards.collect();
        targets.reverse();
        targets
    }

    pub fn parse(line: &str) -> Option<Self> {
        let cell = |number: i32| Cell::new(number as usize / 100, number as usize % 100);
        let turn = |word: &str| match word.split(':').map(|part| part.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
            [played] => Some(Turn { played: cell(played)?, searched: None }),
            [played, best, score] => Some(Turn { played: cell(played)?, searched: Some((cell(best)?, score)) }),
            _ => None,
        };
        line.split_whitespace().map(turn).collect::<Option<_>>().map(Self)
    }
}

fn number(cell: Cell) -> usize {
    100 * cell.row() + cell.column()
}

/// Each turn as `played:best:score`, with the cells as numbers.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |turn: &Turn| match turn.searched {
            Some((best, score)) => format!("{}:{}:{score}", number(turn.played), number(best)),
            None => number(turn.played).to_string(),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}
