//! The JavaScript interface: the only code that names wasm-bindgen or web-sys.
//!
//! Arguments arrive as untyped values and are checked here, because JavaScript can pass anything.

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "js-games")]
mod game;
#[cfg(feature = "js-games")]
mod lab;
mod shapes;

use std::fmt::Display;

#[cfg(feature = "engine")]
pub use engine::JsEngine;
use wasm_bindgen::prelude::*;
#[cfg(feature = "js-games")]
pub use {game::JsGame, lab::JsTicTacToe};

use crate::MAX_RECORD_BYTES;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A string's text. Only enough of a huge one is copied in for the parsers to see it is too long.
fn text(value: &JsValue) -> Option<String> {
    value.dyn_ref::<js_sys::JsString>()?.slice(0, MAX_RECORD_BYTES as u32 + 1).as_string()
}

fn required_text(value: &JsValue) -> Result<String, JsError> {
    text(value).ok_or_else(|| JsError::new("Expected a string."))
}

fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}
