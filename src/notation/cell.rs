//! The one coordinate parser.

use std::fmt;

use super::record::split_words;
use super::{Message, folded, parse_number};
use crate::rules::{Cell, MoveError, Size, Variant};

/// Longer text is refused unread.
const MAX_COORDINATE_BYTES: usize = 256;

/// Reads a row letter and a column number, in either order, with at most one `-` or `,` between.
pub(crate) fn parse_cell(text: &str, size: Size) -> Result<Cell, MoveError> {
    if text.len() > MAX_COORDINATE_BYTES {
        return Err(MoveError::NotACoordinate);
    }
    let text = folded(text);
    let (letter, digits) = match text.as_bytes().trim_ascii() {
        [] => return Err(MoveError::Empty),
        [letter, rest @ ..] if letter.is_ascii_alphabetic() => match rest.trim_ascii() {
            [b'-' | b',', digits @ ..] | digits => (letter, digits),
        },
        [rest @ .., letter] if letter.is_ascii_alphabetic() => match rest.trim_ascii() {
            [digits @ .., b'-' | b','] | digits => (letter, digits),
        },
        _ => return Err(MoveError::NotACoordinate),
    };
    // Programs pad a number with a zero where others have two digits.
    let digits = match digits.trim_ascii() {
        [b'0', digit @ ..] if size.columns > 9 && digit.len() == 1 => digit,
        digits => digits,
    };
    let number = parse_number(digits).ok_or(MoveError::NotACoordinate)?;
    let row = usize::from(letter.to_ascii_uppercase() - b'A');
    number
        .checked_sub(1)
        .and_then(|column| Cell::new(row, column))
        .filter(|&cell| size.contains(cell))
        .ok_or(MoveError::OffBoard { last: size.last_cell() })
}

/// A cell as the clubs of five in a row name it: a column's letter, and a row counted from the bottom.
pub(crate) fn parse_club_cell(text: &str, size: Size) -> Result<Cell, Message> {
    // With its sides exchanged, the board has a letter for each of our columns.
    let turned = Size { rows: size.columns, columns: size.rows };
    let letter = row_letter(size.columns - 1).to_ascii_lowercase().to_string();
    match parse_cell(text, turned) {
        Ok(cell) => Ok(Cell::at(size.rows - 1 - cell.column(), cell.row())),
        Err(_) => Err(Message::new("club.extent").with("column", letter).with("row", size.rows)),
    }
}

/// The page also takes a row and a column by number, as in `2,2` or `2 2`, and on 3×3 one digit for
/// a cell in reading order. Returns the same cell with its letter, on the board or off it.
pub(crate) fn lettered(text: &str, size: Size) -> Option<String> {
    let text = folded(text);
    let mut numbers = split_words(&text, &[' ', ',']).map(|word| parse_number(word.as_bytes()));
    let (row, column) = match (numbers.next()??, numbers.next(), numbers.next()) {
        (row, Some(column), None) => (row.wrapping_sub(1), column?),
        (digit @ 1..=9, None, _) if size == Size::square(3) => ((digit - 1) / 3, (digit - 1) % 3 + 1),
        _ => return None,
    };
    Some(format!("{}{column}", row_letter(row.min(Size::LONGEST_SIDE))))
}

/// Drop four also takes a column's number alone. Returns that column's top cell.
pub(crate) fn parse_column(text: &str, size: Size) -> Option<Result<Cell, MoveError>> {
    let text = (text.len() <= MAX_COORDINATE_BYTES).then(|| folded(text))?;
    let number = parse_number(text.as_bytes().trim_ascii())?;
    let is_column = (1..=size.columns).contains(&number);
    Some(is_column.then(|| Cell::at(0, number - 1)).ok_or(MoveError::OffBoard { last: size.last_cell() }))
}

/// `4453`, as solvers write a game of Drop four, as its columns.
pub(super) fn run_of_columns(text: &str, variant: Variant) -> Option<Vec<&str>> {
    let is_run = variant.moves_are_columns() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_run.then(|| (0..text.len()).filter_map(|index| text.get(index..index + 1)).collect())
}

/// Whether text has the form of a cell, on the board or off it.
pub(super) fn is_coordinate(text: &str) -> bool {
    matches!(parse_cell(text, Size::square(Size::LONGEST_SIDE)), Ok(_) | Err(MoveError::OffBoard { .. }))
}

/// `B2A1`, `B2-A1` or `h8_h7` as its cells.
pub(super) fn run_of_cells(mut text: &str) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    loop {
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        cells.push(text.strip_suffix(rest).filter(|cell| is_coordinate(cell))?);
        if rest.is_empty() {
            return Some(cells);
        }
        text = rest.strip_prefix(['-', '_']).unwrap_or(rest);
    }
}

pub(super) fn row_letter(row: usize) -> char {
    char::from(b'A' + row as u8)
}

impl Cell {
    /// Its coordinate. A large board sends hundreds to the page with every move, too many for `format!`.
    pub(crate) fn name(self) -> String {
        let (number, digit) = (self.column() as u8 + 1, |value: u8| char::from(b'0' + value));
        let mut name = String::from(row_letter(self.row()));
        if number >= 10 {
            name.push(digit(number / 10));
        }
        name.push(digit(number % 10));
        name
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}
