//! A cache of the network's estimates. Most positions need nothing more than theirs, and deepening meets
//! them again and again; with this, it need not even play the move that leads to one.

const SLOTS: usize = 1 << 18;

/// What is known of a position before any move is tried in it.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    pub estimate: i32,
    /// The opponent threatens a fork, which the mover can stop.
    pub threatened: bool,
    /// A win by fours was looked for, in vain.
    pub is_quiet: bool,
}

/// Each slot has 16 bits of the key, 14 of the estimate, and the two flags. So one look in 65,000 gets
/// another position's evaluation. That is harmless: it is only an estimate, and never part of a proof.
pub(super) struct EvalCache(Vec<u32>);

impl EvalCache {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<StaticEval> {
        let slot = self.0[key as usize % SLOTS];
        let eval =
            StaticEval { estimate: i32::from(slot as i16 >> 2), threatened: slot & 2 != 0, is_quiet: slot & 1 != 0 };
        (u64::from(slot >> 16) == key >> 48).then_some(eval)
    }

    #[inline]
    pub fn put(&mut self, key: u64, StaticEval { estimate, threatened, is_quiet }: StaticEval) {
        let data = (estimate << 2) as u16 | u16::from(threatened) << 1 | u16::from(is_quiet);
        self.0[key as usize % SLOTS] = ((key >> 48) as u32) << 16 | u32::from(data);
    }
}
