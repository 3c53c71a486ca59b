//! Text to and from cells, variants, records, boards and messages.

mod cell;
mod diagram;
mod english;
#[cfg(feature = "engine")]
pub(crate) mod foreign;
mod link;
mod message;
mod name;
mod player;
pub(crate) mod recognise;
mod record;
mod refusals;
mod start;
pub(crate) mod tree;
mod variant;

pub(crate) use cell::{lettered, parse_cell, parse_club_cell, parse_column};
pub(crate) use diagram::write_diagram;
pub(crate) use english::english;
pub(crate) use link::write_link;
pub(crate) use message::{Argument, Message, board_name};
pub(crate) use name::clean_name;
pub use record::{MAX_RECORD_BYTES, RecordError};
pub(crate) use record::{Record, write_record};

/// Maps what keyboards and editors produce onto plain ASCII: full-width forms, Arabic digits, commas,
/// dashes and odd spaces.
fn fold(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => char::from(b'0' + c as u8 % 16),
        '،' | '、' => ',',
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{61C}' | '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' => ' ',
        '×' => 'x',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}

/// Reads plain digits, with no sign or leading zero. A huge number stays huge and does not wrap.
fn parse_number(digits: &[u8]) -> Option<usize> {
    if matches!(digits, [] | [b'0', _, ..]) || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    Some(digits.iter().fold(0, |number: usize, digit| number.saturating_mul(10).saturating_add((digit - b'0').into())))
}
