//! Hints, reviews and puzzles, with their explanations in plain words.

pub(crate) mod drill;
pub(crate) mod games;
mod hint;
pub(crate) mod outlook;
pub(crate) mod puzzle;
pub(crate) mod reasons;
mod review;
mod tactics;
pub(crate) mod threats;

pub use hint::Hint;
pub use puzzle::{Answer, Goal, Puzzle};
pub use reasons::Reason;
pub use review::{Mistake, Review};
