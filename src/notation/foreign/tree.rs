//! Lines gathered by the moves that they share.

use crate::rules::Cell;

/// The moves from one position, in the order that they first came, and what follows each.
#[derive(Default)]
pub(crate) struct Tree(Vec<(Cell, Tree)>);

impl Tree {
    /// A line that is repeated, or is the beginning of another, adds nothing.
    pub fn of(lines: &[Vec<Cell>]) -> Self {
        let mut root = Self::default();
        for line in lines {
            line.iter().fold(&mut root, |tree, &cell| tree.after(cell));
        }
        root
    }

    fn after(&mut self, cell: Cell) -> &mut Self {
        let at = self.0.iter().position(|&(known, _)| known == cell).unwrap_or_else(|| {
            // Most positions have one move, and a vector would make room for four.
            self.0.reserve_exact(1);
            self.0.push((cell, Self::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }

    pub fn branches(&self) -> &[(Cell, Self)] {
        &self.0
    }

    /// Every line to its end, depth first. With no moves there is one, which is empty.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        let mut lines = Vec::new();
        self.gather(&mut Vec::new(), &mut lines);
        lines
    }

    fn gather(&self, path: &mut Vec<Cell>, lines: &mut Vec<Vec<Cell>>) {
        if self.0.is_empty() {
            lines.push(path.clone());
        }
        for (cell, rest) in &self.0 {
            path.push(*cell);
            rest.gather(path, lines);
            path.pop();
        }
    }
}
