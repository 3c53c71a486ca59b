//! A study: lines that are added, deleted and put in order by hand.
//!
//! Two tabs, or a backup, may hold different copies of one study, and merging must keep what each did. So a
//! deleted move stays in the tree, and each edit is numbered above every edit that its copy knew of. Of
//! two copies of a move, the one with the higher number stands. No clock is involved.

use std::cmp::Reverse;
use std::fmt;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::rows::{read_date, read_id, read_lines, split, write_lines};
use crate::notation::Message;
use crate::notation::tree::{Annotated, Heading, MOST_LINES, Node, Tree};
use crate::play::Game;
use crate::rules::{Cell, Start};

/// Stored text is rows of words, so these are escaped in a name or a comment.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

#[derive(Clone, Debug)]
pub(crate) struct Study {
    pub id: String,
    start: Start,
    pub heading: Heading,
    tree: Tree<Note>,
    /// When it was last changed, in milliseconds since 1970.
    pub date: u64,
}

#[derive(Clone, Debug, Default)]
struct Note {
    edits: Edits,
    comment: String,
}

/// The numbers of the edits that last did these things to a move, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Edits {
    deleted: u32,
    restored: u32,
    promoted: u32,
}

impl Edits {
    fn is_deleted(self) -> bool {
        self.deleted > self.restored
    }
}

impl Study {
    pub fn new(id: String, start: Start, date: u64) -> Self {
        Self { id, start, heading: Heading::default(), tree: Tree::default(), date }
    }

    pub fn from_annotated(id: String, Annotated { start, heading, tree }: Annotated, date: u64) -> Self {
        let tree = tree.map(&|comment| Note { edits: Edits::default(), comment: comment.clone() });
        Self { id, start, heading, tree, date }
    }

    /// What a file would hold of it.
    pub fn annotated(&self) -> Annotated {
        let tree = kept(&self.tree).map(&|note| note.comment.clone());
        Annotated { start: self.start.clone(), heading: self.heading.clone(), tree }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The lines that are not deleted, depth first, so that the main line is the first.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        kept(&self.tree).lines()
    }

    /// The position after `played` moves of the first line that starts with these, or with as many as it still has.
    pub fn game(&self, moves: &[Cell], played: usize) -> Game {
        let tree = kept(&self.tree);
        Game::along(&self.start, &tree.line_through(moves), played.min(tree.path(moves).len()))
    }

    fn edits(&self) -> impl Iterator<Item = Edits> {
        self.tree.notes().into_iter().map(|note| note.edits)
    }

    fn next_edit(&self) -> u32 {
        let latest = self.edits().map(|edits| edits.deleted.max(edits.restored).max(edits.promoted)).max();
        latest.unwrap_or(0).saturating_add(1)
    }

    /// Adds legal moves from the start, and brings back any of them that were deleted.
    pub fn play(&mut self, moves: &[Cell]) -> Result<(), Message> {
        let kept = kept(&self.tree);
        if kept.would_branch(moves) && kept.line_count() >= MOST_LINES {
            return Err(Message::new("refusal.tooManyLines").with("count", MOST_LINES));
        }
        let edit = self.next_edit();
        self.tree.add(moves, |_, Note { edits, .. }| {
            if edits.is_deleted() {
                edits.restored = edit;
            }
        });
        Ok(())
    }

    /// Adds a legal line from elsewhere. Whatever of it was deleted here stays deleted.
    pub fn take_in(&mut self, line: &[Cell]) {
        if !self.tree.path(line).iter().any(|node| node.note.edits.is_deleted()) {
            self.tree.add(line, |_, _| {});
        }
    }

    /// Makes one of its lines the main one.
    pub fn promote(&mut self, line: &[Cell]) {
        let edit = self.next_edit();
        self.tree.add(line, |_, Note { edits, .. }| edits.promoted = edit);
    }

    /// Deletes the last of these moves, and all that follows it.
    pub fn delete(&mut self, moves: &[Cell]) {
        let edit = self.next_edit();
        for line in self.lines().iter().filter(|line| line.starts_with(moves)) {
            self.tree.add(line, |index, Note { edits, .. }| {
                if index + 1 >= moves.len() {
                    edits.deleted = edit;
                }
            });
        }
    }

    /// The number of the latest deletion that stands.
    fn last_deletion(&self) -> Option<u32> {
        self.edits().filter(|edits| edits.is_deleted()).map(|edits| edits.deleted).max()
    }

    pub fn has_deletions(&self) -> bool {
        self.last_deletion().is_some()
    }

    /// Takes back the latest deletion and nothing else. Returns the moves up to the first that it brought back.
    pub fn restore(&mut self) -> Option<Vec<Cell>> {
        let (deletion, edit, mut first) = (self.last_deletion()?, self.next_edit(), None);
        for line in self.tree.lines() {
            self.tree.add(&line, |index, Note { edits, .. }| {
                if edits.is_deleted() && edits.deleted == deletion {
                    edits.restored = edit;
                    first.get_or_insert_with(|| line[..=index].to_vec());
                }
            });
        }
        first
    }

    /// Takes in another copy of this study.
    pub fn merge(&mut self, other: &Self) {
        // An edited backup may give two studies one id.
        if other.start != self.start {
            return;
        }
        self.tree.merge(&other.tree, &|ours, theirs| {
            fill(&mut ours.comment, &theirs.comment);
            let (ours, theirs) = (&mut ours.edits, theirs.edits);
            ours.deleted = ours.deleted.max(theirs.deleted);
            ours.restored = ours.restored.max(theirs.restored);
            ours.promoted = ours.promoted.max(theirs.promoted);
        });
        fill(&mut self.heading.comment, &other.heading.comment);
        self.heading.names.iter_mut().zip(&other.heading.names).for_each(|(ours, theirs)| fill(ours, theirs));
        self.date = self.date.max(other.date);
    }

    /// `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let rows = split(text);
        let [head, rows @ ..] = &rows[..] else { return None };
        let ["study", id, start, date] = head[..] else { return None };
        let start = start.parse().ok()?;
        let lines = read_lines(&start, rows, |_, note| Note::read(note))?;
        let heading = match lines.rest {
            [] => Heading::default(),
            [row] => {
                let ["heading", x, o, comment] = row[..] else { return None };
                Heading { names: [unescaped(x)?, unescaped(o)?], comment: unescaped(comment)? }
            }
            _ => return None,
        };
        Some(Self { id: read_id(id)?, start, heading, tree: lines.tree, date: read_date(date)? })
    }
}

/// Words come from a file and are never edited, so a copy has the same ones or none.
fn fill(ours: &mut String, theirs: &str) {
    if ours.is_empty() {
        theirs.clone_into(ours);
    }
}

fn escaped(text: &str) -> String {
    format!("={}", utf8_percent_encode(text, ESCAPED))
}

fn unescaped(word: &str) -> Option<String> {
    Some(percent_decode_str(word.strip_prefix('=')?).decode_utf8().ok()?.into())
}

/// The moves that are not deleted, the latest promoted first. A deleted move stays while one that another
/// copy added still follows it.
fn kept(tree: &Tree<Note>) -> Tree<&Note> {
    let all = tree.0.iter().map(|node| Node { cell: node.cell, note: &node.note, next: kept(&node.next) });
    let mut nodes: Vec<_> = all.filter(|node| !node.note.edits.is_deleted() || !node.next.0.is_empty()).collect();
    nodes.sort_by_key(|node| Reverse(node.note.edits.promoted));
    Tree(nodes)
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "study {} {} {}", self.id, self.start, self.date)?;
        write_lines(f, &self.tree)?;
        let Heading { names: [x, o], comment } = &self.heading;
        if self.heading != Heading::default() {
            write!(f, "\nheading {} {} {}", escaped(x), escaped(o), escaped(comment))?;
        }
        Ok(())
    }
}

/// The edits, and then any comment, as in `=Good%20move`.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.edits.fmt(f)?;
        if self.comment.is_empty() { Ok(()) } else { f.write_str(&escaped(&self.comment)) }
    }
}

impl Note {
    fn read(note: &str) -> Option<Self> {
        let (edits, comment) = note.find('=').map_or((note, "="), |at| note.split_at(at));
        Some(Self { edits: Edits::read(edits)?, comment: unescaped(comment)? })
    }
}

/// Nothing for a move that was never edited, or else as in `:3:0:1`.
impl fmt::Display for Edits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { deleted, restored, promoted } = self;
        if *self == Self::default() { Ok(()) } else { write!(f, ":{deleted}:{restored}:{promoted}") }
    }
}

impl Edits {
    fn read(note: &str) -> Option<Self> {
        if note.is_empty() {
            return Some(Self::default());
        }
        match note.split(':').collect::<Vec<_>>()[..] {
            ["", deleted, restored, promoted] => Some(Self {
                deleted: deleted.parse().ok()?,
                restored: restored.parse().ok()?,
                promoted: promoted.parse().ok()?,
            }),
            _ => None,
        }
    }
}
