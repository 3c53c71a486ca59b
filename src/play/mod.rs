//! Playing: a game's history, how it may end off the board, and the computer's levels by name.

#[cfg(feature = "engine")]
pub(crate) mod convert;
mod forfeit;
mod game;
#[cfg(feature = "engine")]
pub(crate) mod import;
mod level;
#[cfg(feature = "page-extras")]
pub(crate) mod set_up;
mod snapshot;

#[cfg(feature = "server")]
pub(crate) use forfeit::Cause;
pub(crate) use forfeit::Forfeit;
pub use game::Game;
pub use level::{Level, LevelError};
pub use snapshot::{SmallBoard, Snapshot};
