//! Tic-tac-toe and its larger relatives, natively and in WebAssembly.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod game;
mod lab;
mod notation;
mod rules;
mod snapshot;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use game::Game;
pub use lab::TicTacToe;
pub use notation::{MAX_RECORD_BYTES, RecordError};
pub use rules::{Cell, MoveError, Player, Status, Variant, VariantError};
pub use snapshot::{SmallBoard, Snapshot};
