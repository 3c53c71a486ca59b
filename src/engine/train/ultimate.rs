//! The network of `ultimate/evaluation.rs` in floating point, with its gradient.

use fastrand::Rng;
use wide::{CmpLt, f32x8};

use super::fit::{Error, Model, Weight};
use super::floats::Floats;
use super::played::Played;
use crate::engine::network::Kind;
use crate::engine::ultimate::evaluation::{ONE, OUTPUT_UNIT, ROWS, WEIGHTS, WIDTH};
use crate::engine::ultimate::features::{FACTS, PER_PLAYER, SYMMETRIES, TURN, facts, reflect, turn_feature};
use crate::engine::ultimate::{is_dead, winning_move};
use crate::rules::{Cell, Position, Rules, Ultimate, bits};

/// The mover's eight orientations, then the other player's.
const VIEWS: usize = 2 * SYMMETRIES;
const HINDSIGHT: f32 = 0.4;
const RATE: f32 = 0.001;

type Row = Floats<{ WIDTH / 8 }>;

pub(super) struct Sample {
    /// The mover's come before `PER_PLAYER`.
    features: Vec<u16>,
    target: f32,
}

pub(super) struct UltimateModel {
    /// Each feature's row in each view.
    rows: Vec<[usize; VIEWS]>,
}

impl UltimateModel {
    pub fn new() -> Self {
        let row = |view: usize, feature: usize| {
            let side = (view / SYMMETRIES) ^ (feature / PER_PLAYER);
            side * PER_PLAYER + reflect(feature % PER_PLAYER, view % SYMMETRIES)
        };
        Self { rows: (0..ROWS).map(|feature| std::array::from_fn(|view| row(view, feature))).collect() }
    }
}

fn features(game: &Ultimate) -> Vec<u16> {
    let mut features = vec![turn_feature(game) as u16];
    for side in 0..2 {
        for board in 0..9 {
            let facts = bits(facts(game, game.turn() as usize ^ side, board));
            features.extend(facts.map(|fact| (side * PER_PLAYER + FACTS * board + fact) as u16));
        }
    }
    features
}

impl Model for UltimateModel {
    const KIND: Kind = Kind::Ultimate;
    type Sample = Sample;

    fn opening(rng: &mut Rng) -> (Position, Vec<Cell>) {
        let mut game = Ultimate::new();
        let moves = (0..rng.u32(1..10)).map(|_| {
            let mv = rng.choice(game.moves()).unwrap_or_default();
            game.place(mv);
            game.cell_of(mv)
        });
        (Position::Ultimate(Ultimate::new()), moves.collect())
    }

    fn weights(&self, rng: &mut Rng) -> Vec<Weight> {
        let weight = |index: usize| {
            let (row, first) = (index / WIDTH, 0.08 * (rng.f32() - 0.5));
            if row >= ROWS {
                return Weight { first, rate: RATE, limit: 127.0 / OUTPUT_UNIT as f32, unit: OUTPUT_UNIT as f32 };
            }
            // Every position has one turn feature, which so serves as the bias.
            let bias = if row % PER_PLAYER >= TURN { 0.3 } else { 0.0 };
            Weight { first: bias + first, rate: RATE, limit: 4.0, unit: ONE.into() }
        };
        (0..WEIGHTS).map(weight).collect()
    }

    fn samples(&self, played: &Played) -> Vec<Sample> {
        let (mut game, mut samples) = (Ultimate::new(), Vec::new());
        for (turn, target) in played.0.iter().zip(played.targets(HINDSIGHT)) {
            if let Some(target) = target.filter(|_| winning_move(&game).is_none() && !is_dead(&game)) {
                samples.push(Sample { features: features(&game), target });
            }
            game.place(game.move_at(turn.played));
        }
        samples
    }

    fn learn(&self, weights: &[f32], samples: &[Sample], gradient: &mut [f32], _: Option<usize>) -> Error {
        let row = |row: usize| Row::read(&weights[WIDTH * row..]);
        let output = |view: usize| ROWS + view / SYMMETRIES;
        let rows: Vec<[Row; VIEWS]> = self.rows.iter().map(|rows| rows.map(row)).collect();
        let (mut row_slopes, mut error) = (vec![[Row::ZERO; VIEWS]; ROWS], Error::default());
        for sample in samples {
            let mut active = [Row::ZERO; VIEWS];
            for &feature in &sample.features {
                active.iter_mut().zip(&rows[usize::from(feature)]).for_each(|(sums, row)| sums.add(row, 1.0));
            }
            let (mut squares, mut log_odds) = (active, weights[WEIGHTS - 1]);
            for view in 0..VIEWS {
                for (active, square) in active[view].0.iter_mut().zip(&mut squares[view].0) {
                    *active = active.fast_max(f32x8::ZERO).fast_min(f32x8::ONE);
                    *square = *active * *active;
                }
                log_odds += squares[view].dot(&row(output(view)));
            }
            let slope = error.of_estimate(log_odds, sample.target);
            gradient[WEIGHTS - 1] += slope;
            let mut back = active;
            for view in 0..VIEWS {
                squares[view].add_to(&mut gradient[WIDTH * output(view)..], slope);
                for (back, weight) in back[view].0.iter_mut().zip(row(output(view)).0) {
                    *back = (*back * weight * (2.0 * slope)) & back.cmp_lt(f32x8::ONE);
                }
            }
            for &feature in &sample.features {
                row_slopes[usize::from(feature)].iter_mut().zip(&back).for_each(|(sums, back)| sums.add(back, 1.0));
            }
        }
        for (slopes, &row) in row_slopes.as_flattened().iter().zip(self.rows.as_flattened()) {
            slopes.add_to(&mut gradient[WIDTH * row..], 1.0);
        }
        error
    }
}
