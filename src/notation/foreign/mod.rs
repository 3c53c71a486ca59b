//! Other programs' records. Theirs put the column first; each is read so that the picture stays the same.

mod addresses;
pub(crate) mod encoding;
pub(crate) mod psq;
mod sgf;
mod sgf_root;
mod sgf_syntax;
mod sgf_write;

use std::{error, fmt};

use super::message::Message;
use super::record::{RecordError, quote, within_limit};
use super::tree::Annotated;
use crate::rules::{Cell, LineRules, MoveError, Rule, Size, Variant};
pub(crate) use sgf_write::write_sgf;

/// One game of a record. Its moves may yet be illegal.
pub(crate) struct Reading {
    pub game: Annotated,
    /// How many moves the record itself has in its main line. A side line may go on from its end.
    pub main_moves: usize,
    /// The record does not say whether a longer line counts.
    pub is_rule_guessed: bool,
    /// It was written with column letters, and rows from the bottom.
    pub has_club_cells: bool,
    /// What was left out, other than side lines.
    pub notes: Vec<Message>,
    /// Why each side line that was cut short was.
    pub faults: Vec<Message>,
}

impl From<Annotated> for Reading {
    fn from(game: Annotated) -> Self {
        Self {
            main_moves: game.main_line().len(),
            game,
            is_rule_guessed: false,
            has_club_cells: false,
            notes: Vec::new(),
            faults: Vec::new(),
        }
    }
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

/// A record's games, of which there is at least one. Each is read only when it is wanted.
pub(crate) struct Collection<'a> {
    text: &'a str,
    /// Where each game of an SGF starts. Other records hold one.
    starts: Vec<usize>,
}

impl<'a> Collection<'a> {
    pub fn of(text: &'a str) -> Result<Self, ConvertError> {
        let text = text.trim_start_matches('\u{FEFF}');
        Ok(Self { text, starts: sgf::starts(text)? })
    }

    pub fn count(&self) -> usize {
        self.starts.len().max(1)
    }

    /// The players of each game of an SGF.
    pub fn names(&self) -> Vec<[String; 2]> {
        self.starts.iter().map(|&start| sgf::names(&self.text[start..])).collect()
    }

    /// `None` if the text is in no other program's format.
    pub fn read(&self, index: usize) -> Result<Option<Reading>, ConvertError> {
        if index >= self.count() {
            return Err(Message::new("import.noSuchGame").with("count", self.count()).into());
        } else if let Some(&start) = self.starts.get(index) {
            let end = self.starts.get(index + 1).copied().unwrap_or(self.text.len());
            return sgf::read(&self.text[..end], start, index == 0).map(Some);
        } else if let Some(file) = psq::read(self.text) {
            return file.map(Some);
        } else if self.text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            return Err(Message::new("import.notText").into());
        }
        // What is left is a link or a record of one line, whether theirs or ours.
        addresses::read(within_limit(self.text)?.trim()).transpose()
    }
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
        _ if has(&["non", "not "]) => return None,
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
