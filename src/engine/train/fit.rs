//! The network of `network.rs` in floating point, with its gradient.

use fastrand::Rng;

use super::adam::{Adam, Limit};
use super::selfplay::logistic;
use crate::engine::network::{Layout, ONE};

/// A position as the side to move sees it.
pub(super) struct Sample {
    /// Features, and how many of each.
    pub features: Box<[(u16, i16)]>,
    pub target: f32,
}

/// `WIDTH` is the layout's; as a constant, it lets the loops below become SIMD.
pub(super) struct Network<const WIDTH: usize> {
    layout: &'static Layout,
    /// Each way of looking at a position maps its features to rows. The first half are the mover's.
    views: Vec<Vec<u16>>,
    adam: Adam,
}

const MOST_VIEWS: usize = 16;

impl<const WIDTH: usize> Network<WIDTH> {
    /// Random weights. `rate` gives each row's learning rate, which also sets its first size.
    pub fn new(
        layout: &'static Layout,
        views: Vec<Vec<u16>>,
        rate: impl Fn(usize) -> f32,
        first: impl Fn(usize) -> f32,
    ) -> Self {
        let limit = |index: usize| match index / WIDTH {
            row if row < layout.rows => Limit { rate: rate(row), size: 4.0 },
            _ => Limit { rate: 0.2 / layout.output_unit as f32, size: 127.0 / layout.output_unit as f32 },
        };
        let mut rng = Rng::with_seed(1);
        let random = |index: usize| first(index / WIDTH) + (rng.f32() - 0.5) * 40.0 * limit(index).rate;
        let weights = (0..=(layout.rows + 2) * WIDTH).map(random).collect();
        Self { layout, views, adam: Adam::new(weights, limit) }
    }

    /// Returns the mean squared error on held-out samples.
    pub fn fit(&mut self, samples: &mut [Sample], epochs: usize, rng: &mut Rng) -> f32 {
        let (views, outputs) = (&self.views, self.layout.rows);
        self.adam.fit(samples, epochs, rng, |weights, sample, gradient| {
            let ((rows, constant), (row_slopes, constant_slope)) =
                (weights.as_chunks::<WIDTH>(), gradient.as_chunks_mut::<WIDTH>());
            let output = |view: usize| outputs + 2 * view / views.len();
            let mut active = [[0.0; WIDTH]; MOST_VIEWS];
            let mut totals = [0.0; WIDTH];
            for (view, map) in views.iter().enumerate() {
                let mut sums = [0.0; WIDTH];
                for &(feature, count) in &sample.features {
                    add(&mut sums, &rows[usize::from(map[usize::from(feature)])], count.into());
                }
                active[view] = sums.map(|sum| sum.clamp(0.0, 1.0));
                (0..WIDTH).for_each(|i| totals[i] += rows[output(view)][i] * active[view][i] * active[view][i]);
            }
            let predicted = logistic(totals.iter().sum::<f32>() + constant[0]);
            let error = predicted - sample.target;
            // Between the slopes of squared error and cross-entropy, so that won positions still differ.
            let slope = error * (predicted * (1.0 - predicted) + 0.05);
            constant_slope[0] += slope;
            for (view, map) in views.iter().enumerate() {
                let (active, weights) = (active[view], rows[output(view)]);
                add(&mut row_slopes[output(view)], &active.map(|value| value * value), slope);
                let back =
                    std::array::from_fn(|i| if active[i] < 1.0 { 2.0 * slope * active[i] * weights[i] } else { 0.0 });
                for &(feature, count) in &sample.features {
                    add(&mut row_slopes[usize::from(map[usize::from(feature)])], &back, count.into());
                }
            }
            error * error
        })
    }

    pub fn quantised(&self) -> Vec<i16> {
        let Layout { rows, extra_bits, output_unit, .. } = *self.layout;
        let quantise = |(index, weight): (usize, &f32)| {
            let unit = if index / WIDTH < rows { f32::from(ONE << extra_bits) } else { output_unit as f32 };
            (weight * unit).round() as i16
        };
        self.adam.weights.iter().enumerate().map(quantise).collect()
    }
}

#[inline(always)]
fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], times: f32) {
    *sums = std::array::from_fn(|i| sums[i] + row[i] * times);
}
