//! The JavaScript interface: the only code that names wasm-bindgen or web-sys.

mod arguments;
#[cfg(feature = "engine")]
mod clock;
#[cfg(all(feature = "engine", feature = "js-games"))]
mod convert;
// The worker has a class of its own, and must not hold the built-in networks.
#[cfg(all(feature = "engine", any(feature = "js-games", not(feature = "worker"))))]
mod engine;
#[cfg(feature = "js-games")]
mod game;
#[cfg(feature = "js-games")]
mod lab;
#[macro_use]
mod shapes;
#[cfg(any(feature = "page", feature = "worker"))]
mod page;

#[cfg(all(feature = "engine", feature = "js-games"))]
pub use convert::convert;
#[cfg(all(feature = "engine", any(feature = "js-games", not(feature = "worker"))))]
pub use engine::JsEngine;
use wasm_bindgen::prelude::*;
#[cfg(feature = "js-games")]
pub use {game::JsGame, lab::JsTicTacToe};

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
