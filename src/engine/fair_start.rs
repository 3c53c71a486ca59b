//! A few opening moves, drawn at random, after which neither side is ahead.

use fastrand::Rng;

use super::budget::Meter;
use super::drop;
use super::searcher::Searcher;
use super::situation::Situation;
use crate::play::Game;
use crate::rules::{Cell, Kind, Rules, Start, Variant};

const MOVES: usize = 4;
/// Each search in turn, with these nodes, must put X this near to half of the points. The first is quick to say no.
const CHECKS: [(u64, u32); 3] = [(1_000, 15), (10_000, 10), (80_000, 7)];
/// How far the moves of five in a row may be from one point, so that they belong to one fight.
const SPREAD: usize = 3;

impl Searcher {
    /// The same on every machine. `None` if the game has no fair start. `pauses` only says when to pause.
    pub async fn fair_start(&self, variant: Variant, seed: u64, pauses: &mut Meter) -> Option<Start> {
        variant.description().has_fair_start.then_some(())?;
        let rng = &mut Rng::with_seed(seed);
        let spread = match variant.0 {
            Kind::Drop => return Start::fair(variant, &drop::proved_tie(self.lookahead.book(), rng)?).ok(),
            Kind::Line(_) => SPREAD,
            Kind::Cube => usize::MAX,
            Kind::Ultimate | Kind::Vanishing => return None,
        };
        let mut judge = self.novice(1 << 20);
        'drawing: loop {
            let game = random_opening(variant, spread, rng);
            for (nodes, most_lead) in CHECKS {
                pauses.pause_if_due().await;
                let found = judge.analyze(Situation::of(&game), &[], &mut Meter::nodes(nodes)).await;
                if found.verdict.percent.abs_diff(50) > most_lead {
                    continue 'drawing;
                }
            }
            let stone = |&cell: &Cell| Some((cell, game.position().mark(cell)?));
            return Start::fair(variant, &game.moves().iter().filter_map(stone).collect::<Vec<_>>()).ok();
        }
    }
}

fn random_opening(variant: Variant, spread: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant);
    let mut pick = |cells: Vec<Cell>| cells[rng.u32(..cells.len() as u32) as usize];
    let point = pick(game.legal_moves());
    let is_near = |cell: &Cell| cell.row().abs_diff(point.row()).max(cell.column().abs_diff(point.column())) <= spread;
    for _ in 0..MOVES {
        let cells = game.legal_moves().into_iter().filter(is_near);
        game.play_cell(pick(cells.collect())).expect("the move is legal");
    }
    game
}
