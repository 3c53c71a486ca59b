//! Which moves the search skips, and which it looks at less deeply.
//!
//! A move's doubt is how far the policy ranks it below its first choice.

use super::evaluation::POLICY_UNIT;

/// Depth is counted in fractions of a move.
pub(super) const PLY: i32 = 16;

/// An estimate this far above what is asked for is trusted without a search.
pub(super) fn safe_margin(depth: i32, threatened: bool) -> i32 {
    40 + 60 * depth / PLY + if threatened { 100 } else { 0 }
}

/// An estimate this far below what is asked for is not worth a search.
pub(super) fn hopeless_margin(depth: i32) -> i32 {
    200 + 150 * depth / PLY
}

fn allowance(depth: i32) -> i32 {
    3 + depth * depth / (PLY * PLY) + depth / PLY
}

/// Whether to stop after `tried` moves, given that one of them holds.
pub(super) fn has_tried_enough(depth: i32, tried: i32, doubt: i32) -> bool {
    tried >= allowance(depth) || doubt * PLY > POLICY_UNIT * (32 + 12 * depth / PLY)
}

/// Whether to stop after `tried` moves that all lose. A deep search goes on, to prove the loss.
pub(super) fn gives_up(depth: i32, tried: i32) -> bool {
    depth < 6 * PLY && tried >= 2 * allowance(depth)
}

pub(super) fn reduction(depth: i32, tried: i32, doubt: i32, principal: bool) -> i32 {
    let late = (tried as u32 + 1).ilog2() * ((depth / PLY).max(0) as u32 + 1).ilog2();
    (4 * late as i32 + 8 * doubt.max(0) / POLICY_UNIT - if principal { PLY / 2 } else { 0 }).max(0)
}
