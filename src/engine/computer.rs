//! The engine as programs see it: questions about a `Game`.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::pin::pin;

use super::budget::{Budget, Clock, Meter, finish, step};
use super::matched::Strength;
use super::network::{Kind, Network, NetworkError};
use super::searcher::{Finding, Searcher};
use super::situation::Situation;
use super::variations::Variation;
use super::verdict::{Analysis, Verdict};
use crate::play::{Game, Level};
use crate::rules::{Cell, LineGame, Player, Position, Start, Variant};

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
        let mut engine = Self::without_networks(clock);
        for kind in Kind::ALL {
            engine.load_network(kind.built_in()).expect("the built-in networks are whole");
        }
        engine
    }

    /// For the page, which fetches a network when a game needs it.
    pub(crate) fn without_networks(clock: Clock) -> Self {
        Self { searcher: Searcher::new(), clock }
    }

    /// Uses a network's file in place of the built-in one for the same game. After an error, nothing has changed.
    pub fn load_network(&mut self, file: &[u8]) -> Result<(), NetworkError> {
        self.searcher.load(Network::read(file)?);
        Ok(())
    }

    /// Keeps the search table within this many bytes: 64 KiB to 32 MiB, and the latter by default.
    /// The engine's other tables take about 2 MiB, and Vanishing's solution 5 MiB more.
    #[must_use]
    pub fn with_table_bytes(mut self, bytes: usize) -> Self {
        self.searcher.limit_table(bytes);
        self
    }

    /// The best move and how the side to move stands. `None` if the game is over.
    ///
    /// In Vanishing this and [`lines`](Self::lines) judge the position itself. Hints, values and the levels also
    /// know which positions have come before.
    pub fn analyze(&mut self, game: &Game, budget: Budget) -> Option<Analysis> {
        let (mut meter, position) = (self.meter(budget), &game.position().without_past());
        let situation = Situation { position, ..Situation::unfinished(game)? };
        let Finding { best, verdict, .. } = finish(self.searcher.analyze(situation, &[], &mut meter));
        Some(Analysis { best, verdict, nodes: meter.nodes })
    }

    /// The best `count` moves, best first, each with the play that should follow. None if the game is over.
    ///
    /// `watch` hears the variations so far every 20 ms, or every 8,192 nodes of a node budget, and can
    /// stop the search there. Another call for the same position goes on from where this one stopped.
    pub fn lines(
        &mut self,
        game: &Game,
        count: usize,
        budget: Budget,
        mut watch: impl FnMut(&[Variation]) -> ControlFlow<()>,
    ) -> Vec<Variation> {
        let (mut meter, latest) = (self.watched_meter(budget), RefCell::default());
        if let Some(situation) = Situation::unfinished(game) {
            let situation = Situation { position: &game.position().without_past(), ..situation };
            let mut work =
                pin!(self.searcher.variations(situation, count, &mut meter, |found| drop(latest.replace(found))));
            while step(work.as_mut()).is_pending()
                && (latest.borrow().is_empty() || watch(&latest.borrow()).is_continue())
            {}
        }
        latest.take()
    }

    /// The move that an opponent of this level plays. The seed decides between equal moves, and
    /// when to make a mistake; one seed may serve a whole game. `None` if the game is over.
    pub fn choose(&mut self, game: &Game, level: Level, budget: Budget, seed: u64) -> Option<Cell> {
        Some(finish(self.searcher.choose(Situation::unfinished(game)?, level, seed, &mut self.meter(budget))))
    }

    /// The same for Matched, at the strength that a player's results have led to.
    pub fn choose_matched(&mut self, game: &Game, strength: Strength, budget: Budget, seed: u64) -> Option<Cell> {
        let mut meter = self.meter(budget);
        Some(finish(self.searcher.choose_matched(Situation::unfinished(game)?, strength, seed, &mut meter)))
    }

    /// A few random opening moves that the engine finds even, as a start. `None` in a game that has no fair start:
    /// any but five in a row, Drop four and Cube.
    pub fn fair_start(&mut self, variant: Variant, seed: u64) -> Option<Start> {
        finish(self.searcher.fair_start(variant, seed, &mut Meter::nodes(u64::MAX)))
    }

    /// Each legal move, and how the side to move stands if it plays there. They share the budget.
    pub fn values(&mut self, game: &Game, budget: Budget) -> Vec<(Cell, Verdict)> {
        finish(self.find_values(game, &mut self.meter(budget)))
    }

    pub(crate) async fn find_values(&mut self, game: &Game, meter: &mut Meter) -> Vec<(Cell, Verdict)> {
        let Some(situation) = Situation::unfinished(game) else { return Vec::new() };
        self.searcher.verdicts(situation, meter).await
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
        Some(finish(self.searcher.analyze(Situation { position: &position, moves: &moves }, &[], &mut meter)).best)
    }

    pub(crate) fn meter(&self, budget: Budget) -> Meter {
        Meter::new(budget, self.clock)
    }

    pub(crate) fn watched_meter(&self, budget: Budget) -> Meter {
        Meter::watched(budget, self.clock)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
