//! Games as other sites list them: the clubs' `1. h8 h7`, gomocalc's `#/h8h7` and uttt.ai's `?actions=x40o38`.

use super::{ConvertError, Reading, cell_at, five_in_a_row};
use crate::notation::cell::parse_club_cell;
use crate::notation::record::{quote, unquoted};
use crate::notation::tree::Annotated;
use crate::notation::{Message, Record, RecordError, parse_cell, parse_number};
use crate::rules::{Cell, MoveError, Rule, Rules, Size, Start, Ultimate, Variant};

const CLUB_SIDE: usize = 15;

pub(super) fn read(text: &str) -> Option<Result<Reading, ConvertError>> {
    if text.contains("init?state=") {
        Some(Err(Message::new("import.noMoves").into()))
    } else if let Some((_, actions)) = text.split_once("actions=") {
        Some(read_uttt(first_word(actions)))
    } else if let Some((_, moves)) = text.split_once("#/") {
        Some(read_club(words(first_word(moves))))
    } else {
        club_moves(text).map(|moves| read_club(moves.iter().map(String::as_str)))
    }
}

/// What follows an address is punctuation or prose.
fn first_word(text: &str) -> &str {
    text.split([' ', '\n', '&', '?', '#']).next().unwrap_or_default().trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// The moves of a list that names no game, unless it is more likely a classic game of ours, sound or mistyped.
fn club_moves(text: &str) -> Option<Vec<String>> {
    // Behind a name of ours, any name in the text is a word that is no cell.
    let moves = Record::parse(&format!("gomoku {}", unquoted(text))).ok()?.moves;
    let cells = moves.iter().map(|word| parse_cell(word, Size::square(Size::LONGEST_SIDE)).ok());
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    let fits = |side, cells: &[Cell]| cells.iter().all(|&cell| Size::square(side).contains(cell));
    // Rapfi writes a run in small letters, though a phone may raise the first.
    let is_small_run = text.chars().skip(1).all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    let is_club = match &cells[..] {
        [] => false,
        [_] => is_small_run && text.starts_with(char::is_lowercase) && !fits(3, &cells),
        [first, ..] => is_small_run && !fits(3, &cells) || !fits(3, &[*first]) && !fits(4, &cells),
    };
    is_club.then(|| cells.iter().map(|cell| cell.name().to_lowercase()).collect())
}

/// A column letter, and a row counted from the bottom.
fn read_club<'a>(moves: impl Iterator<Item = &'a str>) -> Result<Reading, ConvertError> {
    let variant = five_in_a_row(CLUB_SIDE, CLUB_SIDE, Rule::Freestyle)?;
    let mut line = Vec::new();
    for word in moves {
        // The rules would refuse a point that is taken too, but by our name for it.
        let free = |cell| match line.iter().position(|&earlier| earlier == cell) {
            Some(at) => Err(Message::new("refusal.taken")
                .with("cell", quote(word))
                .with("player", Start::from(variant).mover(at))),
            None => Ok(cell),
        };
        let refusal = |cause: Message| {
            Message::new("refusal.inMove").with("number", line.len() + 1).with("text", quote(word)).with("cause", cause)
        };
        line.push(parse_club_cell(word, variant.size()).and_then(free).map_err(refusal)?);
    }
    Ok(Reading { is_rule_guessed: true, has_club_cells: true, ..Annotated::of_line(variant.into(), &line).into() })
}

/// A mark, and nine times the board plus the cell.
fn read_uttt(actions: &str) -> Result<Reading, ConvertError> {
    let cell = |(index, word): (usize, &str)| {
        let ((mark, number), turn) = (letter_and_number(word, index)?, Start::from(Variant::ULTIMATE).mover(index));
        if !char::from(mark).eq_ignore_ascii_case(&turn.symbol()) {
            return Err(RecordError::WrongPlayer { number: index + 1, turn }.into());
        }
        let cell = (number < 81).then(|| Ultimate::new().cell_of(number as _));
        cell_at(Variant::ULTIMATE, cell.map(|cell| (cell.row(), cell.column())), index + 1, word)
    };
    let line: Vec<_> = words(actions).enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Annotated::of_line(Variant::ULTIMATE.into(), &line).into())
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
