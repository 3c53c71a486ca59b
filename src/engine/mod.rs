//! Search. `searcher.rs` picks among four kinds:
//!
//! - `exact`: exhaustive, for up to 16 empty cells and for Ultimate's endgames;
//! - `proof`: win, draw or loss on up to 64 cells;
//! - `line` and `ultimate`: alpha-beta over small networks, for everything else.

mod budget;
mod exact;
mod instinct;
mod level;
mod line;
mod network;
mod ordering;
mod proof;
mod score;
mod searcher;
mod symmetry;
mod table;
#[cfg(feature = "train")]
pub(crate) mod train;
mod ultimate;
mod verdict;
mod windows;

pub(crate) use budget::Meter;
pub use budget::{Budget, Clock};
pub(crate) use instinct::casual;
pub use level::{Level, LevelError};
pub(crate) use searcher::{Searcher, Situation};
pub use verdict::{Analysis, Value, Verdict};
pub(crate) use windows::Window;
