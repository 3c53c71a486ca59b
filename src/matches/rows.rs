//! The rows of words that matches and studies are stored as. docs/storage.md describes them.

use std::fmt::{self, Display};

use super::LAST_DATE;
use crate::notation::tree::{Tree, shared};
use crate::play::Game;
use crate::rules::{Cell, Start};

const MOST_ID_BYTES: usize = 40;

pub(super) fn split(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|row| row.split(' ').collect()).collect()
}

/// A row for each line: `line`, how many moves it shares with the one above, and the rest with their notes.
pub(super) fn write_lines<Note: Display>(f: &mut fmt::Formatter<'_>, tree: &Tree<Note>) -> fmt::Result {
    let mut above = Vec::new();
    for line in tree.lines() {
        let from = shared(&above, &line);
        write!(f, "\nline {from}")?;
        tree.path(&line)[from..].iter().try_for_each(|node| write!(f, " {}{}", node.cell, node.note))?;
        above = line;
    }
    Ok(())
}

pub(super) struct Lines<'a, Note> {
    pub tree: Tree<Note>,
    /// In the order that they were written, which other rows refer to.
    pub lines: Vec<Vec<Cell>>,
    /// The rows that follow them.
    pub rest: &'a [Vec<&'a str>],
}

/// Replays the `line` rows at the front, so that whatever is read is sound.
/// `read_note` is given each move's index, and what is written after its cell.
pub(super) fn read_lines<'a, Note: Default>(
    start: &Start,
    rows: &'a [Vec<&'a str>],
    read_note: impl Fn(usize, &str) -> Option<Note>,
) -> Option<Lines<'a, Note>> {
    let (mut tree, mut lines) = (Tree::default(), Vec::<Vec<Cell>>::new());
    for row in rows {
        let ["line", from, moves @ ..] = &row[..] else { break };
        let from = from.parse().ok()?;
        let mut game = Game::along(start, lines.last().map_or(&[][..], Vec::as_slice).get(..from)?, from);
        let mut notes = Vec::new();
        for word in moves {
            // Checked, since the message of a faulty `split_at` brings Unicode's tables into the first wasm.
            let end = word.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(word.len());
            let (cell, note) = word.split_at_checked(end)?;
            notes.push(read_note(game.moves().len(), note)?);
            game.play(cell).ok()?;
        }
        let mut notes = notes.into_iter();
        tree.add(game.moves(), |index, note| {
            if index >= from {
                *note = notes.next().unwrap_or_default();
            }
        });
        lines.push(game.moves().to_vec());
    }
    Some(Lines { rest: &rows[lines.len()..], tree, lines })
}

impl<Note> Lines<'_, Note> {
    /// The line that a row names by its number, from 1.
    pub fn numbered(&self, number: &str) -> Option<&[Cell]> {
        Some(self.lines.get(number.parse::<usize>().ok()?.checked_sub(1)?)?)
    }
}

pub(super) fn read_id(word: &str) -> Option<String> {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_plain && (1..=MOST_ID_BYTES).contains(&word.len())).then(|| word.to_owned())
}

pub(super) fn read_date(word: &str) -> Option<u64> {
    word.parse().ok().filter(|&date| date <= LAST_DATE)
}
