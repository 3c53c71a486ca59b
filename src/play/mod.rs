//! Playing: a game's history, how it may end off the board, and the computer's levels by name.

#[cfg(feature = "engine")]
pub(crate) mod convert;
mod forfeit;
mod game;
mod level;
mod snapshot;

#[cfg(feature = "server")]
pub(crate) use forfeit::Cause;
pub(crate) use forfeit::Forfeit;
pub use game::Game;
pub use level::{Level, LevelError};
pub use snapshot::{SmallBoard, Snapshot};
