//! Records, such as `classic B2 A1`. This splits them into moves; `Game` judges the moves.

use std::fmt::Write;

use super::cell::{is_coordinate, run_of_cells, run_of_columns};
use super::{folded, parse_number};
use crate::rules::{Cell, MoveError, Player, Start, StartError, Variant, VariantError};

/// The longest record or link that is read: 64 KiB.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;

/// How much of a faulty word an error quotes.
const QUOTED_CHARS: usize = 20;
/// What may follow the last move. The moves themselves say who won, so it is ignored.
const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*"];
/// A variant's suffixes, which may be typed as words of their own.
const RULES: [&str; 3] = ["misere", "misère", "exact"];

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
    /// Reads a record as we write it, or as people type it: `5x5 k4 1. X C3 O B2 1-0`. A word that is not
    /// understood is kept as a move, so that replaying refuses it by its number.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let text = folded(within_limit(text)?);
        let text = unquoted(&text);
        let mut words: Vec<_> = split_words(text, &[' ', ',', ';']).collect();
        words.pop_if(|word| RESULTS.contains(&without_stops(word)));
        let (start, words) = read_start(&words)?;
        let mut moves = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let (number, next) = (moves.len() + 1, words.get(index + 1).copied());
            // In Drop four a bare number is a column, unless a cell follows it.
            if next.is_some_and(|next| !start.variant().moves_are_columns() || starts_with_letter(next))
                && is_move_number(word, number)
            {
                continue;
            }
            let (named, text) = split_player(strip_move_number(word), next);
            let turn = start.mover(moves.len());
            if named.is_some_and(|player| player != turn) {
                return Err(RecordError::WrongPlayer { number, turn });
            }
            match run_of_columns(without_stops(text), start.variant()).or_else(|| cells_in(text)) {
                Some(cells) => moves.extend(cells.into_iter().map(str::to_owned)),
                None if text.is_empty() => {}
                None => moves.push(text.to_owned()),
            }
        }
        Ok(Self { start, moves })
    }
}

pub(super) fn within_limit(text: &str) -> Result<&str, RecordError> {
    if text.len() > MAX_RECORD_BYTES { Err(RecordError::TooLong) } else { Ok(text) }
}

/// Spreadsheets and chat put quotation marks around a record.
pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches([' ', '"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»', '「', '」'])
}

pub(crate) fn split_words<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).filter(|word| !word.is_empty())
}

/// The start, which is classic unless the first words name another, and the words after it.
fn read_start<'a>(words: &'a [&'a str]) -> Result<(Start, &'a [&'a str]), RecordError> {
    let bare = |word: &str| word.trim_end_matches([':', '.']).to_ascii_lowercase().replace('È', "è");
    let classic = (Variant::CLASSIC.into(), words);
    let [first, rest @ ..] = words else { return Ok(classic) };
    let (mut name, mut rest) = (bare(first), rest);
    let is_number = |digits: &str| parse_number(digits.as_bytes()).is_some();
    if name.split_once('x').is_some_and(|(rows, columns)| is_number(rows) && is_number(columns)) {
        // `K4` could also be a move. But a board with a row K needs its line's length, so it is read as that.
        match rest.split_first().map(|(next, after)| (bare(next), after)) {
            Some((length, after)) if length.strip_prefix('k').is_some_and(is_number) => {
                (name, rest) = (name + &length, after);
            }
            _ if name == "3x3" => name += "k3",
            _ => return Err(RecordError::NoLineLength { text: quote(first) }),
        }
    } else if let Err(RecordError::Variant { cause: cause @ VariantError::Unknown, .. }) = name.parse::<Start>() {
        return if is_meant_as_name(first) {
            Err(RecordError::Variant { text: quote(first), cause })
        } else {
            Ok(classic)
        };
    }
    while let [next, after @ ..] = rest
        && RULES.contains(&bare(next).as_str())
    {
        (name, rest) = (format!("{name}-{}", bare(next)), after);
    }
    Ok((name.parse()?, rest))
}

/// Whether a first word that names no game was meant to, and is not a move, sound or faulty. A name has
/// two letters or more, but so have `X:B2`, `X-B2` and `B2A1`.
fn is_meant_as_name(word: &str) -> bool {
    let has_letters = word.bytes().filter(u8::is_ascii_alphabetic).count() > 1;
    let begins_as_cell =
        matches!(word.as_bytes(), [row, digit, ..] if row.is_ascii_alphabetic() && digit.is_ascii_digit());
    let is_moves = cells_in(split_player(strip_move_number(word), None).1).is_some();
    has_letters && !word.contains(':') && !begins_as_cell && !is_moves
}

/// A bare number must count the moves, or the pairs of moves, correctly. Any other may be half of a coordinate.
fn is_move_number(word: &str, number: usize) -> bool {
    parse_number(word.as_bytes()).is_some_and(|n| n == number || n.saturating_mul(2) == number + 1)
}

/// Drops `1.`, `1...`, `1)` or `1:` from the front.
fn strip_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', ')', ':']);
    if after_digits.len() < word.len() && rest.len() < after_digits.len() { rest } else { word }
}

/// The player that a word names, as `X:B2`, `X-B2` and a lone `X` do, and what is left of the word.
fn split_player<'a>(word: &'a str, next: Option<&str>) -> (Option<Player>, &'a str) {
    let (player, rest) = match word.split_at_checked(1) {
        Some(("X" | "x", rest)) => (Some(Player::X), rest),
        Some(("O" | "o", rest)) => (Some(Player::O), rest),
        _ => return (None, word),
    };
    // O is also a row, as in `O-3`. So with no colon it names a player only before another letter.
    match rest.split_at_checked(1) {
        Some((":", moves)) => (player, moves),
        Some(("-", moves)) if starts_with_letter(moves) => (player, moves),
        _ if without_stops(rest).is_empty() && next.is_some_and(starts_with_letter) => (player, ""),
        _ => (None, word),
    }
}

fn starts_with_letter(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// The cells of a word that is one coordinate or a run of them.
fn cells_in(word: &str) -> Option<Vec<&str>> {
    let text = without_stops(word);
    if is_coordinate(text) { Some(vec![text]) } else { run_of_cells(text) }
}

fn without_stops(word: &str) -> &str {
    word.trim_end_matches(['.', '!', '?', '。'])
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
