//! Training Ultimate's network.

use fastrand::Rng;

use super::fit::{Network, Sample};
use super::selfplay::{Played, Student};
use crate::engine::budget::Meter;
use crate::engine::table::Table;
use crate::engine::ultimate::evaluation::LAYOUT;
use crate::engine::ultimate::features::{FACTS, PER_PLAYER, SYMMETRIES, TURN, facts, reflect, turn_feature};
use crate::engine::ultimate::{Evaluation, is_dead, search, winning_move};
use crate::rules::{Cell, Position, Rules, Ultimate, bits};

pub(super) struct UltimateStudent {
    network: Network<{ LAYOUT.width }>,
    evaluation: Evaluation,
    table: Table,
}

impl UltimateStudent {
    pub fn new() -> Self {
        let row = |view: usize, feature: usize| {
            let side = (view / SYMMETRIES) ^ (feature / PER_PLAYER);
            (side * PER_PLAYER + reflect(feature % PER_PLAYER, view % SYMMETRIES)) as u16
        };
        let views = (0..2 * SYMMETRIES).map(|view| (0..LAYOUT.rows).map(|feature| row(view, feature)).collect());
        let first = |row: usize| if row < LAYOUT.rows && row % PER_PLAYER >= TURN { 0.3 } else { 0.0 };
        let network = Network::new(&LAYOUT, views.collect(), |_| 0.002, first);
        Self { evaluation: Evaluation::new(&network.quantised()), network, table: Table::new(1 << 20) }
    }
}

fn features(game: &Ultimate) -> Box<[(u16, i16)]> {
    let mut features = vec![turn_feature(game)];
    for side in 0..2 {
        for board in 0..9 {
            let facts = bits(facts(game, game.turn() as usize ^ side, board));
            features.extend(facts.map(|fact| side * PER_PLAYER + FACTS * board + fact));
        }
    }
    features.into_iter().map(|feature| (feature as u16, 1)).collect()
}

fn random_move(position: &Position, rng: &mut Rng) -> Cell {
    position.cell_of(rng.choice(position.moves()).unwrap_or_default())
}

impl Student for UltimateStudent {
    fn opening(&self, rng: &mut Rng) -> (Position, Vec<Cell>) {
        let start = Position::Ultimate(Ultimate::new());
        let mut position = start.clone();
        let moves = (0..rng.u32(1..10)).map(|_| {
            let cell = random_move(&position, rng);
            position.place(position.move_at(cell));
            cell
        });
        (start, moves.collect())
    }

    fn search(&mut self, position: &Position, _: &[Cell], meter: &mut Meter) -> (Cell, i32) {
        let Position::Ultimate(game) = position else { unreachable!("the opening is Ultimate's") };
        let found = search(game, &self.evaluation, &mut self.table, meter);
        (game.cell_of(found.best), found.score)
    }

    fn explore(&self, position: &Position, _: &[Cell], rng: &mut Rng) -> Cell {
        random_move(position, rng)
    }

    fn study(&mut self, games: &[Played], epochs: usize, rng: &mut Rng) -> String {
        let mut samples = Vec::new();
        for played in games {
            let mut game = Ultimate::new();
            for (turn, target) in played.0.iter().zip(played.targets()) {
                if let Some(target) = target.filter(|_| winning_move(&game).is_none() && !is_dead(&game)) {
                    samples.push(Sample { features: features(&game), target });
                }
                game.place(game.move_at(turn.played));
            }
        }
        let error = self.network.fit(&mut samples, epochs, rng);
        self.evaluation = Evaluation::new(&self.network.quantised());
        format!("{} positions, squared error {error:.5}", samples.len())
    }

    fn files(&self) -> Vec<(&'static str, Vec<i16>)> {
        vec![("weights.bin", self.network.quantised())]
    }
}
