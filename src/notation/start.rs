//! A start as one word: `classic`, `classic-xA1C3-oB2-ofirst`, or `drop-fair-xE3F3-oF4F6-xfirst`.
//!
//! It has only letters, digits and hyphens, which chat apps leave alone. A set-up start must end with who
//! is first, so that one that was cut short is refused, and does not open as another position.

use std::fmt;
use std::str::FromStr;

use super::cell::{parse_cell, run_of_cells};
use super::folded;
use super::record::{RecordError, quote, within_limit};
use crate::rules::{Player, Start, StartError, Variant, VariantError};

const SIDES: [(Player, char); 2] = [(Player::X, 'x'), (Player::O, 'o')];
const FIRST: &str = "first";
const FAIR: &str = "fair";

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)?;
        if !self.is_set_up() {
            return Ok(());
        }
        if self.is_fair() {
            write!(f, "-{FAIR}")?;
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
        let mut parts: Vec<_> = word.split('-').collect();
        let set_up = parts.split_off(parts.iter().skip(1).take_while(|part| !begins_set_up(part)).count() + 1);
        let name = parts.join("-");
        let variant = name.parse().map_err(|cause| RecordError::Variant { text: quote(&name), cause })?;
        read_set_up(variant, &set_up).map_err(|cause| RecordError::Start { text: quote(word), cause })
    }
}

impl Start {
    /// Reads a start from which a game counts in the score: a game's name, or a fair start of it.
    pub(crate) fn scored(word: &str) -> Result<Self, VariantError> {
        word.parse().ok().filter(Self::is_fair).map_or_else(|| word.parse::<Variant>().map(Self::from), Ok)
    }
}

/// The side that a part's first letter names, and the rest of the part.
fn split_side(part: &str) -> Option<(Player, &str)> {
    SIDES.into_iter().find_map(|(player, letter)| Some((player, part.strip_prefix([letter, player.symbol()])?)))
}

/// Whether text begins as a part of a set-up does: `fair`, `xA1`, `oB2`, `xfirst` or `ofirst`.
pub(super) fn begins_set_up(text: &str) -> bool {
    let Some((_, rest)) = split_side(text) else { return is_fair(text.split('-').next().unwrap_or(text)) };
    matches!(rest.as_bytes(), [row, digit, ..] if row.is_ascii_alphabetic() && digit.is_ascii_digit())
        || rest.get(..FIRST.len()).is_some_and(|word| word.eq_ignore_ascii_case(FIRST))
}

fn is_fair(part: &str) -> bool {
    part.eq_ignore_ascii_case(FAIR)
}

/// Reads the parts that follow the variant's name.
fn read_set_up(variant: Variant, parts: &[&str]) -> Result<Start, StartError> {
    let Some((last, parts)) = parts.split_last() else { return Ok(variant.into()) };
    let (first, _) =
        split_side(last).filter(|(_, rest)| rest.eq_ignore_ascii_case(FIRST)).ok_or(StartError::Unreadable)?;
    let (size, mut stones) = (variant.size(), Vec::new());
    let is_fair = parts.first().is_some_and(|part| is_fair(part));
    for part in &parts[usize::from(is_fair)..] {
        let (player, cells) = split_side(part).ok_or(StartError::Unreadable)?;
        for name in run_of_cells(cells).ok_or(StartError::Unreadable)? {
            let cell = parse_cell(name, size).map_err(|_| StartError::OffBoard { last: size.last_cell() })?;
            stones.push((cell, player));
        }
    }
    match (is_fair, first) {
        (false, _) => Start::new(variant, &stones, first),
        (true, Player::X) => Start::fair(variant, &stones),
        (true, Player::O) => Err(StartError::NotFair),
    }
}
