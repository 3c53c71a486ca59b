//! Rows of floating-point numbers, worked on with SIMD.

use wide::{CmpGt, f32x8};

/// `8 * N` numbers.
#[derive(Clone, Copy)]
pub(super) struct Floats<const N: usize>(pub [f32x8; N]);

impl<const N: usize> Floats<N> {
    pub const ZERO: Self = Self([f32x8::ZERO; N]);

    /// The first `8 * N` of these.
    #[inline(always)]
    pub fn read(numbers: &[f32]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&numbers[..8 * N])))
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        for block in 0..N {
            self.0[block] = other.0[block].mul_add(f32x8::splat(times), self.0[block]);
        }
    }

    /// Adds to the first `8 * N` of these.
    #[inline(always)]
    pub fn add_to(&self, numbers: &mut [f32], times: f32) {
        let mut sums = Self::read(numbers);
        sums.add(self, times);
        numbers[..8 * N].copy_from_slice(sums.numbers());
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        (0..N).fold(f32x8::ZERO, |sum, block| self.0[block].mul_add(other.0[block], sum)).reduce_add()
    }

    /// With zero wherever `gate` is not positive.
    #[inline(always)]
    #[must_use]
    pub fn gated(mut self, gate: &Self) -> Self {
        for block in 0..N {
            self.0[block] &= gate.0[block].cmp_gt(f32x8::ZERO);
        }
        self
    }

    #[inline(always)]
    #[must_use]
    pub fn rectified(self) -> Self {
        self.gated(&self)
    }
}

/// A fully connected layer, whose `weights` are each input's in turn and then the biases.
pub(super) fn forward<const OUT: usize>(weights: &[f32], inputs: &[f32]) -> Floats<OUT> {
    let mut outputs = Floats::read(&weights[8 * OUT * inputs.len()..]);
    for (row, &input) in weights.chunks(8 * OUT).zip(inputs) {
        outputs.add(&Floats::read(row), input);
    }
    outputs
}

/// Adds to that layer's gradient, given the slopes at its outputs, and returns those at its inputs.
pub(super) fn backward<const IN: usize, const OUT: usize>(
    weights: &[f32],
    gradient: &mut [f32],
    inputs: &Floats<IN>,
    slopes: &Floats<OUT>,
) -> Floats<IN> {
    let mut back = Floats::ZERO;
    for (index, (back, &input)) in back.numbers_mut().iter_mut().zip(inputs.numbers()).enumerate() {
        slopes.add_to(&mut gradient[8 * OUT * index..], input);
        *back = slopes.dot(&Floats::read(&weights[8 * OUT * index..]));
    }
    slopes.add_to(&mut gradient[8 * OUT * 8 * IN..], 1.0);
    back
}
