//! Misère on boards too large to solve: whoever runs out of safe cells first loses, so count them.

use super::TABLE_BITS;
use super::board::Board;
use super::cells::CellSet;
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, PROVED, Progress, Query, SCALE, WIN, deepen, win_at};
use crate::engine::table::{Entry, Root, Table};
use crate::rules::{Move, Size};

/// How many moves are tried in a position, unless they all lose.
const WIDTH: usize = 6;
/// Only the likeliest moves are tried, so any longer result may have a quicker way to it.
pub(in crate::engine) const SURE_PLIES: u32 = 2;
const DEEPEST: i32 = 24;

type Moves = Ranked<{ Size::LARGEST_AREA }>;

/// The best move that is not `skipped`. There must be one.
pub(in crate::engine) fn search(mut board: Board, skipped: &[Move], table: &mut Table, meter: &mut Meter) -> Progress {
    let allowed = board.state.empty.without(skipped.iter().copied().collect());
    let Some((best, _)) = safe_moves(&board, allowed, None).pop() else {
        let best = allowed.iter().next().unwrap_or_default();
        return Progress { found: Found { best, score: -win_at(1) }, depth: 1 };
    };
    let root = Root { key: board.state.key, skipped };
    table.resize(TABLE_BITS).resume(root, Found { best, score: 0 }, |table, progress| {
        let mut search = Search { board: &mut board, table, meter };
        // Each depth is a move by both players, since the count swings with whose turn it is.
        deepen(progress, DEEPEST, |query, found| {
            let moves = safe_moves(search.board, allowed, Some(found.best));
            let result = search.best_of(moves, Query { depth: 2 * query.depth, ..query })?;
            if result.score > query.alpha {
                *found = result;
            }
            Some(result.score)
        })
    })
}

struct Search<'a, 'b> {
    board: &'a mut Board<'b>,
    table: &'a mut Table,
    meter: &'a mut Meter,
}

impl Search<'_, '_> {
    fn node(&mut self, query: Query) -> Option<i32> {
        let Query { depth, ply, alpha, beta } = query;
        self.meter.tick()?;
        let (empty, key) = (self.board.state.empty, self.board.state.key);
        let [own, other] = self.board.threats().map(|threats| empty.without(threats.wins).iter().count() as i32);
        if own == 0 {
            return Some(if empty.is_empty() { 0 } else { -win_at(ply + 1) });
        } else if depth == 0 {
            return Some(4 * SCALE * (own - other) / (own + other + 4));
        }
        let entry = self.table.entry(key, ply);
        if let Some(entry) = entry.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let found = self.best_of(safe_moves(self.board, empty, entry.map(|entry| entry.best)), query)?;
        self.table.put_entry(key, ply, Entry::new(found.score, found.best, depth, (alpha, beta)));
        Some(found.score)
    }

    fn best_of(&mut self, mut moves: Moves, mut query: Query) -> Option<Found> {
        let mut best = Found { best: 0, score: -WIN };
        for count in 0.. {
            let wanted = query.alpha < query.beta && (count < WIDTH || best.score <= -PROVED);
            let Some((slot, _)) = moves.pop().filter(|_| wanted) else { break };
            self.board.play(slot);
            let score = -self.node(query.reply(query.depth - 1))?;
            self.board.undo();
            if score > best.score {
                best = Found { best: slot, score };
                query.alpha = query.alpha.max(score);
            }
        }
        Some(best)
    }
}

/// After `first`, best is a cell that builds little for the mover, and that the opponent would have liked.
fn safe_moves(board: &Board, cells: CellSet, first: Option<Move>) -> Moves {
    let danger = |slot: Move, player| board.shapes(slot, player).iter().map(|&arm| i32::from(arm).pow(3)).sum::<i32>();
    let mut moves = Moves::new();
    for slot in cells.without(board.threats()[0].wins).iter() {
        let rank = -danger(slot, board.mover()) - danger(slot, 1 - board.mover()) / 2;
        moves.push(slot, if Some(slot) == first { Moves::FIRST } else { rank });
    }
    moves
}
