//! The shapes that the page gets from more than one front end, or from one that is not wasm.

#[cfg(any(feature = "page", feature = "server"))]
pub mod live;
mod message;

pub use message::Message;
