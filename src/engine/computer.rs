//! The engine as programs see it: questions about a `Game`.

use fastrand::Rng;

use super::budget::{Budget, Clock, Meter};
use super::searcher::{Searcher, Situation};
use super::verdict::{Analysis, Verdict};
use crate::play::{Game, Level};
use crate::rules::{Cell, LineGame, Player, Position, Variant};

/// The computer opponent and the coach. It keeps what it has learned, so reuse one.
///
/// A search solves a board of up to 16 cells outright, whatever the budget.
pub struct Engine {
    pub(crate) searcher: Searcher,
    clock: Clock,
}

impl Engine {
    /// An engine that uses the system's clock.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new() -> Self {
        use std::sync::LazyLock;
        use std::time::Instant;

        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::with_clock(|| START.elapsed().as_secs_f64() * 1000.0)
    }

    /// An engine for a platform that has no system clock, such as WebAssembly.
    /// The clock gives milliseconds since any fixed moment.
    pub fn with_clock(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(usize::MAX), clock }
    }

    /// Keeps the search table within this many bytes: 64 KiB to 32 MiB, and the latter by default.
    /// The engine's other tables take about 1 MiB.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { searcher: Searcher::new(bytes), ..self }
    }

    /// The best move and how the side to move stands. `None` if the game is over.
    pub fn analyze(&mut self, game: &Game, budget: Budget) -> Option<Analysis> {
        let mut meter = self.meter(budget);
        let (best, verdict) = self.searcher.analyze(Situation::unfinished(game)?, &mut meter);
        Some(Analysis { best, verdict, nodes: meter.nodes })
    }

    /// The move that an opponent of this level plays. The seed decides between equal moves, and
    /// when to make a mistake; one seed may serve a whole game. `None` if the game is over.
    pub fn choose(&mut self, game: &Game, level: Level, budget: Budget, seed: u64) -> Option<Cell> {
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
        Some(self.searcher.choose(Situation::unfinished(game)?, level, &mut self.meter(budget), &mut rng))
    }

    /// Each legal move, and how the side to move stands if it plays there. They share the budget.
    pub fn values(&mut self, game: &Game, budget: Budget) -> Vec<(Cell, Verdict)> {
        let mut meter = self.meter(budget);
        Situation::unfinished(game).map(|situation| self.searcher.verdicts(situation, &mut meter)).unwrap_or_default()
    }

    /// The best move for the owner of `own`, however many stones each side has. For `tictactoe gomocup` alone,
    /// which has checked the cells; not a stable interface.
    #[doc(hidden)]
    pub fn move_among(&mut self, variant: Variant, own: &[Cell], other: &[Cell], budget: Budget) -> Option<Cell> {
        let Position::Line(empty) = Position::new(variant) else { return None };
        let turn = if own.len() < other.len() { Player::O } else { Player::X };
        // In turn, so that each side's last stone counts as its last move.
        let back = |stones: &[Cell], index: usize, player| Some((*stones.iter().nth_back(index)?, player));
        let pairs = (0..own.len().max(other.len()))
            .rev()
            .map(|index| [back(own, index, turn), back(other, index, turn.opponent())]);
        let marks: Vec<_> = pairs.flatten().flatten().collect();
        let position = Position::Line(LineGame::set_up(empty.rules, &marks, turn)?);
        let moves: Vec<_> = marks.iter().map(|&(cell, _)| cell).collect();
        let mut meter = self.meter(budget);
        Some(self.searcher.analyze(Situation { position: &position, moves: &moves }, &mut meter).0)
    }

    pub(crate) fn meter(&self, budget: Budget) -> Meter {
        Meter::new(budget, self.clock)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
