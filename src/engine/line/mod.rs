//! K in a row on any board: shapes, a learned evaluation, alpha-beta and forcing threats.

pub(super) mod board;
mod cache;
pub(super) mod candidates;
pub(super) mod cells;
pub(super) mod evaluation;
pub(super) mod layout;
pub(super) mod misere;
mod pruning;
pub(super) mod search;
pub(super) mod shapes;
pub(super) mod threats;

pub(super) const TABLE_BITS: u32 = 19;
