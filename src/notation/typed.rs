//! Records as people type them, such as `5x5 k4 X C3 O B2 1-0`, rewritten in the form that `record.rs`
//! reads. A word that is not understood is left as it is, to be refused there.

use super::cell::{is_coordinate, run_of_cells};
use super::record::{Record, RecordError, quote, split_words, strip_move_number, within_limit};
use super::{folded, parse_number};
use crate::rules::{Start, VariantError};

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*"];
const RULES: [&str; 3] = ["misere", "misère", "exact"];

impl Record {
    pub fn parse_typed(text: &str) -> Result<Self, RecordError> {
        let text = folded(within_limit(text)?);
        let mut words: Vec<_> = split_words(&text, &[' ', ',', ';']).collect();
        words.pop_if(|word| RESULTS.contains(&without_stops(word)));
        let (variant, moves) = take_variant(&words)?;
        let mut plain = Vec::from_iter(variant);
        for (index, word) in moves.iter().enumerate() {
            plain.extend(plain_moves(word, moves.get(index + 1).copied()));
        }
        Self::of_words(plain.iter().map(String::as_str))
    }
}

fn without_stops(word: &str) -> &str {
    word.trim_end_matches(['.', '!', '?', '。'])
}

/// The variant's name, if the words start with one, and the words after it.
fn take_variant<'a>(words: &'a [&'a str]) -> Result<(Option<String>, &'a [&'a str]), RecordError> {
    let bare = |word: &str| word.trim_end_matches([':', '.']).to_ascii_lowercase().replace('È', "è");
    let [first, rest @ ..] = words else { return Ok((None, words)) };
    let (mut name, mut rest) = (bare(first), rest);
    let is_number = |digits: &str| parse_number(digits.as_bytes()).is_some();
    if name.split_once('x').is_some_and(|(rows, columns)| is_number(rows) && is_number(columns)) {
        // K is also a row, but only a large board has it, and there no line's length goes without saying.
        match rest.split_first().map(|(next, after)| (bare(next), after)) {
            Some((length, after)) if length.strip_prefix('k').is_some_and(is_number) => {
                (name, rest) = (name + &length, after);
            }
            _ if name == "3x3" => name += "k3",
            _ => return Err(RecordError::NoLineLength { text: quote(first) }),
        }
    } else if matches!(name.parse::<Start>(), Err(RecordError::Variant { cause: VariantError::Unknown, .. })) {
        return Ok((None, words));
    }
    while let [next, after @ ..] = rest
        && RULES.contains(&bare(next).as_str())
    {
        (name, rest) = (format!("{name}-{}", bare(next)), after);
    }
    Ok((Some(name), rest))
}

fn plain_moves(word: &str, next: Option<&str>) -> Vec<String> {
    let starts_with_letter = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
    let text = without_stops(strip_move_number(word));
    // O is also a row, so it names a player only before another letter.
    let (player, moves) = match text.split_at_checked(1) {
        Some(("X" | "O" | "x" | "o", "")) if next.is_some_and(starts_with_letter) => return vec![format!("{text}:")],
        Some((player @ ("X" | "O" | "x" | "o"), rest)) => match rest.strip_prefix(['-', ':']) {
            Some(moves) if starts_with_letter(moves) => (Some(format!("{player}:")), moves),
            _ => (None, text),
        },
        _ => (None, text),
    };
    let cells = if is_coordinate(moves) { Some(vec![moves]) } else { run_of_cells(moves) };
    cells.map_or_else(
        || vec![word.into()],
        |cells| player.into_iter().chain(cells.into_iter().map(Into::into)).collect(),
    )
}
