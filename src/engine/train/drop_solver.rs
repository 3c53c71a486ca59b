//! Drop four's solver alone, with no book and no choice of move, for `cargo xtask solve`.

use crate::engine::budget::{Meter, finish};
use crate::engine::drop::board::{Board, CELLS};
use crate::engine::drop::solver;
use crate::engine::table::Table;
use crate::play::Game;
use crate::rules::Position;

/// The solver and its table.
pub struct DropSolver(Table);

impl DropSolver {
    /// Its table is already in memory, so that the first search does not pay for that.
    #[expect(clippy::new_without_default, reason = "it takes 32 MiB")]
    pub fn new() -> Self {
        let mut solver = Self(Table::new(Table::MOST_BYTES));
        solver.clear();
        solver
    }

    /// Forgets every position.
    pub fn clear(&mut self) {
        self.0.resize(solver::TABLE_BITS).slots().fill([0; 2]);
    }

    /// The exact score of an unfinished game, as Pons counts it, and the nodes that it took. `None` for another game.
    pub fn score(&mut self, game: &Game) -> Option<(i32, u64)> {
        let Position::Drop(game) = game.position() else { return None };
        let (board, mut meter) = (Board::of(game), Meter::nodes(u64::MAX));
        let window = (-(CELLS - board.marks) / 2, solver::win_now(&board));
        Some((finish(solver::score(&board, window, &mut self.0, &mut meter))?, meter.nodes))
    }
}
