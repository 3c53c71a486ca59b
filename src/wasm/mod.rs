//! The JavaScript interface: the only code that names wasm-bindgen or web-sys.

#[cfg_attr(not(feature = "js"), allow(dead_code, reason = "the page and its worker use only a part"))]
mod arguments;
#[cfg(feature = "engine")]
mod clock;
#[cfg(all(feature = "engine", any(feature = "js", feature = "worker")))]
mod convert;
#[cfg(all(feature = "engine", feature = "js"))]
mod engine;
#[cfg(any(feature = "js", feature = "page-extras"))]
mod exercise;
#[cfg(feature = "js")]
mod game;
#[macro_use]
#[cfg_attr(not(feature = "js"), allow(dead_code, reason = "the page and its worker use only a part"))]
mod shapes;
#[cfg(any(feature = "page", feature = "worker"))]
mod page;

#[cfg(all(feature = "engine", feature = "js"))]
pub use convert::convert;
#[cfg(all(feature = "engine", feature = "js"))]
pub use engine::JsEngine;
use wasm_bindgen::prelude::*;
#[cfg(feature = "js")]
pub use {exercise::JsTicTacToe, game::JsGame};

#[cfg(feature = "page")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
