//! Proves without any search that the mover cannot win, by a way for the opponent to answer every move.
//!
//! The opponent answers each mark with the cell right above it, and so gets every second row of each column:
//! Allis's claimeven. Where a column's lowest free cell is on one of the opponent's rows, nothing is below it to
//! answer. Those cells answer one another, which needs an even number of them.
//!
//! The opponent normally takes the even rows. In a column where they have a threat on an odd row they may take the
//! odd ones, since the game ends there before the top is reached. That makes the number even for the player who
//! started, and is why that player needs an odd threat.

use super::board::{Board, EVEN_ROWS, ODD_ROWS, below, column, column_of, has_four, has_several};

/// The most that the mover can score, if this shows that it is no win.
#[inline(always)]
pub(super) fn upper_bound(board: &Board) -> Option<i32> {
    if board.marks % 2 == 0 {
        return bound_with(board, EVEN_ROWS);
    }
    let mut odd_threats = board.their_threats & ODD_ROWS & !board.moves();
    while odd_threats != 0 {
        let turned = column(column_of(odd_threats));
        if let Some(bound) = bound_with(board, EVEN_ROWS ^ turned) {
            return Some(bound);
        }
        odd_threats &= !turned;
    }
    None
}

/// `claimed` has the opponent's rows in each column.
#[inline(always)]
fn bound_with(board: &Board, claimed: u64) -> Option<i32> {
    let paired = board.moves() & claimed;
    let threats = board.their_threats & claimed & !paired;
    // The game would end before any cell above one of those threats was played.
    let reachable = below(threats) & board.empty();
    let movers = board.own | reachable & !claimed;
    if has_four(movers) {
        return None;
    }
    if has_four(movers | paired) {
        // Of two cells that answer each other, the mover gets only one.
        let others = paired & (paired - 1);
        if has_several(others) || has_four(movers | others) || has_four(movers | paired ^ others) {
            return None;
        }
    }
    Some(if threats != 0 {
        // At the latest, the mover fills every other cell first.
        -((board.empty() & !reachable).count_ones() as i32 + 1) / 2
    } else {
        -i32::from(has_four(board.theirs() | board.empty() & claimed & !paired))
    })
}
