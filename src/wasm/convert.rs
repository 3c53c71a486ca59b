use wasm_bindgen::prelude::*;

use super::arguments::{required_text, thrown};
use crate::Format;

/// Reads our record or link, SGF, a .psq, or an address of gomocalc's or uttt.ai's, and writes it in a
/// format; our record by default. Throws an Error that names the cause.
#[wasm_bindgen]
pub fn convert(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = r#""record" | "sgf" | "psq""#)] to: &JsValue,
) -> Result<String, JsError> {
    let to = if to.is_undefined() { Format::Record } else { required_text(to)?.parse().map_err(thrown)? };
    crate::convert(&required_text(text)?, to).map_err(thrown)
}
