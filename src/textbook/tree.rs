//! The tree as it stands after some of a search's steps. Only the way down to the position in hand is open:
//! a move that is finished is folded into its value.

use super::{Step, Value, legal_cells};
use crate::rules::{Cell, Player, Position, Rules};

pub(crate) struct Tree {
    /// From the start down to the position in hand.
    pub path: Vec<Node>,
    /// How many positions have been visited, the start included.
    pub visited: u32,
}

pub(crate) struct Node {
    pub position: Position,
    /// The moves that are finished, in the order that they were tried.
    pub finished: Vec<Branch>,
    /// The move that is being searched.
    pub open: Option<Cell>,
    pub is_cut_off: bool,
    visited_before: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub cell: Cell,
    pub value: Value,
    /// How many positions it took.
    pub visited: u32,
}

impl Node {
    fn new(position: Position, visited_before: u32) -> Self {
        Self { position, finished: Vec::new(), open: None, is_cut_off: false, visited_before }
    }

    /// The mover's best move so far; of equals, the first.
    pub fn best(&self) -> Option<Branch> {
        let sign = if self.position.turn() == Player::X { -1 } else { 1 };
        self.finished.iter().copied().min_by_key(|branch| sign * branch.value.number)
    }

    /// The moves that have not been begun.
    pub fn untried(&self) -> impl Iterator<Item = Cell> {
        legal_cells(&self.position).skip(self.finished.len() + usize::from(self.open.is_some()))
    }
}

impl Tree {
    pub fn after(start: &Position, steps: &[Step]) -> Self {
        let (mut above, mut node, mut visited) = (Vec::new(), Node::new(start.clone(), 0), 1);
        for &step in steps {
            match step {
                Step::Try(cell) => {
                    let child = Node::new(node.position.after(node.position.move_at(cell)), visited);
                    above.push(Node { open: Some(cell), ..std::mem::replace(&mut node, child) });
                    visited += 1;
                }
                Step::Return(value) => {
                    let visited = visited - node.visited_before;
                    node = above.pop().unwrap_or(node);
                    node.finished.extend(node.open.take().map(|cell| Branch { cell, value, visited }));
                }
                Step::Skip(_) => node.is_cut_off = true,
                Step::Finish(_) => {}
            }
        }
        above.push(node);
        Self { path: above, visited }
    }
}
