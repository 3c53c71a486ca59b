//! One player's prospects, from the sets of cells that would each give them a line.

use crate::engine::ordering::Ranked;
use crate::rules::{Move, bits};

pub(super) struct Survey {
    /// The cells that complete a line.
    pub wins: u64,
    /// The cells that leave one such cell or more.
    pub fours: u64,
    /// The cells that leave two or more.
    pub forks: u64,
    /// The cells on any open line.
    pub live: u64,
    /// For each cell, those that would complete a line after it.
    pub partners: [u64; 64],
    /// For each cell, the sum over its lines of 64 halved for each cell that the line needs.
    pub weights: [i16; 64],
    /// The same sum over all lines: the potential of Erdős and Selfridge.
    pub potential: i32,
}

impl Survey {
    #[inline]
    pub fn new(needs: impl Iterator<Item = u64>) -> Self {
        let mut all = Self { wins: 0, fours: 0, forks: 0, live: 0, partners: [0; 64], weights: [0; 64], potential: 0 };
        for need in needs {
            let count = need.count_ones();
            all.live |= need;
            all.potential += 64 >> count;
            bits(need).for_each(|cell| all.weights[cell] += 64 >> count);
            if count == 1 {
                all.wins |= need;
            } else if count == 2 {
                all.fours |= need;
                for cell in bits(need) {
                    all.partners[cell] |= need ^ 1 << cell;
                    all.forks |= u64::from(!all.partners[cell].is_power_of_two()) << cell;
                }
            }
        }
        all
    }

    /// How much each cell matters to this player, who is to move, and to the other.
    pub fn interest(&self, other: &Self) -> [i16; 64] {
        std::array::from_fn(|cell| 2 * self.weights[cell] + other.weights[cell])
    }

    /// The cells that stop every fork: each is the fork's cell, or one of just two that it would threaten.
    pub fn defences(&self) -> u64 {
        let stops =
            |fork: usize| 1 << fork | if self.partners[fork].count_ones() == 2 { self.partners[fork] } else { 0 };
        bits(self.forks).fold(u64::MAX, |defences, fork| defences & stops(fork))
    }
}

pub(super) fn ranked(cells: u64, ranks: &[i16; 64]) -> impl Iterator<Item = u64> + use<> {
    let mut moves = Ranked::<64>::new();
    bits(cells).for_each(|cell| moves.push(cell as Move, ranks[cell].into()));
    std::iter::from_fn(move || moves.pop().map(|(cell, _)| 1 << cell))
}
