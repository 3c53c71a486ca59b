//! Gradient descent by the Adam rule.

use fastrand::Rng;

const BATCH: usize = 512;

pub(super) struct Adam {
    pub weights: Vec<f32>,
    /// How fast each weight may move, and how far from zero.
    limits: Vec<Limit>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub rate: f32,
    pub size: f32,
}

impl Adam {
    pub fn new(weights: Vec<f32>, limit: impl Fn(usize) -> Limit) -> Self {
        let count = weights.len();
        Self { weights, limits: (0..count).map(limit).collect(), mean: vec![0.0; count], square: vec![0.0; count] }
    }

    /// Descends on all but the last fiftieth of the samples, and returns the mean loss on that part.
    /// `learn` takes the weights and a sample, adds to the gradient and returns the loss.
    pub fn fit<S>(
        &mut self,
        samples: &mut [S],
        epochs: usize,
        rng: &mut Rng,
        learn: impl Fn(&[f32], &S, &mut [f32]) -> f32,
    ) -> f32 {
        let (studied, held_out) = samples.split_at_mut(samples.len() * 49 / 50);
        let mut gradient = vec![0.0; self.weights.len()];
        let steps = epochs * studied.len().div_ceil(BATCH);
        let mut step = 0;
        for _ in 0..epochs {
            rng.shuffle(studied);
            for batch in studied.chunks(BATCH) {
                gradient.fill(0.0);
                for sample in batch {
                    learn(&self.weights, sample, &mut gradient);
                }
                self.step(&gradient, 1.0 - step as f32 / steps as f32);
                step += 1;
            }
        }
        held_out.iter().map(|sample| learn(&self.weights, sample, &mut gradient)).sum::<f32>() / held_out.len() as f32
    }

    fn step(&mut self, gradient: &[f32], pace: f32) {
        for (index, &slope) in gradient.iter().enumerate() {
            let Limit { rate, size } = self.limits[index];
            // The small constant keeps unused weights' averages out of the slow subnormal range.
            self.mean[index] += 0.1 * (slope + 1e-12 - self.mean[index]);
            self.square[index] += 0.01 * (slope * slope + 1e-12 - self.square[index]);
            let change = rate * pace * self.mean[index] / (self.square[index].sqrt() + 1e-4);
            self.weights[index] = (self.weights[index] - change).clamp(-size, size);
        }
    }
}
