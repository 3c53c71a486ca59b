//! A short search of Drop four under a handmade evaluation. It suggests a move to the solver, and stands in where
//! the solver has no time. It uses no table, so the same number of nodes always gives the same move.

use super::board::{Board, CELLS, ODD_ROWS, below, has_several};
use super::ordering::{LINES_THROUGH, Ordered, rank};
use crate::engine::budget::Meter;
use crate::engine::score::{Found, Progress, Query, WIN, deepen, win_at};
use crate::rules::{Move, bits};

/// What a threat is worth, and how much more on a row that favours its owner. A score of 200 is odds of e to 1.
const THREAT: i32 = 45;
const ON_OWN_ROW: i32 = 90;
const LINE: i32 = 4;

/// The best of the `allowed` moves, as the index of its bit. None of them may win at once.
pub(super) fn search(board: &Board, allowed: u64, meter: &mut Meter) -> Progress {
    let safe = allowed & board.safe_moves();
    if safe == 0 {
        let blocks = allowed & board.their_threats;
        let best = if blocks == 0 { allowed } else { blocks }.trailing_zeros() as Move;
        return Progress { found: Found { best, score: -win_at(2) }, depth: 2 };
    }
    let best = in_order(board, safe).next().unwrap_or_default() as Move;
    let first = Progress { found: Found { best, score: evaluate(board) }, depth: 0 };
    deepen(first, CELLS - board.marks, |mut query, found| {
        let (first, mut best) = (usize::from(found.best), -WIN);
        for cell in [first].into_iter().chain(in_order(board, safe ^ 1 << first)) {
            let score = -node(&board.after(1 << cell), query.reply(query.depth - 1), meter)?;
            best = best.max(score);
            if score > query.alpha {
                (*found, query.alpha) = (Found { best: cell as Move, score }, score);
            }
            if score >= query.beta {
                break;
            }
        }
        Some(best)
    })
}

/// The indices of the bits of some moves that do not win at once, the most promising first.
pub(super) fn in_order(board: &Board, moves: u64) -> impl Iterator<Item = usize> + use<> {
    let (mut cells, mut order) = ([0; 8], Ordered::default());
    for (index, cell) in bits(moves).enumerate() {
        cells[index] = cell;
        order.push(index, rank(board, cell, &board.after(1 << cell)));
    }
    order.map(move |index| cells[index])
}

/// For a mover who cannot win at once.
fn node(board: &Board, mut query: Query, meter: &mut Meter) -> Option<i32> {
    meter.tick()?;
    let safe = board.safe_moves();
    if board.marks == CELLS {
        return Some(0);
    } else if safe == 0 {
        return Some(-win_at(query.ply + 2));
    } else if !has_several(safe) {
        return Some(-node(&board.after(safe), query.reply(query.depth), meter)?);
    } else if query.depth <= 0 {
        return Some(evaluate(board));
    }
    let mut best = -WIN;
    for cell in in_order(board, safe) {
        best = best.max(-node(&board.after(1 << cell), query.reply(query.depth - 1), meter)?);
        query.alpha = query.alpha.max(best);
        if best >= query.beta {
            break;
        }
    }
    Some(best)
}

fn evaluate(board: &Board) -> i32 {
    let worth = |marks: u64, threats: u64, rivals: u64, rows: u64| {
        // A threat right above the other side's is never reached.
        let threats = threats & !(rivals << 1) & !board.moves();
        let is_favoured = threats & rows & below(rivals & !rows) != 0;
        // An odd threat outweighs an even one in another column.
        let favour = i32::from(is_favoured) * if rows == ODD_ROWS { ON_OWN_ROW * 3 / 2 } else { ON_OWN_ROW };
        LINE * bits(marks).map(|cell| LINES_THROUGH[cell]).sum::<i32>() + THREAT * threats.count_ones() as i32 + favour
    };
    // The mover is about to add a mark, which is worth about half of a good cell.
    let behind = board.theirs().count_ones() as i32 - board.own.count_ones() as i32;
    let tempo = LINE * 4 * (2 * behind + 1) / 2;
    tempo + worth(board.own, board.own_threats, board.their_threats, board.own_rows())
        - worth(board.theirs(), board.their_threats, board.own_threats, !board.own_rows())
}
