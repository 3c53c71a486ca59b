//! Which moves are worth a search.

use super::board::Board;
use super::cells::CellSet;
use super::threats::{Urgency, defences, urgency};
use crate::engine::score::{Found, win_at};

/// The moves to choose among. Any other is known to lose at once.
#[derive(Clone, Copy)]
pub(super) struct Candidates {
    pub cells: CellSet,
    /// They are the answers to a threat.
    pub threatened: bool,
}

/// The empty cells near marks, or failing that all of them.
pub(in crate::engine) fn plausible_moves(board: &Board) -> CellSet {
    // The network has never seen an empty board, and may like a corner best.
    if board.state.near_marks.is_empty() {
        return board.centre();
    }
    let near = board.state.near_marks & board.state.empty;
    if near.is_empty() { board.state.empty } else { near }
}

/// The best of the `allowed` moves, if it takes no search.
pub(super) fn obvious_move(board: &Board, allowed: CellSet) -> Option<Found> {
    if let Some(best) = (board.threats()[0].wins & allowed).iter().next() {
        return Some(Found { best, score: win_at(1) });
    }
    match urgency(board) {
        Urgency::Win(best, plies) => Some(Found { best, score: win_at(plies) }),
        Urgency::Lost(best) => Some(Found { best, score: -win_at(2) }),
        Urgency::Block(_) | Urgency::Defend | Urgency::Free => None,
    }
    .filter(|found| allowed.contains(found.best))
}

impl Candidates {
    /// Unlike any other position, the root must give a move even if all that are `allowed` lose.
    pub fn at_root(board: &Board, allowed: CellSet) -> Self {
        let answers = match urgency(board) {
            Urgency::Block(_) | Urgency::Lost(_) => board.threats()[1].wins & allowed,
            Urgency::Defend => (defences(board) | board.threats()[0].fours) & allowed,
            Urgency::Win(..) | Urgency::Free => CellSet::default(),
        };
        Self { cells: if answers.is_empty() { allowed } else { answers }, threatened: !answers.is_empty() }
    }

    /// Those that a person would look at first. Against a fork that nothing stops, one still blocks.
    pub fn natural(&self, board: &Board) -> CellSet {
        let near = [board.threats()[1].forks, plausible_moves(board)].map(|cells| cells & self.cells);
        near.into_iter().find(|cells| !self.threatened && !cells.is_empty()).unwrap_or(self.cells)
    }
}
