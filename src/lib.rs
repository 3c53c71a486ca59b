//! Tic-tac-toe and its larger relatives, natively and in WebAssembly.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "js", feature = "page", feature = "worker")),
    allow(dead_code, unused_imports, reason = "what is unused is judged in the one build that has every front end")
)]

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod engine;
mod notation;
mod play;
#[cfg(any(
    all(target_arch = "wasm32", any(feature = "page", feature = "worker")),
    all(not(target_arch = "wasm32"), feature = "server")
))]
mod protocol;
mod rules;
#[cfg(all(not(target_arch = "wasm32"), feature = "server"))]
#[doc(hidden)]
#[warn(dead_code, unused_imports)]
pub mod server;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
#[doc(hidden)]
pub mod wasm;

#[cfg(feature = "train")]
#[doc(hidden)]
pub use engine::train::{Sequential, Training};
pub use notation::{MAX_RECORD_BYTES, RecordError};
pub use play::{Game, SmallBoard, Snapshot, TicTacToe};
pub use rules::{Cell, MoveError, Player, Start, StartError, Status, Variant, VariantError};
#[cfg(feature = "engine")]
pub use {
    coach::{Answer, Goal, Hint, Mistake, Puzzle, Reason, Review},
    engine::{Analysis, Budget, Engine, NetworkError, Value, Variation, Verdict},
    notation::foreign::ConvertError,
    play::convert::{Format, convert},
    play::{Level, LevelError},
};
