//! Records, such as `classic B2 A1`. This splits them into moves; `Game` judges the moves.

use std::fmt::Write;

use super::{folded, parse_number};
use crate::rules::{Cell, MoveError, Player, Start, StartError, Variant, VariantError};

/// The longest record or link that is read: 64 KiB.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;

/// How much of a faulty word an error quotes.
const QUOTED_CHARS: usize = 20;

/// Why a record or a link was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is over [`MAX_RECORD_BYTES`].
    TooLong,
    /// The first word is not a variant.
    Variant {
        /// The start of that word.
        text: String,
        /// What is wrong with it.
        cause: VariantError,
    },
    /// The first word has a variant, but what it sets up is faulty.
    Start {
        /// The start of that word.
        text: String,
        /// What is wrong with it.
        cause: StartError,
    },
    /// The first word is a size, such as `4x4`, that does not say how long a line is.
    NoLineLength {
        /// That word.
        text: String,
    },
    /// A move is not legal.
    Move {
        /// Which move, from 1.
        number: usize,
        /// The start of the move as it was written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// An `X:` or `O:` prefix names the player whose turn it is not.
    WrongPlayer {
        /// Which move, from 1.
        number: usize,
        /// Whose turn it is.
        turn: Player,
    },
}

impl RecordError {
    pub(crate) fn in_move(number: usize, text: &str, cause: MoveError) -> Self {
        Self::Move { number, text: quote(text), cause }
    }
}

/// Short, and free of control characters that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    let shown = |(index, c): (usize, char)| match index {
        QUOTED_CHARS => '…',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(QUOTED_CHARS + 1).enumerate().map(shown).collect()
}

pub(crate) struct Record {
    pub start: Start,
    pub moves: Vec<String>,
}

impl Record {
    /// The plain form alone, which is all that the page's first wasm has room for.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        Self::of_words(split_words(&folded(within_limit(text)?), &[' ', ',', ';']))
    }

    pub(super) fn of_words<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self, RecordError> {
        let mut words = words.peekable();
        let start = words.next_if(|word| meant_as_variant(word)).map_or(Ok(Variant::CLASSIC.into()), str::parse)?;
        let mut moves = Vec::new();
        while let Some(word) = words.next() {
            let number = moves.len() + 1;
            // A bare number is skipped only where it counts correctly, so half a coordinate is not.
            let counts =
                parse_number(word.as_bytes()).is_some_and(|n| n == number || n.saturating_mul(2) == number + 1);
            if counts && words.peek().is_some() {
                continue;
            }
            let word = strip_player(strip_move_number(word), &start, number)?;
            if !word.is_empty() {
                moves.push(word.to_owned());
            }
        }
        Ok(Self { start, moves })
    }
}

pub(super) fn within_limit(text: &str) -> Result<&str, RecordError> {
    if text.len() > MAX_RECORD_BYTES { Err(RecordError::TooLong) } else { Ok(text) }
}

pub(crate) fn split_words<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).filter(|word| !word.is_empty())
}

/// Every variant has two letters or more; a move has one, unless it has an `X:` prefix.
fn meant_as_variant(word: &str) -> bool {
    !word.contains([':']) && word.bytes().filter(u8::is_ascii_alphabetic).count() > 1 && !is_run_of_moves(word)
}

/// `B2A1` or `B2-A1` is a faulty first move rather than an unknown game.
fn is_run_of_moves(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// Drops `1.`, `1...`, `1)` or `1:` from the front.
pub(super) fn strip_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', ')', ':']);
    if after_digits.len() < word.len() && rest.len() < after_digits.len() { rest } else { word }
}

fn strip_player<'a>(word: &'a str, start: &Start, number: usize) -> Result<&'a str, RecordError> {
    let named = match word.as_bytes() {
        [b'X' | b'x', b':', ..] => Player::X,
        [b'O' | b'o', b':', ..] => Player::O,
        _ => return Ok(word),
    };
    let turn = start.mover(number - 1);
    if named == turn { Ok(word.get(2..).unwrap_or_default()) } else { Err(RecordError::WrongPlayer { number, turn }) }
}

pub(crate) fn write_record(start: &Start, moves: &[Cell]) -> String {
    append_moves(start.to_string(), moves, ' ', ' ')
}

pub(super) fn append_moves(mut text: String, moves: &[Cell], first: char, between: char) -> String {
    for (index, cell) in moves.iter().enumerate() {
        // Writing to a String cannot fail.
        let _ = write!(text, "{}{cell}", if index == 0 { first } else { between });
    }
    text
}
