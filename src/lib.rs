//! Tic-tac-toe and its larger relatives, natively and in WebAssembly.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;

// Parts of the five modules that allow dead code serve only the page or its worker, so what is unused in them is judged in the
// builds that have those. Every other module is judged in every build.
#[cfg(feature = "engine")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "worker")), allow(dead_code, unused_imports))]
mod coach;
#[cfg(feature = "engine")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "worker")), allow(dead_code, unused_imports))]
mod engine;
mod exercise;
#[cfg(any(test, all(target_arch = "wasm32", any(feature = "page", feature = "worker"))))]
#[cfg_attr(
    not(all(target_arch = "wasm32", feature = "page-extras", feature = "worker")),
    allow(dead_code, unused_imports)
)]
mod matches;
#[cfg_attr(
    not(all(target_arch = "wasm32", feature = "page-extras", feature = "worker")),
    allow(dead_code, unused_imports)
)]
mod notation;
#[cfg_attr(
    not(all(target_arch = "wasm32", feature = "page-extras", feature = "worker")),
    allow(dead_code, unused_imports)
)]
mod play;
#[cfg(any(
    all(target_arch = "wasm32", any(feature = "page", feature = "worker")),
    all(not(target_arch = "wasm32"), feature = "server")
))]
mod protocol;
mod rules;
#[cfg(all(not(target_arch = "wasm32"), feature = "server"))]
#[doc(hidden)]
pub mod server;
#[cfg(any(test, all(target_arch = "wasm32", feature = "page-extras")))]
mod textbook;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
#[doc(hidden)]
pub mod wasm;

#[cfg(feature = "train")]
#[doc(hidden)]
pub use engine::train::{DropSolver, Sequential, Training};
pub use exercise::TicTacToe;
pub use notation::{MAX_RECORD_BYTES, RecordError};
#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
pub use play::convert::{convert_bytes, convert_file};
pub use play::{Game, SmallBoard, Snapshot};
pub use rules::{Cell, MoveError, Player, Start, StartError, Status, Variant, VariantError};
#[cfg(feature = "engine")]
pub use {
    coach::{Answer, Goal, Hint, Mistake, Puzzle, Reason, Review},
    engine::{Analysis, Budget, Engine, NetworkError, Outcome, Strength, Value, Variation, Verdict},
    notation::foreign::ConvertError,
    play::convert::{Converted, Format, MAX_FILE_BYTES, convert},
    play::{Level, LevelError},
};
