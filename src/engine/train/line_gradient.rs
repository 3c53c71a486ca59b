//! The network of `line/layout.rs` in floating point, forwards and then backwards for its gradient.

use wide::f32x8;

use super::fit::Error;
use super::floats::{Floats, backward, forward};
use super::line::{Patterns, SIDE, Sample};
use crate::engine::line::layout::*;

/// How much the policy's error counts beside the estimate's.
const POLICY_WEIGHT: f32 = 0.03;
const CELLS: usize = SIDE * SIDE;

type Activity = Floats<BLOCKS>;
type Inputs = Floats<{ INPUTS / 8 }>;

/// One batch's way through the network.
pub(super) struct Pass<'a> {
    weights: &'a [f32],
    gradient: &'a mut [f32],
    features: &'a [[Vec<usize>; 2]],
    /// The sum of each pattern's rows, and the slopes at it.
    patterns: Vec<Activity>,
    pattern_slopes: Vec<Activity>,
    /// Of the position in hand.
    activities: [Activity; CELLS],
    neighbourhoods: [f32x8; CELLS],
}

/// Each cell's sum over the 3×3 block around it. Slopes go back through it the same way.
fn block_sums(cell: impl Fn(usize) -> f32x8) -> [f32x8; CELLS] {
    let (mut across, mut sums) = ([f32x8::ZERO; CELLS + 2 * SIDE], [f32x8::ZERO; CELLS]);
    for row in 0..SIDE {
        let (mut left, mut here) = (f32x8::ZERO, cell(row * SIDE));
        for column in 0..SIDE {
            let right = if column + 1 < SIDE { cell(row * SIDE + column + 1) } else { f32x8::ZERO };
            across[(row + 1) * SIDE + column] = left + here + right;
            (left, here) = (here, right);
        }
    }
    (0..CELLS).for_each(|cell| sums[cell] = across[cell] + across[cell + SIDE] + across[cell + 2 * SIDE]);
    sums
}

/// The activity's part of the inputs, and the neighbourhood's.
fn split(inputs: &Inputs) -> (Activity, f32x8) {
    let Floats([activity @ .., neighbourhood]) = *inputs;
    (Floats(activity), neighbourhood)
}

#[inline(always)]
fn join(activity: &Activity, neighbourhood: f32x8) -> Inputs {
    let mut inputs = Floats([neighbourhood; BLOCKS + 1]);
    inputs.0[..BLOCKS].copy_from_slice(&activity.0);
    inputs
}

impl<'a> Pass<'a> {
    pub fn new(weights: &'a [f32], gradient: &'a mut [f32], features: &'a [[Vec<usize>; 2]]) -> Self {
        let sum = |views: &[Vec<usize>; 2]| {
            let (mut rows, mut sum) = ([Floats::<{ ROW / 8 }>::ZERO; 2], Activity::ZERO);
            for (row, features) in rows.iter_mut().zip(views) {
                features.iter().for_each(|feature| row.add(&Floats::read(&weights[ROW * feature..]), 1.0));
            }
            for (lane, sum) in sum.numbers_mut().iter_mut().enumerate() {
                *sum = rows[lane_source(lane).0].numbers()[lane_source(lane).1];
            }
            sum
        };
        let (patterns, pattern_slopes) = (features.iter().map(sum).collect(), vec![Floats::ZERO; features.len()]);
        let (activities, neighbourhoods) = ([Floats::ZERO; CELLS], [f32x8::ZERO; CELLS]);
        Self { weights, gradient, features, patterns, pattern_slopes, activities, neighbourhoods }
    }

    pub fn learn(mut self, samples: &[Sample], empty_board: &Patterns) -> Error {
        let (baseline, mut baseline_slopes, mut error) = (self.totals(empty_board), Inputs::ZERO, Error::default());
        for sample in samples {
            let mut inputs = self.totals(&sample.patterns);
            inputs.add(&baseline, -1.0);
            let hidden = forward::<{ HIDDEN / 8 }>(&self.weights[HIDDEN_LAYER..], inputs.numbers()).rectified();
            let outputs = forward::<{ OUTPUTS / 8 }>(&self.weights[OUTPUT_LAYER..], hidden.numbers());

            let (policy, mut slopes) = (Inputs::read(outputs.numbers()), Floats::<{ OUTPUTS / 8 }>::ZERO);
            let mut logit_slopes = [0.0; CELLS];
            self.learn_policy(sample, &policy, &mut logit_slopes, &mut error).add_to(slopes.numbers_mut(), 1.0);
            slopes.numbers_mut()[INPUTS] = error.of_estimate(outputs.numbers()[INPUTS], sample.target);

            let slopes = backward(&self.weights[OUTPUT_LAYER..], &mut self.gradient[OUTPUT_LAYER..], &hidden, &slopes);
            let slopes = slopes.gated(&hidden);
            let slopes = backward(&self.weights[HIDDEN_LAYER..], &mut self.gradient[HIDDEN_LAYER..], &inputs, &slopes);
            self.blame_patterns(&sample.patterns, &slopes, &policy, &logit_slopes);
            baseline_slopes.add(&slopes, -1.0);
        }
        self.totals(empty_board);
        self.blame_patterns(empty_board, &baseline_slopes, &Floats::ZERO, &[0.0; CELLS]);
        self.blame_rows();
        error
    }

    /// Takes a position in hand.
    fn totals(&mut self, patterns: &Patterns) -> Inputs {
        let mut total = Activity::ZERO;
        for (activity, arms) in self.activities.iter_mut().zip(patterns) {
            let mut sum = self.patterns[usize::from(arms[0])];
            arms[1..].iter().for_each(|&arm| sum.add(&self.patterns[usize::from(arm)], 1.0));
            *activity = sum.rectified();
            total.add(activity, 1.0 / TOTAL_SCALE as f32);
        }
        let bias = f32x8::new(std::array::from_fn(|lane| self.weights[NEIGHBOURHOOD_BIAS + lane % 4]));
        let mut near = f32x8::ZERO;
        self.neighbourhoods = block_sums(|cell| self.activities[cell].0[0]);
        for sum in &mut self.neighbourhoods {
            *sum = (*sum * (1.0 / NEIGHBOURHOOD_SCALE as f32) + bias).fast_max(f32x8::ZERO);
            near += *sum;
        }
        join(&total, near / TOTAL_SCALE as f32)
    }

    /// Fills in the slope at each cell's logit, and returns the slopes at `policy`.
    fn learn_policy(
        &mut self,
        sample: &Sample,
        policy: &Inputs,
        logit_slopes: &mut [f32; CELLS],
        error: &mut Error,
    ) -> Inputs {
        let seen = |cell: u8| join(&self.activities[usize::from(cell)], self.neighbourhoods[usize::from(cell)]);
        let closeness =
            |[last, earlier]: [u8; 2]| [CLOSENESS + usize::from(last), CLOSENESS + DISTANCES + usize::from(earlier)];
        let (mut logits, mut top) = (Floats::<{ CELLS.div_ceil(8) }>::ZERO, f32::MIN);
        for (logit, mv) in logits.numbers_mut().iter_mut().zip(&sample.moves) {
            let [last, earlier] = closeness(mv.distances);
            *logit = policy.dot(&seen(mv.cell)) + self.weights[last] + self.weights[earlier];
            top = top.max(*logit);
        }
        for logits in &mut logits.0[..sample.moves.len().div_ceil(8)] {
            *logits = (*logits - top).fast_max(f32x8::splat(-20.0)).exp();
        }
        let odds = &logits.numbers()[..sample.moves.len()];
        let (total, mut slopes) = (odds.iter().sum::<f32>(), Inputs::ZERO);
        odds.first().inspect(|&best| error.of_choice(best / total));
        for (place, (odds, mv)) in odds.iter().zip(&sample.moves).enumerate() {
            let slope = POLICY_WEIGHT * (odds / total - f32::from(place == 0));
            logit_slopes[usize::from(mv.cell)] = slope;
            slopes.add(&seen(mv.cell), slope);
            closeness(mv.distances).into_iter().for_each(|index| self.gradient[index] += slope);
        }
        slopes
    }

    /// Carries the slopes at the totals and at the logits back to the patterns of the position in hand.
    fn blame_patterns(&mut self, patterns: &Patterns, totals: &Inputs, policy: &Inputs, logit_slopes: &[f32; CELLS]) {
        let mut each_cell = Inputs::ZERO;
        each_cell.add(totals, 1.0 / TOTAL_SCALE as f32);
        let ((own, near), (own_policy, near_policy)) = (split(&each_cell), split(policy));
        let (mut sum_slopes, mut bias_slopes) = ([f32x8::ZERO; CELLS], f32x8::ZERO);
        for (cell, sum_slope) in sum_slopes.iter_mut().enumerate() {
            let Floats([slope]) =
                Floats([near + near_policy * logit_slopes[cell]]).gated(&Floats([self.neighbourhoods[cell]]));
            bias_slopes += slope;
            *sum_slope = slope * (1.0 / NEIGHBOURHOOD_SCALE as f32);
        }
        for (lane, slope) in bias_slopes.to_array().into_iter().enumerate() {
            self.gradient[NEIGHBOURHOOD_BIAS + lane % 4] += slope;
        }
        for (cell, &spread) in block_sums(|cell| sum_slopes[cell]).iter().enumerate() {
            let mut slopes = own;
            slopes.add(&own_policy, logit_slopes[cell]);
            slopes.0[0] += spread;
            let slopes = slopes.gated(&self.activities[cell]);
            patterns[cell].iter().for_each(|&arm| self.pattern_slopes[usize::from(arm)].add(&slopes, 1.0));
        }
    }

    fn blame_rows(&mut self) {
        for (slopes, views) in self.pattern_slopes.iter().zip(self.features) {
            let mut rows = [Floats::<{ ROW / 8 }>::ZERO; 2];
            for (lane, &slope) in slopes.numbers().iter().enumerate() {
                rows[lane_source(lane).0].numbers_mut()[lane_source(lane).1] = slope;
            }
            for (row, features) in rows.iter().zip(views) {
                features.iter().for_each(|feature| row.add_to(&mut self.gradient[ROW * feature..], 1.0));
            }
        }
    }
}
