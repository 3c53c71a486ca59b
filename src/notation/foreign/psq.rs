//! Piskvork's `.psq`: a header, a line for each move, the players' names and a code. Gomocup adds a
//! line that names the tournament, which is all that tells the rule.
//!
//! ```text
//! Piskvorky 20x20, 7:7, 0     columns x rows
//! 10,10,456                   column, row and milliseconds, from 1 at the top left
//! one.exe
//! two.zip
//! -1
//! 1,Standard
//! ```

use super::{ConvertError, Lines, cell_at, five_in_a_row, rule_named};
use crate::notation::record::quote;
use crate::notation::{Message, parse_number};
use crate::rules::{Cell, Rule, Variant};

const MAGIC: &str = "Piskvorky";

pub(super) fn read(text: &str) -> Option<Result<Lines, ConvertError>> {
    text.strip_prefix(MAGIC).map(read_body)
}

fn faulty(word: &str) -> ConvertError {
    Message::new("import.faultyPsq").with("text", quote(word)).into()
}

fn read_body(text: &str) -> Result<Lines, ConvertError> {
    // By words, since a text box turns line breaks into spaces.
    let words: Vec<_> = text.split_whitespace().collect();
    let [size, _levels, "0" | "1", body @ ..] = &words[..] else { return Err(faulty(text.trim_start())) };
    let number = |digits: &str| parse_number(digits.as_bytes());
    let sides =
        size.trim_end_matches(',').split_once('x').and_then(|(columns, rows)| number(rows).zip(number(columns)));
    let (rows, columns) = sides.ok_or_else(|| faulty(size))?;

    let place = |word: &str| match word.split(',').collect::<Vec<_>>()[..] {
        [column, row] | [column, row, _] => number(row).zip(number(column)),
        _ => None,
    };
    let (moves, ending) = body.split_at(body.iter().take_while(|word| place(word).is_some()).count());
    // A damaged move must not pass for a name, and leave a shorter game.
    if ending.iter().any(|word| place(word).is_some() || word.matches(',').count() > 1 || word.ends_with(',')) {
        return Err(faulty(ending[0]));
    }
    let rule = ending.last().and_then(|word| rule_named(word.split_once(',')?.1)).transpose()?;
    let variant = five_in_a_row(rows, columns, rule.unwrap_or(Rule::Freestyle))?;
    let cell = |(index, word): (usize, &&str)| {
        let from_zero = place(word).and_then(|(row, column)| row.checked_sub(1).zip(column.checked_sub(1)));
        cell_at(variant, from_zero, index + 1, word)
    };
    let line = moves.iter().enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Lines { variant, lines: vec![line], is_rule_guessed: rule.is_none() })
}

pub(crate) fn write(variant: Variant, moves: &[Cell]) -> Result<String, ConvertError> {
    if variant.line_length() != 5 || variant.is_misere() {
        return Err(Message::new("export.notFive").into());
    }
    let header = format!("{MAGIC} {}x{}, 0:0, 0", variant.columns(), variant.rows());
    let moves = moves.iter().map(|cell| format!("{},{},0", cell.column() + 1, cell.row() + 1));
    let ending = ["0"].into_iter().chain(variant.is_exact().then_some("1,Standard")).map(String::from);
    Ok([header].into_iter().chain(moves).chain(ending).map(|line| line + "\r\n").collect())
}
