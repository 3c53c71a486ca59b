//! A game in progress: its history, and the people and programs that play it.

mod game;
mod lab;
#[cfg(feature = "engine")]
mod level;
mod snapshot;

pub use game::Game;
pub use lab::TicTacToe;
#[cfg(feature = "engine")]
pub use level::{Level, LevelError};
pub use snapshot::{SmallBoard, Snapshot};
