//! The networks' arithmetic. It is all in integers, so that every machine gets the same answer.

use std::array::from_fn;

use wide::{i16x8, i32x4};

/// `8 * N` numbers, added with SIMD. They wrap, so only a finished sum has to fit.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>(pub [i16x8; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([i16x8::ZERO; N]);

    pub fn from_fn(lane: impl Fn(usize) -> i16) -> Self {
        Self(from_fn(|block| i16x8::new(from_fn(|index| lane(8 * block + index)))))
    }

    #[inline(always)]
    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        (0..N).for_each(|block| self.0[block] += other.0[block]);
        self
    }

    #[inline(always)]
    #[must_use]
    pub fn minus(mut self, other: &Self) -> Self {
        (0..N).for_each(|block| self.0[block] -= other.0[block]);
        self
    }

    /// With zero for each negative number.
    #[inline(always)]
    #[must_use]
    pub fn rectified(mut self) -> Self {
        (0..N).for_each(|block| self.0[block] = self.0[block].max(i16x8::ZERO));
        self
    }

    /// The dot product, as four parts that are yet to be added.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32x4 {
        (0..N).fold(i32x4::ZERO, |total, block| total + self.0[block].dot(other.0[block]))
    }
}

/// A fully connected layer, from `8 * IN` numbers to `8 * OUT`.
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// For each pair of inputs and each four outputs, as one multiply-and-add instruction takes them.
    weights: [[[[i16x8; 2]; OUT]; 4]; IN],
    biases: [[i32x4; 2]; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i32) -> Self {
        let four = |input, output| i16x8::new(from_fn(|lane| weight(input + lane % 2, output + lane / 2)));
        let pair = |input| from_fn(|block| [0, 4].map(|half| four(input, 8 * block + half)));
        Self {
            weights: from_fn(|block| from_fn(|index| pair(8 * block + 2 * index))),
            biases: from_fn(|block| [0, 4].map(|half| i32x4::new(from_fn(|lane| bias(8 * block + half + lane))))),
        }
    }

    /// Each output is divided by 2 to the power of `shift`.
    #[inline(always)]
    pub fn apply(&self, inputs: &Lanes<IN>, shift: i32) -> Lanes<OUT> {
        let mut sums = self.biases;
        for (block, weights) in inputs.0.iter().zip(&self.weights) {
            for (pair, weights) in bytemuck::cast::<_, [i32; 4]>(*block).into_iter().zip(weights) {
                let pair = bytemuck::cast(i32x4::splat(pair));
                for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                    *sum += weights.dot(pair);
                }
            }
        }
        let mut outputs = Lanes::ZERO;
        for (output, [low, high]) in outputs.0.iter_mut().zip(sums) {
            *output = i16x8::from_i32x8_saturate(bytemuck::cast([low >> shift, high >> shift]));
        }
        outputs
    }
}
