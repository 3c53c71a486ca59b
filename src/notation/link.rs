//! Links, such as `#classic/B2-A1`, as they arrive: escaped, and in the middle of a sentence.

use percent_encoding::percent_decode_str;

use super::cell::{is_coordinate, run_of_columns};
use super::record::{Record, RecordError, append_moves, split_words, within_limit};
use super::start::begins_set_up;
use super::{fold, folded};
use crate::rules::{Cell, Start};

pub(crate) fn write_link(start: &Start, moves: &[Cell]) -> String {
    append_moves(format!("#{start}"), moves, '/', '-')
}

impl Record {
    /// Takes a fragment, a whole address, or any text that holds one.
    pub fn parse_link(text: &str) -> Result<Self, RecordError> {
        let text = percent_decode_str(within_limit(text)?).decode_utf8_lossy();
        let parts: Vec<_> = text.split('#').collect();
        let mut link = read_fragment(parts[parts.len() - 1]);
        // A hashtag may follow the link, and may even name a game.
        for fragment in parts.iter().skip(1).rev().skip(1) {
            match read_fragment(fragment) {
                Ok(earlier) if link.is_err() || !earlier.moves.is_empty() => link = Ok(earlier),
                _ => {}
            }
        }
        link
    }
}

fn read_fragment(fragment: &str) -> Result<Record, RecordError> {
    let rest = after_link(fragment);
    let whole = split(fragment);
    let is_sound = whole.as_ref().is_ok_and(|record| record.moves.iter().all(|text| is_coordinate(text)));
    // Moves or stones after the break mean a mangled link, which must not open as another game.
    let goes_on = |link: &str| holds_moves(rest) || !link.contains('/') && holds_set_up(rest);
    match fragment.strip_suffix(rest) {
        Some(link) if !is_sound && !link.is_empty() && !goes_on(link) => split(link),
        _ => whole,
    }
}

fn split(link: &str) -> Result<Record, RecordError> {
    let link = folded(link);
    let (start, moves) = link.split_once('/').unwrap_or((&link, ""));
    let start: Start = start.parse()?;
    let words = split_words(moves.trim_ascii_end(), &['-']);
    let moves = words.flat_map(|word| run_of_columns(word, start.variant()).unwrap_or(vec![word]));
    Ok(Record { moves: moves.map(str::to_owned).collect(), start })
}

/// What is left once the link ends and the sentence around it goes on.
fn after_link(fragment: &str) -> &str {
    let in_name: fn(char) -> bool = |c| c.is_ascii_alphanumeric() || matches!(c, '×' | 'è' | 'È');
    let mut rest = skip(fragment, in_name);
    while let Some(suffix) = rest.strip_prefix('-').filter(|suffix| suffix.starts_with(in_name)) {
        rest = skip(suffix, in_name);
    }
    let Some(moves) = rest.strip_prefix('/') else { return rest };
    rest = skip(moves, |c| c.is_ascii_alphanumeric());
    loop {
        let after_dashes = skip(rest, |c| fold(c) == '-');
        // Mail wraps long lines at a hyphen.
        let next = after_dashes.trim_ascii_start();
        let after_word = skip(next, |c| c.is_ascii_alphanumeric());
        let word = next.strip_suffix(after_word).unwrap_or_default();
        // A dash may bring in prose. But after one plain hyphen, what is no word is a faulty move, to be refused.
        let is_word = word.len() != 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_faulty_move = next.len() + 1 == rest.len() && !is_word;
        if after_dashes.len() == rest.len() || !is_coordinate(word) && !is_faulty_move {
            return rest;
        }
        rest = after_word;
    }
}

fn skip(text: &str, test: fn(char) -> bool) -> &str {
    text.trim_start_matches(test)
}

/// Whether text is nothing but coordinates, or its first word has one after a dash and is no query.
fn holds_moves(text: &str) -> bool {
    let is_break: fn(char) -> bool = |c| c.is_ascii() && !c.is_ascii_alphanumeric();
    let text = folded(text);
    let mut words = text.split(is_break).filter(|word| !word.is_empty());
    let first = text.split_whitespace().next().filter(|word| !word.contains('=')).unwrap_or_default();
    words.next().is_some_and(is_coordinate) && words.all(is_coordinate)
        || first.split('-').skip(1).any(|piece| piece.split(is_break).next().is_some_and(is_coordinate))
}

/// Whether the first word of some text is a part of a set-up, as it is when mail has wrapped the line at a hyphen.
fn holds_set_up(text: &str) -> bool {
    begins_set_up(text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric()))
}
