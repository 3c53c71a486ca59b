//! Lines of play that share their beginnings, with a note on each move. The moves were judged legal elsewhere.

use crate::rules::{Cell, Size, Start};

/// The most that a file or a study may have. An opening book of 600 KB has about a fifth of this.
pub(crate) const MOST_LINES: usize = 100_000;

/// The moves that were played from one position, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tree<Note>(pub Vec<Node<Note>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node<Note> {
    pub cell: Cell,
    pub note: Note,
    pub next: Tree<Note>,
}

impl<Note: Default> Tree<Note> {
    /// Adds a line from the start. `annotate` is given the index and the note of each of its moves.
    pub fn add(&mut self, line: &[Cell], mut annotate: impl FnMut(usize, &mut Note)) {
        let mut tree = self;
        for (index, &cell) in line.iter().enumerate() {
            let node = tree.child(cell);
            annotate(index, &mut node.note);
            tree = &mut node.next;
        }
    }

    /// Adds every line of another tree. `join` is given our note on each move, and theirs.
    pub fn merge(&mut self, other: &Self, join: &impl Fn(&mut Note, &Note)) {
        for theirs in &other.0 {
            let ours = self.child(theirs.cell);
            join(&mut ours.note, &theirs.note);
            ours.next.merge(&theirs.next, join);
        }
    }

    fn child(&mut self, cell: Cell) -> &mut Node<Note> {
        let at = self.0.iter().position(|node| node.cell == cell).unwrap_or_else(|| {
            // Most positions have one move, and a vector would make room for four.
            self.0.reserve_exact(1);
            self.0.push(Node { cell, note: Note::default(), next: Self::default() });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}

impl<Note> Tree<Note> {
    /// The nodes of as many of these moves as are in the tree.
    pub fn path(&self, moves: &[Cell]) -> Vec<&Node<Note>> {
        let mut tree = self;
        let step = |&cell: &Cell| {
            let node = tree.0.iter().find(|node| node.cell == cell)?;
            tree = &node.next;
            Some(node)
        };
        moves.iter().map_while(step).collect()
    }

    /// What follows as many of these moves as are in the tree.
    pub fn after(&self, moves: &[Cell]) -> &Self {
        self.path(moves).last().map_or(self, |node| &node.next)
    }

    /// The first whole line that starts with as many of these moves as are in the tree.
    pub fn line_through(&self, moves: &[Cell]) -> Vec<Cell> {
        let mut line = moves[..self.path(moves).len()].to_vec();
        let mut tree = self.after(moves);
        while let Some(node) = tree.0.first() {
            line.push(node.cell);
            tree = &node.next;
        }
        line
    }

    /// Every line from the start to its end, depth first. An empty tree has one, with no moves.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        let mut lines = Vec::new();
        self.gather(&mut Vec::new(), &mut lines);
        lines
    }

    fn gather(&self, path: &mut Vec<Cell>, lines: &mut Vec<Vec<Cell>>) {
        if self.0.is_empty() {
            lines.push(path.clone());
        }
        for node in &self.0 {
            path.push(node.cell);
            node.next.gather(path, lines);
            path.pop();
        }
    }

    pub fn line_count(&self) -> usize {
        self.0.iter().map(|node| node.next.line_count()).sum::<usize>().max(1)
    }

    /// The same moves, with other notes.
    pub fn map<Other>(&self, note: &impl Fn(&Note) -> Other) -> Tree<Other> {
        Tree(
            self.0
                .iter()
                .map(|node| Node { cell: node.cell, note: note(&node.note), next: node.next.map(note) })
                .collect(),
        )
    }

    /// Whether adding these moves would make one more line, and not only a longer one.
    pub fn would_branch(&self, moves: &[Cell]) -> bool {
        self.path(moves).len() < moves.len() && !self.after(moves).0.is_empty()
    }

    /// The note on every move, in no particular order.
    pub fn notes(&self) -> Vec<&Note> {
        let (mut notes, mut waiting) = (Vec::new(), vec![self]);
        while let Some(tree) = waiting.pop() {
            notes.extend(tree.0.iter().map(|node| &node.note));
            waiting.extend(tree.0.iter().map(|node| &node.next));
        }
        notes
    }
}

/// How many moves two lines have in common before they part.
pub(crate) fn shared(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// A game with its other lines and the words that came with it, as a file or a study holds them.
#[derive(Clone, Debug)]
pub(crate) struct Annotated {
    pub start: Start,
    pub heading: Heading,
    /// Each move's note is its comment, or is empty.
    pub tree: Tree<String>,
}

/// What stands before the first move. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    /// X's name, and O's.
    pub names: [String; 2],
    pub comment: String,
}

impl Annotated {
    /// No game is longer than the largest board, so one move more is enough to refuse a line. All of a huge one would
    /// overflow the stack.
    pub fn of_line(start: Start, line: &[Cell]) -> Self {
        let mut tree = Tree::default();
        tree.add(&line[..line.len().min(Size::LARGEST_AREA + 1)], |_, _| {});
        Self { start, heading: Heading::default(), tree }
    }

    pub fn has_comments(&self) -> bool {
        self.tree.notes().into_iter().chain([&self.heading.comment]).any(|comment| !comment.is_empty())
    }

    pub fn main_line(&self) -> Vec<Cell> {
        self.tree.line_through(&[])
    }
}
