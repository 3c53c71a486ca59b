//! Misère on boards too large to solve: whoever runs out of safe cells first loses, so count them.

use super::board::Board;
use super::shapes::arms;
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, PROVED, Query, SCALE, WIN, deepen, win_at};
use crate::rules::{Move, Size};

/// How many moves are tried in a position, unless they all lose.
const WIDTH: usize = 6;
const DEEPEST: i32 = 24;

pub(in crate::engine) fn search(mut board: Board, meter: &mut Meter) -> Found {
    let Some((best, _)) = safe_moves(&board).pop() else {
        return Found { best: board.state.empty.iter().next().unwrap_or_default(), score: -win_at(1) };
    };
    deepen(Found { best, score: 0 }, DEEPEST, |query, found| {
        let result = node(&mut board, meter, Query { depth: 2 * query.depth, ..query })?;
        if result.score > query.alpha {
            *found = result;
        }
        Some(result.score)
    })
}

fn node(board: &mut Board, meter: &mut Meter, query: Query) -> Option<Found> {
    let Query { depth, ply, mut alpha, beta } = query;
    meter.tick()?;
    let empty = board.state.empty;
    let [own, other] = board.threats().map(|threats| empty.without(threats.wins).iter().count() as i32);
    if own == 0 {
        return Some(Found { best: 0, score: if empty.is_empty() { 0 } else { -win_at(ply + 1) } });
    } else if depth == 0 {
        return Some(Found { best: 0, score: 4 * SCALE * (own - other) / (own + other + 4) });
    }
    let (mut moves, mut best) = (safe_moves(board), Found { best: 0, score: -WIN });
    for count in 0.. {
        let wanted = alpha < beta && (count < WIDTH || best.score <= -PROVED);
        let Some((slot, _)) = moves.pop().filter(|_| wanted) else { break };
        board.play(slot);
        let score = -node(board, meter, Query { alpha, ..query }.reply(depth - 1))?.score;
        board.undo();
        if score > best.score {
            best = Found { best: slot, score };
            alpha = alpha.max(score);
        }
    }
    Some(best)
}

/// Best is a cell that builds little for the mover, and that the opponent would have liked.
fn safe_moves(board: &Board) -> Ranked<{ Size::LARGEST_AREA }> {
    let danger =
        |slot: Move, player| arms(board.cross(slot, player)).iter().map(|&arm| i32::from(arm).pow(3)).sum::<i32>();
    let mut moves = Ranked::new();
    for slot in board.state.empty.without(board.threats()[0].wins).iter() {
        moves.push(slot, -danger(slot, board.mover()) - danger(slot, 1 - board.mover()) / 2);
    }
    moves
}
