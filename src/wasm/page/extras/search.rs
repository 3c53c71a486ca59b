//! The textbook's search, for the page that steps through it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::rules::{Position, Rules};
use crate::textbook::{self, Bound, Branch, Method, Step, Tree, Value};
use crate::wasm::page::values::{game_of, typed};
use crate::{Cell, Player};

/// A whole search, which can be looked at after any number of its steps.
#[wasm_bindgen]
pub struct Search {
    start: Position,
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
pub struct SearchTree {
    /// From the start down to the position in hand.
    path: Vec<SearchNode>,
    visited: u32,
    /// The step that has just been taken.
    #[tsify(type = r#""start" | "try" | "return" | "skip" | "finish""#)]
    step: &'static str,
    /// For a skip, what the other side can get elsewhere; at the finish, the result.
    value: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct SearchNode {
    mover: Player,
    finished: Vec<SearchBranch>,
    best: Option<SearchBranch>,
    open: Option<Cell>,
    untried: Vec<Cell>,
    /// The untried moves never will be.
    skips: bool,
}

#[derive(Serialize, Tsify)]
pub struct SearchBranch {
    cell: Cell,
    /// As in "+1", "0" or "≤0".
    value: String,
    visited: u32,
}

fn written(Value { number, bound }: Value) -> String {
    let sign = bound.map_or("", |bound| if bound == Bound::AtLeast { "≥" } else { "≤" });
    [sign, ["−1", "0", "+1"][(number.signum() + 1) as usize]].concat()
}

impl From<Branch> for SearchBranch {
    fn from(Branch { cell, value, visited }: Branch) -> Self {
        Self { cell, value: written(value), visited }
    }
}

#[wasm_bindgen]
impl Search {
    /// The record must be of Classic: a larger game's search would never end.
    #[wasm_bindgen(constructor)]
    pub fn new(
        record: &str,
        #[wasm_bindgen(unchecked_param_type = "'minimax' | 'alpha-beta' | 'window'")] method: &str,
    ) -> Self {
        let method = match method {
            "minimax" => Method::Minimax,
            "window" => Method::Windowed,
            _ => Method::AlphaBeta,
        };
        let start = game_of(record).position().clone();
        Self { steps: textbook::search(&start, method), start }
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// How many steps have been taken once the move in hand after `taken` has its value.
    #[wasm_bindgen(js_name = endOfBranch)]
    pub fn end_of_branch(&self, taken: usize) -> usize {
        let mut depth = 0;
        let is_end = |step: &Step| {
            depth += i32::from(matches!(step, Step::Try(_))) - i32::from(matches!(step, Step::Return(_)));
            depth < 0
        };
        self.steps[taken..].iter().position(is_end).map_or(self.steps.len(), |index| taken + index + 1)
    }

    pub fn after(&self, taken: usize) -> Ts<SearchTree> {
        let Tree { path, visited } = Tree::after(&self.start, &self.steps[..taken]);
        let (step, value) = match self.steps[..taken].last() {
            None => ("start", None),
            Some(Step::Try(_)) => ("try", None),
            Some(Step::Return(_)) => ("return", None),
            Some(&Step::Skip(number)) => ("skip", Some(Value { number, bound: None })),
            Some(&Step::Finish(value)) => ("finish", Some(value)),
        };
        let path = path.iter().map(|node| SearchNode {
            mover: node.position.turn(),
            finished: node.finished.iter().copied().map(Into::into).collect(),
            best: node.best().map(Into::into),
            open: node.open,
            untried: node.untried().collect(),
            skips: node.is_cut_off,
        });
        typed(&SearchTree { path: path.collect(), visited, step, value: value.map(written) })
    }
}
