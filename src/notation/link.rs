//! Links, such as `#classic/B2-A1`, as they arrive: escaped, and in the middle of a sentence.

use percent_encoding::percent_decode_str;

use super::cell::is_coordinate;
use super::record::{Record, RecordError, append_moves, parse_variant, split_words, within_limit};
use super::{fold, folded};
use crate::rules::{Cell, Variant};

pub(crate) fn write_link(variant: Variant, moves: &[Cell]) -> String {
    append_moves(format!("#{variant}"), moves, '/', '-')
}

impl Record {
    /// Takes a fragment, a whole address, or any text that holds one.
    pub fn parse_link(text: &str) -> Result<Self, RecordError> {
        let text = percent_decode_str(within_limit(text)?).decode_utf8_lossy();
        let mut parts = text.rsplit(['#']);
        let mut link = read_fragment(parts.next().unwrap_or_default());
        // A hashtag may follow the link, and may even name a game.
        for fragment in parts.take(text.matches(['#']).count().saturating_sub(1)) {
            match read_fragment(fragment) {
                Ok(earlier) if link.is_err() || !earlier.moves.is_empty() => link = Ok(earlier),
                _ => {}
            }
        }
        link
    }
}

fn read_fragment(fragment: &str) -> Result<Record, RecordError> {
    let (link, rest) = fragment.split_at(link_length(fragment));
    let whole = split(fragment);
    let is_sound = whole.as_ref().is_ok_and(|record| record.moves.iter().all(|text| is_coordinate(text)));
    // Moves after the break mean a mangled link, which must not open as a shorter game.
    if is_sound || link.is_empty() || holds_moves(rest) { whole } else { split(link) }
}

fn split(link: &str) -> Result<Record, RecordError> {
    let link = folded(link);
    let (variant, moves) = link.split_once(['/']).unwrap_or((&link, ""));
    let moves = split_words(moves.trim_end_matches([' ']), &['-']).map(str::to_owned).collect();
    Ok(Record { variant: parse_variant(variant)?, moves })
}

/// Where the link ends and the sentence around it goes on.
fn link_length(fragment: &str) -> usize {
    let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '×' | 'è' | 'È');
    let name = fragment.split(|c| !in_name(c)).next().unwrap_or_default();
    let double_dash = name.as_bytes().windows(2).position(|pair| pair == b"--");
    let name = name[..double_dash.unwrap_or(name.len())].trim_end_matches(['-']);
    let mut rest = &fragment[name.len()..];
    let mut next = rest.strip_prefix(['/']);
    while let Some(piece) = next {
        let word = piece.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        // A dash may bring in prose. A lone letter after one hyphen is a move cut short, and is kept to be refused.
        let gap = &rest[..rest.len() - piece.len()];
        let is_prose = gap != "/" && word.bytes().all(|byte| byte.is_ascii_alphabetic()) && word.len() + gap.len() > 2;
        if word.is_empty() || is_prose {
            break;
        }
        rest = &piece[word.len()..];
        let after_dashes = rest.trim_start_matches(|c| fold(c) == '-');
        // Mail wraps long lines at a hyphen.
        next = (after_dashes.len() < rest.len()).then(|| after_dashes.trim_ascii_start());
    }
    fragment.len() - rest.len()
}

/// Whether text is nothing but coordinates, or starts with some that are joined by dashes.
fn holds_moves(text: &str) -> bool {
    let only_moves = |text: &str| {
        let mut words =
            text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.next().is_some_and(is_coordinate) && words.all(is_coordinate)
    };
    let text = folded(text);
    only_moves(&text) || split_words(&text, &[' ']).next().is_some_and(|word| word.contains(['-']) && only_moves(word))
}
