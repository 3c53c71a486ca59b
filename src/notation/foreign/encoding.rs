//! A file's bytes as text, in the encoding that the file declares. None is ever guessed.

use super::{ConvertError, psq};
use crate::notation::Message;
use crate::notation::record::quote;

const MARKS: [(&[u8], &str); 3] = [(b"\xEF\xBB\xBF", "UTF-8"), (b"\xFF\xFE", "UTF-16LE"), (b"\xFE\xFF", "UTF-16BE")];

pub(crate) enum DecodeError {
    UnknownLabel,
    Malformed,
}

/// Decodes by a label of the WHATWG Encoding Standard, and replaces nothing. JavaScript has one built in, which
/// spares the wasm the tables.
pub(crate) type Decoder = fn(label: &str, bytes: &[u8]) -> Result<String, DecodeError>;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn native_decoder(label: &str, bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding =
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).ok_or(DecodeError::UnknownLabel)?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into).ok_or(DecodeError::Malformed)
}

/// A byte-order mark decides first, since an editor that adds one leaves SGF's `CA` as it was.
pub(crate) fn decode(bytes: &[u8], decoder: Decoder) -> Result<String, ConvertError> {
    let marked = MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)).map(|&(_, label)| label.into());
    let Some(label) = marked.or_else(|| charset(bytes)) else {
        let id =
            if is_sgf(bytes) || bytes.starts_with(psq::MAGIC.as_bytes()) { "import.notUtf8" } else { "import.notText" };
        return Ok(decoder("UTF-8", bytes).map_err(|_| Message::new(id))?);
    };
    let id = match decoder(&label, bytes) {
        // `CA[UTF-16]` in single bytes may well decode, but to something that is no longer SGF.
        Ok(text) if !is_sgf(bytes) || is_sgf(text.as_bytes()) => return Ok(text),
        Ok(_) | Err(DecodeError::Malformed) => "import.notAsDeclared",
        Err(DecodeError::UnknownLabel) => "import.unknownEncoding",
    };
    Err(Message::new(id).with("name", quote(&label)).into())
}

fn is_sgf(bytes: &[u8]) -> bool {
    // A mail has words before it.
    bytes.trim_ascii_start().starts_with(b"(")
        || bytes.windows(5).any(|run| matches!(run, [b'(', b';', b'A'..=b'Z', _, b'[']))
}

/// The value of SGF's `CA`. The bytes cannot be parsed for it, since half of a character in an earlier name may
/// be a `\` or a `]`. So this takes the first `CA` that stands where a property may.
fn charset(bytes: &[u8]) -> Option<String> {
    if !is_sgf(bytes) {
        return None;
    }
    let mut names = bytes.windows(2).enumerate().filter(|(_, pair)| pair == b"CA");
    let value = names.find_map(|(at, _)| {
        bytes[..at].trim_ascii_end().last().filter(|before| b";]".contains(before))?;
        let rest = bytes[at + 2..].trim_ascii_start().strip_prefix(b"[")?;
        // A comment that quotes the property has to escape its bracket.
        let end = rest.iter().position(|byte| b"[]\\".contains(byte))?;
        (rest[end] == b']').then(|| rest[..end].trim_ascii())
    })?;
    (!value.is_empty()).then(|| String::from_utf8_lossy(value).into_owned())
}
