//! Minimax and alpha-beta as a textbook has them, for the page that steps through them. The computer's own
//! searches are in `engine/`. This one keeps no table and tries the cells in reading order, and it writes down
//! each thing that it does. `tree.rs` turns those notes into the tree as it stood at any step.

mod tree;

pub(crate) use tree::{Branch, Tree};

use crate::rules::{Cell, Player, Position, Rules, Status};

/// Beyond any value, which is +1 if X wins, 0 for a tie and -1 if O wins.
const INFINITY: i8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Minimax,
    AlphaBeta,
    /// Alpha-beta that knows that no value is outside -1 to +1, and so stops looking once it has a win.
    Windowed,
}

/// What is known of a position's value. Where moves were skipped, it may be only a bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Value {
    pub number: i8,
    pub bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bound {
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// The search goes down to the position after this move.
    Try(Cell),
    /// It comes back up with that position's value.
    Return(Value),
    /// The rest of the moves are skipped, since the other side can get this value in another way.
    Skip(i8),
    /// The value of the position that it started from.
    Finish(Value),
}

pub(crate) fn search(position: &Position, method: Method) -> Vec<Step> {
    let (mut steps, edge) = (Vec::new(), if method == Method::Windowed { 1 } else { INFINITY });
    let number = minimax(position, -edge, edge, method != Method::Minimax, &mut steps);
    steps.push(Step::Finish(Value { number, bound: None }));
    steps
}

/// X can already get `alpha` by another way, and O `beta`. Without `prunes`, those are never looked at.
fn minimax(position: &Position, mut alpha: i8, mut beta: i8, prunes: bool, steps: &mut Vec<Step>) -> i8 {
    if let Some(value) = final_value(position) {
        return value;
    }
    let is_x = position.turn() == Player::X;
    let mut best = if is_x { -INFINITY } else { INFINITY };
    for cell in legal_cells(position) {
        if prunes && alpha >= beta {
            steps.push(Step::Skip(if is_x { beta } else { alpha }));
            break;
        }
        steps.push(Step::Try(cell));
        let after = position.after(position.move_at(cell));
        let value = minimax(&after, alpha, beta, prunes, steps);
        let bound = bound_of(value, alpha, beta).filter(|_| prunes && final_value(&after).is_none());
        steps.push(Step::Return(Value { number: value, bound }));
        if is_x {
            best = best.max(value);
            alpha = alpha.max(best);
        } else {
            best = best.min(value);
            beta = beta.min(best);
        }
    }
    best
}

/// Alpha-beta is exact only between alpha and beta. But "at least +1" and "at most -1" leave no doubt.
fn bound_of(value: i8, alpha: i8, beta: i8) -> Option<Bound> {
    if value >= beta && value < 1 {
        Some(Bound::AtLeast)
    } else {
        (value <= alpha && value > -1).then_some(Bound::AtMost)
    }
}

fn final_value(position: &Position) -> Option<i8> {
    match position.status() {
        Status::Playing => None,
        Status::Won(Player::X) => Some(1),
        Status::Draw => Some(0),
        Status::Won(Player::O) => Some(-1),
    }
}

fn legal_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.size().cells().filter(|&cell| position.check(cell).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    fn position(record: &str) -> Position {
        record.parse::<Game>().unwrap().position().clone()
    }

    #[test]
    fn from_the_empty_board_each_method_visits_its_known_count() {
        for (method, count) in [(Method::Minimax, 549_946), (Method::AlphaBeta, 18_297), (Method::Windowed, 16_811)] {
            let steps = search(&position("classic"), method);
            assert_eq!(Tree::after(&position("classic"), &steps).visited, count);
            assert_eq!(steps.last(), Some(&Step::Finish(Value { number: 0, bound: None })));
        }
    }

    #[test]
    fn a_finished_move_is_folded_into_its_value_and_a_cut_leaves_the_rest_untried() {
        let start = position("classic A1 A2 A3 B1 B3 B2");
        let steps = search(&start, Method::AlphaBeta);
        let Tree { path, .. } = Tree::after(&start, &steps);
        let summary = |Branch { cell, value, visited }| format!("{cell} {} {visited}", value.number);
        assert_eq!(path[0].finished.iter().copied().map(summary).collect::<Vec<_>>(), ["C1 -1 4", "C2 0 5", "C3 1 1"]);
        assert_eq!((path.len(), path[0].best().map(summary)), (1, Some("C3 1 1".into())));

        let start = position("classic A1 B1 A2 B2");
        let Tree { path, visited } = Tree::after(&start, &search(&start, Method::Windowed));
        assert_eq!((visited, path[0].is_cut_off, path[0].untried().count()), (2, true, 4));
    }

    #[test]
    fn every_value_and_bound_that_is_shown_agrees_with_minimax() {
        for method in [Method::AlphaBeta, Method::Windowed] {
            let (mut path, mut bounds) = (vec![position("classic A2")], 0);
            for step in search(&path[0], method) {
                match step {
                    Step::Try(cell) => path.extend(path.last().map(|last| last.after(last.move_at(cell)))),
                    Step::Skip(_) => {}
                    Step::Return(Value { number, bound }) | Step::Finish(Value { number, bound }) => {
                        let exact = minimax(&path.pop().unwrap(), -INFINITY, INFINITY, false, &mut Vec::new());
                        assert!(match bound {
                            None => exact == number,
                            Some(Bound::AtLeast) => exact >= number,
                            Some(Bound::AtMost) => exact <= number,
                        });
                        bounds += usize::from(exact != number);
                    }
                }
            }
            assert!(bounds > 10);
        }
    }
}
