//! Playing: a game's history, and the match around it.

#[cfg(feature = "engine")]
pub(crate) mod convert;
mod forfeit;
mod game;
mod lab;
mod level;
pub(crate) mod matches;
mod snapshot;

pub(crate) use forfeit::{Cause, Forfeit};
pub use game::Game;
pub use lab::TicTacToe;
pub use level::{Level, LevelError};
pub use snapshot::{SmallBoard, Snapshot};
