//! Games in other sites' addresses: gomocalc's `#/h8h7`, which Rapfi also writes bare, and uttt.ai's
//! `?actions=x40o38`.

use super::{ConvertError, Lines, cell_at, five_in_a_row};
use crate::notation::cell::run_of_cells;
use crate::notation::{Message, RecordError, parse_cell, parse_number};
use crate::rules::{MoveError, Rule, Rules, Size, Start, Ultimate, Variant};

const GOMOCALC_SIDE: usize = 15;

pub(super) fn read(text: &str) -> Option<Result<Lines, ConvertError>> {
    if text.contains("init?state=") {
        Some(Err(Message::new("import.setUp").into()))
    } else if let Some((_, actions)) = text.split_once("actions=") {
        Some(read_uttt(first_word(actions)))
    } else if let Some((_, moves)) = text.split_once("#/") {
        Some(read_gomocalc(first_word(moves)))
    } else {
        is_gomocalc(text).then(|| read_gomocalc(text))
    }
}

/// What follows an address is punctuation or prose.
fn first_word(text: &str) -> &str {
    text.split([' ', '\n', '&', '?', '#']).next().unwrap_or_default().trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// A run in small letters, though a phone may raise the first. One that fits on 3×3 is a classic game of ours.
fn is_gomocalc(text: &str) -> bool {
    let is_small = text.chars().skip(1).all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    let is_classic = |cells: &[&str]| cells.iter().all(|cell| parse_cell(cell, Size::square(3)).is_ok());
    let is_ours = |cells: &[&str]| is_classic(cells) || cells.len() == 1 && text.starts_with(char::is_uppercase);
    is_small && run_of_cells(text).is_some_and(|cells| !is_ours(&cells))
}

/// A column letter, and a row counted from the bottom.
fn read_gomocalc(moves: &str) -> Result<Lines, ConvertError> {
    let variant = five_in_a_row(GOMOCALC_SIDE, GOMOCALC_SIDE, Rule::Freestyle)?;
    let cell = |(index, word): (usize, &str)| {
        let (letter, number) = letter_and_number(word, index)?;
        let row = GOMOCALC_SIDE.checked_sub(number);
        cell_at(variant, row.map(|row| (row, usize::from(letter - b'a'))), index + 1, word)
    };
    let line = words(moves).enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Lines { variant, lines: vec![line], is_rule_guessed: true })
}

/// A mark, and nine times the board plus the cell.
fn read_uttt(actions: &str) -> Result<Lines, ConvertError> {
    let cell = |(index, word): (usize, &str)| {
        let ((mark, number), turn) = (letter_and_number(word, index)?, Start::from(Variant::ULTIMATE).mover(index));
        if !char::from(mark).eq_ignore_ascii_case(&turn.symbol()) {
            return Err(RecordError::WrongPlayer { number: index + 1, turn }.into());
        }
        let cell = (number < 81).then(|| Ultimate::new().cell_of(number as _));
        cell_at(Variant::ULTIMATE, cell.map(|cell| (cell.row(), cell.column())), index + 1, word)
    };
    let line = words(actions).enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Lines { variant: Variant::ULTIMATE, lines: vec![line], is_rule_guessed: false })
}

/// Each word starts at a letter.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.char_indices().skip(1).filter(|(_, c)| c.is_alphabetic()).map(|(at, _)| at);
    let word = move |start: &mut usize, end| Some(&text[std::mem::replace(start, end)..end]);
    ends.chain([text.len()]).scan(0, word).filter(|word| !word.is_empty())
}

fn letter_and_number(word: &str, index: usize) -> Result<(u8, usize), RecordError> {
    let parts = word.as_bytes().split_first().filter(|(letter, _)| letter.is_ascii_alphabetic());
    let parts = parts.and_then(|(letter, digits)| Some((letter.to_ascii_lowercase(), parse_number(digits)?)));
    parts.ok_or_else(|| RecordError::in_move(index + 1, word, MoveError::NotACoordinate))
}
