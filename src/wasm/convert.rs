use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

use crate::notation::foreign::encoding::DecodeError;
use crate::play::convert;
use crate::{ConvertError, MAX_FILE_BYTES};

/// Reads our record or link, SGF, a .psq, or an address of gomocalc's or uttt.ai's, and writes it in a
/// format; our record by default. A file is best given as its bytes, which are decoded as it declares.
/// `onNote` is told of whatever was left out. Throws an Error that names the cause.
#[cfg(feature = "js")]
#[wasm_bindgen]
pub fn convert(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = r#""record" | "sgf" | "psq""#)] to: &JsValue,
    #[wasm_bindgen(js_name = onNote, unchecked_optional_param_type = "(note: string) => void")] on_note: &JsValue,
) -> Result<String, JsError> {
    use super::arguments::{required_text, thrown};
    use crate::Format;

    let to = if to.is_undefined() { Format::Record } else { required_text(to)?.parse().map_err(thrown)? };
    let converted = text_of(source)?.and_then(|text| convert::convert_text(&text, to, None)).map_err(thrown)?;
    if let Some(on_note) = on_note.dyn_ref::<js_sys::Function>() {
        for note in converted.notes {
            on_note.call1(&JsValue::UNDEFINED, &note.into()).map_err(|_| JsError::new("onNote threw an error."))?;
        }
    }
    Ok(converted.text)
}

/// The outer error is for a source that is neither text nor bytes.
pub(super) fn text_of(source: &JsValue) -> Result<Result<String, ConvertError>, JsError> {
    // A wasm's memory never shrinks, so no more is copied in than shows that the source is too long.
    let enough = MAX_FILE_BYTES as u32 + 1;
    if let Some(bytes) = source.dyn_ref::<Uint8Array>() {
        return Ok(convert::decode(&bytes.subarray(0, enough).to_vec(), decode));
    }
    let text = source.dyn_ref::<JsString>().and_then(|text| text.slice(0, enough).as_string());
    Ok(convert::within_file_limit(text.ok_or_else(|| JsError::new("Expected a string or a Uint8Array."))?))
}

fn decode(label: &str, bytes: &[u8]) -> Result<String, DecodeError> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(label, &options).map_err(|_| DecodeError::UnknownLabel)?;
    decoder.decode_with_u8_array(bytes).map_err(|_| DecodeError::Malformed)
}
