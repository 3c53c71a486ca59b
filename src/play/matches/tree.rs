//! A game's tree of lines. It holds moves that were judged legal elsewhere.

use crate::play::Level;
use crate::rules::Cell;

/// A move, and the weakest level that has played it; none if only people have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub cell: Cell,
    pub level: Option<Level>,
}

/// The moves that were played from one position, the earliest first, and what followed each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tree(Vec<(Ply, Tree)>);

/// How a record stands to a game that is already here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// It is one of the lines, whole.
    Same,
    /// A line goes on past its end.
    Behind,
    /// It goes on past the end of a line.
    Ahead,
    /// It leaves a line before that line's end.
    Branching,
}

impl Tree {
    /// Adds a line from the start. No line is ever lost.
    pub fn add(&mut self, line: &[Ply]) {
        let mut tree = self;
        for &ply in line {
            let at = tree.0.iter().position(|(known, _)| known.cell == ply.cell).unwrap_or(tree.0.len());
            if at == tree.0.len() {
                tree.0.push((ply, Self::default()));
            }
            let (known, rest) = &mut tree.0[at];
            known.level = Level::weaker(known.level, ply.level);
            tree = rest;
        }
    }

    /// Follows moves as far as they are known. Returns those, and the tree from there.
    fn follow(&self, moves: &[Cell]) -> (Vec<Ply>, &Self) {
        let (mut known, mut tree) = (Vec::new(), self);
        for &cell in moves {
            let Some((ply, rest)) = tree.0.iter().find(|(ply, _)| ply.cell == cell) else { break };
            known.push(*ply);
            tree = rest;
        }
        (known, tree)
    }

    /// As many of these moves as are in the tree.
    pub fn known(&self, moves: &[Cell]) -> Vec<Ply> {
        self.follow(moves).0
    }

    /// The first whole line that starts with these moves.
    pub fn line_through(&self, moves: &[Cell]) -> Vec<Cell> {
        let (mut line, mut tree) = self.follow(moves);
        while let Some((ply, rest)) = tree.0.first() {
            line.push(*ply);
            tree = rest;
        }
        cells(&line)
    }

    pub fn relation(&self, moves: &[Cell]) -> Relation {
        let (known, rest) = self.follow(moves);
        match (known.len() == moves.len(), rest.0.is_empty()) {
            (true, true) => Relation::Same,
            (true, false) => Relation::Behind,
            (false, true) => Relation::Ahead,
            (false, false) => Relation::Branching,
        }
    }

    /// Every line from the start to its end, depth first. An empty tree has one, with no moves.
    pub fn lines(&self) -> Vec<Vec<Ply>> {
        let mut lines = Vec::new();
        self.gather(&mut Vec::new(), &mut lines);
        lines
    }

    fn gather(&self, path: &mut Vec<Ply>, lines: &mut Vec<Vec<Ply>>) {
        if self.0.is_empty() {
            lines.push(path.clone());
        }
        for (ply, rest) in &self.0 {
            path.push(*ply);
            rest.gather(path, lines);
            path.pop();
        }
    }
}

pub(crate) fn cells(line: &[Ply]) -> Vec<Cell> {
    line.iter().map(|ply| ply.cell).collect()
}

/// How many moves two lines have in common before they part.
pub(crate) fn shared(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
