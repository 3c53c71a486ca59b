//! Fits a network's weights to games, in floating point, by the Adam rule of gradient descent.

use std::fmt;

use fastrand::Rng;
use rayon::prelude::*;

use super::played::{Played, logistic};
use crate::engine::network::{Kind, Network};
use crate::rules::{Cell, Position};

const BATCH: usize = 512;
/// Positions are made from this many games at a time, since all at once would not fit in memory.
const GAMES_AT_ONCE: usize = 1500;
/// One game in this many is never studied, and measures the fit.
const HELD_OUT: usize = 100;
/// Adam's averages mean little for this many steps, so those are smaller.
const WARM_UP: f32 = 200.0;

/// One game's network, with its gradient.
pub(super) trait Model: Sync {
    const KIND: Kind;
    /// A position as the side to move sees it, and what to learn from it.
    type Sample: Send + Sync;

    /// An empty board and some random moves for it.
    fn opening(rng: &mut Rng) -> (Position, Vec<Cell>);

    /// Every weight, in the file's order.
    fn weights(&self, rng: &mut Rng) -> Vec<Weight>;

    fn samples(&self, played: &Played) -> Vec<Self::Sample>;

    /// Adds the slopes of the samples' errors to `gradient`. There is a `step` unless the fit is being measured.
    fn learn(&self, weights: &[f32], samples: &[Self::Sample], gradient: &mut [f32], step: Option<usize>) -> Error;
}

#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub first: f32,
    /// How fast it may move, and how far from zero.
    pub rate: f32,
    pub limit: f32,
    /// What stands for 1 in the file.
    pub unit: f32,
}

#[derive(Default)]
pub(super) struct Error {
    squares: f32,
    positions: f32,
    surprise: f32,
    choices: f32,
}

impl Error {
    pub fn mean_square(&self) -> f32 {
        self.squares / self.positions
    }

    /// Counts one estimate, and returns the slope of its error.
    pub fn of_estimate(&mut self, log_odds: f32, target: f32) -> f32 {
        let predicted = logistic(log_odds);
        self.squares += (predicted - target).powi(2);
        self.positions += 1.0;
        // Between the slopes of squared error and cross-entropy, so that won positions still differ.
        (predicted - target) * (predicted * (1.0 - predicted) + 0.05)
    }

    /// Counts the chance that the policy gave to the best move.
    pub fn of_choice(&mut self, chance: f32) {
        self.surprise -= chance.max(1e-9).ln();
        self.choices += 1.0;
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "squared error {:.5}", self.mean_square())?;
        if self.choices > 0.0 {
            write!(f, ", policy cross-entropy {:.3}", self.surprise / self.choices)?;
        }
        Ok(())
    }
}

pub(super) struct Student<'a, M> {
    model: &'a M,
    kinds: Vec<Weight>,
    weights: Vec<f32>,
    /// Running averages of each weight's slope, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl<'a, M: Model> Student<'a, M> {
    /// With random weights.
    pub fn new(model: &'a M) -> Self {
        let kinds = model.weights(&mut Rng::with_seed(1));
        let (weights, zeros) = (kinds.iter().map(|kind| kind.first).collect(), vec![0.0; kinds.len()]);
        Self { model, kinds, weights, means: zeros.clone(), squares: zeros }
    }

    pub fn like(model: &'a M, network: &Network) -> Self {
        let student = Self::new(model);
        let weights = network.weights.iter().zip(&student.kinds).map(|(&weight, kind)| f32::from(weight) / kind.unit);
        Self { weights: weights.collect(), ..student }
    }

    pub fn network(&self) -> Network {
        let weights = self.weights.iter().zip(&self.kinds).map(|(weight, kind)| (weight * kind.unit).round() as i16);
        Network { kind: M::KIND, weights: weights.collect() }
    }

    /// Returns the error on the games that were held out.
    pub fn study(&mut self, games: &[Played], epochs: usize, rng: &mut Rng) -> Error {
        // Told by the opening, so that a game is held out in every round, together with its pair.
        let (held_out, mut studied): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| game.opening_hash() % HELD_OUT == 0);
        let mut gradients = vec![vec![0.0; self.weights.len()]; rayon::current_num_threads()];
        let (parts, mut step) = (studied.len().div_ceil(GAMES_AT_ONCE), 0);
        for epoch in 0..epochs {
            rng.shuffle(&mut studied);
            for (part, games) in studied.chunks(GAMES_AT_ONCE).enumerate() {
                let samples = self.samples(games, rng);
                for (index, batch) in samples.chunks(BATCH).enumerate() {
                    let shares = batch.par_chunks(batch.len().div_ceil(gradients.len()));
                    shares.zip(&mut gradients).for_each(|(share, gradient)| {
                        self.model.learn(&self.weights, share, gradient, Some(step));
                    });
                    step += 1;
                    let parts_done = (epoch * parts + part) as f32 + (index * BATCH) as f32 / samples.len() as f32;
                    let pace = (1.0 - parts_done / (epochs * parts) as f32) * (step as f32 / WARM_UP).min(1.0);
                    self.descend(&mut gradients, pace);
                }
            }
        }
        self.model.learn(&self.weights, &self.samples(&held_out, rng), &mut gradients[0], None)
    }

    fn samples(&self, games: &[&Played], rng: &mut Rng) -> Vec<M::Sample> {
        let mut samples: Vec<_> = games.par_iter().flat_map_iter(|game| self.model.samples(game)).collect();
        rng.shuffle(&mut samples);
        samples
    }

    /// Leaves the gradients at zero.
    fn descend(&mut self, gradients: &mut [Vec<f32>], pace: f32) {
        let [total, others @ ..] = gradients else { return };
        for other in others {
            total.iter_mut().zip(other).for_each(|(total, slope)| *total += std::mem::take(slope));
        }
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for (((weight, kind), (mean, square)), slope) in
            self.weights.iter_mut().zip(&self.kinds).zip(averages).zip(total)
        {
            let slope = std::mem::take(slope);
            // The small constant keeps unused weights' averages out of the slow subnormal range.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.005 * (slope * slope + 1e-12 - *square);
            *weight = (*weight - kind.rate * pace * *mean / (square.sqrt() + 1e-3)).max(-kind.limit).min(kind.limit);
        }
    }
}
