//! A match whose lines are arranged by hand. Merging would undo this, so such a match is stored whole.

use super::tree::Tree;
use super::{Match, Seats};
use crate::rules::{Cell, Start};

impl Match {
    /// For two people, at the end of the first of these legal lines.
    pub fn of_lines(start: impl Into<Start>, lines: &[Vec<Cell>]) -> Self {
        let mut made = Self::new("lines".into(), start, Seats::FRIENDS, 0);
        lines.iter().for_each(|line| made.go_on(line, None, 0));
        made.show(&made.tree.line_through(&[]), usize::MAX, 0);
        made.back = None;
        made
    }

    /// Adds another match's lines, and shows its position.
    pub fn take_lines(&mut self, other: &Self, now: u64) {
        other.tree.lines().iter().for_each(|line| self.tree.add(line));
        self.show(&self.tree.line_through(other.game.line()), other.game.moves().len(), now);
        self.back = None;
    }

    /// Makes the line on the board the main one.
    pub fn promote(&mut self) {
        let old = std::mem::take(&mut self.tree);
        self.tree.add(&old.known(self.game.line()));
        old.lines().iter().for_each(|line| self.tree.add(line));
    }

    /// Removes the last move on the board, and all that follows it.
    pub fn prune(&mut self, now: u64) {
        let (mut kept, moves) = (Tree::default(), self.game.moves());
        let before = moves.len().saturating_sub(1);
        for line in self.tree.lines() {
            kept.add(if super::cells(&line).starts_with(moves) { &line[..before] } else { &line });
        }
        let line = kept.line_through(&moves[..before]);
        (self.tree, self.back) = (kept, None);
        self.show(&line, before, now);
    }
}
