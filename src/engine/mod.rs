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

#[inline(always)]
fn tune(i: usize, d: i32) -> i32 {
    static T: std::sync::LazyLock<[i32; 64]> = std::sync::LazyLock::new(|| {
        let mut t = [i32::MIN; 64];
        for p in std::env::var("T").unwrap_or_default().split(',').filter_map(|p| p.split_once('=')) {
            t[p.0.parse::<usize>().unwrap()] = p.1.parse().unwrap();
        }
        t
    });
    if T[i] == i32::MIN { d } else { T[i] }
}
