//! Other programs' records. Theirs put the column first; each is read so that the picture stays the same.

mod addresses;
pub(crate) mod encoding;
pub(crate) mod psq;
pub(crate) mod sgf;
mod sgf_syntax;
pub(crate) mod tree;

use std::{error, fmt};

use super::message::Message;
use super::record::{RecordError, quote, within_limit};
use crate::rules::{Cell, LineRules, MoveError, Rule, Size, Variant};

/// A game and its other lines, depth first. Each is whole from the first move, and may yet be illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    pub variant: Variant,
    pub lines: Vec<Vec<Cell>>,
    /// The record does not say whether a longer line counts.
    pub is_rule_guessed: bool,
}

/// Why a record could not be read or written. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConvertError(pub(crate) Message);

impl fmt::Display for ConvertError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl error::Error for ConvertError {}

impl From<RecordError> for ConvertError {
    fn from(error: RecordError) -> Self {
        Self(error.message())
    }
}

impl From<Message> for ConvertError {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

/// `None` if the text is in no other program's format.
pub(crate) fn read(text: &str) -> Result<Option<Lines>, ConvertError> {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    // A `.psq` is refused by the number of a line, so it keeps any blank ones at its top.
    if let Some(file) = sgf::read(trimmed).or_else(|| psq::read(text.trim_start_matches('\u{FEFF}'))) {
        return file.map(Some);
    }
    // What is left is a link or a record of one line, whether theirs or ours.
    within_limit(text)?;
    addresses::read(trimmed).transpose()
}

fn five_in_a_row(rows: usize, columns: usize, rule: Rule) -> Result<Variant, ConvertError> {
    let rules = LineRules { size: Size { rows, columns }, rule, ..LineRules::plain(0, 5) };
    Ok(Variant::line(rules).map_err(|cause| RecordError::Variant { text: format!("{rows}x{columns}k5"), cause })?)
}

/// The rule of five in a row that another program means by a name, if it is one that we know of.
fn rule_named(name: &str) -> Option<Result<Rule, ConvertError>> {
    let name = name.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    Some(match name.as_str() {
        _ if name == "4" || has(&["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"]) => Err(unplayed_rule("Renju")),
        _ if has(&["caro"]) => Err(unplayed_rule("Caro")),
        _ if name == "0" || has(&["free", "fastgame"]) => Ok(Rule::Freestyle),
        _ if name == "1" || has(&["standard", "exact"]) => Ok(Rule::Exact),
        _ => return None,
    })
}

fn unplayed_rule(name: &str) -> ConvertError {
    Message::new("import.rule").with("name", quote(name)).into()
}

/// Move `number`, which was written as `text`. Its row and column count from 0 at the top left.
fn cell_at(variant: Variant, place: Option<(usize, usize)>, number: usize, text: &str) -> Result<Cell, ConvertError> {
    let cell = place.and_then(|(row, column)| Cell::new(row, column)).filter(|&cell| variant.size().contains(cell));
    Ok(cell
        .ok_or_else(|| RecordError::in_move(number, text, MoveError::OffBoard { last: variant.size().last_cell() }))?)
}
