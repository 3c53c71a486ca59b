//! A start as one word: `classic`, or `classic-xA1C3-oB2-ofirst`.
//!
//! It has only letters, digits and hyphens, which chat apps leave alone. A set-up start must end with who
//! is first, so that one that was cut short is refused, and does not open as another position.

use std::fmt;
use std::str::FromStr;

use super::cell::{parse_cell, run_of_cells};
use super::folded;
use super::record::{RecordError, quote, within_limit};
use crate::rules::{Player, Start, StartError, Variant};

const SIDES: [(Player, char); 2] = [(Player::X, 'x'), (Player::O, 'o')];
const FIRST: &str = "first";

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)?;
        if !self.is_set_up() {
            return Ok(());
        }
        for (player, letter) in SIDES {
            let own: String =
                self.stones().iter().filter(|stone| stone.1 == player).map(|stone| stone.0.name()).collect();
            if !own.is_empty() {
                write!(f, "-{letter}{own}")?;
            }
        }
        write!(f, "-{}{FIRST}", self.mover(0).symbol().to_ascii_lowercase())
    }
}

impl FromStr for Start {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let word = folded(within_limit(text)?);
        let word = word.trim_ascii();
        let hyphen = word.match_indices('-').map(|(at, _)| at).find(|&at| begins_set_up(&word[at + 1..]));
        let name = hyphen.map_or(word, |at| &word[..at]);
        let variant: Variant = name.parse().map_err(|cause| RecordError::Variant { text: quote(name), cause })?;
        let Some(at) = hyphen else { return Ok(variant.into()) };
        read_set_up(variant, &word[at + 1..].to_ascii_lowercase())
            .map_err(|cause| RecordError::Start { text: quote(word), cause })
    }
}

/// Whether text begins as a part of a set-up does: `xA1`, `oB2`, `xfirst` or `ofirst`.
pub(super) fn begins_set_up(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(['x', 'X', 'o', 'O']) else { return false };
    matches!(rest.as_bytes(), [row, digit, ..] if row.is_ascii_alphabetic() && digit.is_ascii_digit())
        || rest.get(..FIRST.len()).is_some_and(|word| word.eq_ignore_ascii_case(FIRST))
}

/// Reads what follows the variant's name, in small letters.
fn read_set_up(variant: Variant, text: &str) -> Result<Start, StartError> {
    let mut parts = text.split('-').map(|part| {
        let side = SIDES.into_iter().find_map(|(player, letter)| Some((player, part.strip_prefix(letter)?)));
        side.ok_or(StartError::Unreadable)
    });
    let Some(Ok((first, FIRST))) = parts.next_back() else { return Err(StartError::Unreadable) };
    let (size, mut stones) = (variant.size(), Vec::new());
    for part in parts {
        let (player, cells) = part?;
        for name in run_of_cells(cells).ok_or(StartError::Unreadable)? {
            let cell = parse_cell(name, size).map_err(|_| StartError::OffBoard { last: size.last_cell() })?;
            stones.push((cell, player));
        }
    }
    Start::new(variant, &stones, first)
}
