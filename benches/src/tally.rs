//! The results of pairs of games, each pair from one opening with the colours swapped.

use std::fmt;

use tictactoe::{Player, Sequential, Status};

#[derive(Default)]
pub struct Tally {
    /// Each game's half points: 0, 1 or 2.
    games: Vec<u8>,
    pub pairs: Sequential,
}

impl Tally {
    pub fn add(&mut self, status: Status, side: Player) {
        self.games.push(match status {
            Status::Won(winner) => 2 * u8::from(winner == side),
            _ => 1,
        });
        if let ([.., [first, second]], []) = self.games.as_chunks() {
            self.pairs.add(f64::from(first + second) / 2.0);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2].map(|points| self.games.iter().filter(|&&game| game == points).count());
        write!(f, "{wins} won, {draws} drawn, {losses} lost: {}", self.pairs)
    }
}
