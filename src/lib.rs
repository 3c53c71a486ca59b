//! Tic-tac-toe and its larger relatives, natively and in WebAssembly.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod computer;
#[cfg(feature = "engine")]
mod engine;
mod game;
mod lab;
mod notation;
mod rules;
mod snapshot;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
#[doc(hidden)]
pub mod wasm;

#[cfg(feature = "train")]
#[doc(hidden)]
pub use engine::train::train;
pub use game::Game;
pub use lab::TicTacToe;
pub use notation::{MAX_RECORD_BYTES, RecordError};
pub use rules::{Cell, MoveError, Player, Status, Variant, VariantError};
pub use snapshot::{SmallBoard, Snapshot};
#[cfg(feature = "engine")]
pub use {
    coach::{Answer, Goal, Hint, Mistake, Puzzle, Reason, Review},
    computer::Engine,
    engine::{Analysis, Budget, Level, LevelError, Value, Verdict},
};
