//! The results of pairs of games, each pair from one opening with the colours swapped.

use std::fmt;

use tictactoe::{Player, Status};

#[derive(Default)]
pub struct Tally {
    /// Each game's half points: 0, 1 or 2.
    games: Vec<u8>,
}

impl Tally {
    pub fn add(&mut self, status: Status, side: Player) {
        self.games.push(match status {
            Status::Won(winner) => 2 * u8::from(winner == side),
            _ => 1,
        });
    }
}

/// The interval is the normal 95% one over pairs, since the games of a pair are not independent.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2].map(|points| self.games.iter().filter(|&&game| game == points).count());
        let pairs: Vec<f64> = self.games.chunks_exact(2).map(|pair| 25.0 * f64::from(pair[0] + pair[1])).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        write!(f, "{wins} won, {draws} drawn, {losses} lost: {mean:.1}% ± {:.1}", 1.96 * (variance / count).sqrt())
    }
}
