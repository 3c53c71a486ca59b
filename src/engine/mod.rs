//! Search. `searcher.rs` picks among these:
//!
//! - `exhaustive`: every move, for up to 16 empty cells and for Ultimate's endgames;
//! - `proof`: win, draw or loss on up to 64 cells;
//! - `line` and `ultimate`: alpha-beta over small networks;
//! - `vanishing`, `drop` and `cube`: each for its own game.

mod budget;
mod computer;
mod cube;
mod drop;
mod exhaustive;
mod fair_start;
mod heuristics;
mod lanes;
mod level;
mod line;
mod lookahead;
mod matched;
mod network;
mod ordering;
mod proof;
mod score;
mod searcher;
mod situation;
mod symmetry;
mod table;
#[cfg(feature = "train")]
pub(crate) mod train;
mod ultimate;
mod vanishing;
mod variations;
mod verdict;
mod windows;

pub use budget::Budget;
pub(crate) use budget::{Meter, finish, step};
pub use computer::Engine;
pub(crate) use heuristics::casual;
pub use matched::{Outcome, Strength};
pub use network::NetworkError;
pub(crate) use searcher::{Finding, Searcher};
pub(crate) use situation::Situation;
pub(crate) use table::mix;
pub use variations::Variation;
pub use verdict::{Analysis, Value, Verdict};
pub(crate) use windows::Window;
