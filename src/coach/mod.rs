//! Hints, reviews and puzzles, with their explanations in plain words.

mod hint;
mod line_reasons;
pub(crate) mod outlook;
mod puzzle;
mod review;
pub(crate) mod threats;
mod ultimate_reasons;

pub use hint::{Hint, Reason};
pub use puzzle::{Answer, Goal, Puzzle};
pub use review::{Mistake, Review};
