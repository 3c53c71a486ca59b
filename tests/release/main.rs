//! See README.md in this folder.

#![cfg(not(target_arch = "wasm32"))]

mod library;
mod program;
