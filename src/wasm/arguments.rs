//! Arguments arrive as untyped values and are checked, because JavaScript can pass anything.

use std::fmt::Display;

use wasm_bindgen::prelude::*;

use crate::MAX_RECORD_BYTES;

/// A string's text. Only enough of a huge one is copied in for the parsers to see it is too long.
pub fn text(value: &JsValue) -> Option<String> {
    value.dyn_ref::<js_sys::JsString>()?.slice(0, MAX_RECORD_BYTES as u32 + 1).as_string()
}

pub fn required_text(value: &JsValue) -> Result<String, JsError> {
    text(value).ok_or_else(|| JsError::new("Expected a string."))
}

pub fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}
