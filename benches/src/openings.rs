//! Varied, balanced openings from a seed.

use fastrand::Rng;
use tictactoe::{Budget, Cell, Engine, Game, Variant};

/// An opening is balanced if a search this long gives each side at least this much.
const JUDGE: Budget = Budget::Nodes(100_000);
const LEAST_PERCENT: u32 = 40;

pub fn balanced(variant: Variant, rng: &mut Rng) -> Game {
    let mut engine = Engine::new();
    let mut within = |game: &Game, budget, least| {
        engine.analyze(game, budget).is_some_and(|found| (least..=100 - least).contains(&found.verdict.percent))
    };
    loop {
        let game = random(variant, rng);
        if within(&game, Budget::Nodes(3000), LEAST_PERCENT - 5) && within(&game, JUDGE, LEAST_PERCENT) {
            return game;
        }
    }
}

/// Three to six moves; in a line game, all within three cells of one point.
fn random(variant: Variant, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant);
    let (row, column) = (rng.usize(..variant.rows()), rng.usize(..variant.columns()));
    let is_near = |cell: &Cell| cell.row().abs_diff(row).max(cell.column().abs_diff(column)) <= 3;
    for _ in 0..rng.u32(3..=6) {
        let mut cells = game.legal_moves();
        cells.retain(|cell| variant == Variant::ULTIMATE || is_near(cell));
        if let Some(cell) = rng.choice(cells) {
            game.play_cell(cell).expect("the move is legal");
        }
    }
    game
}
