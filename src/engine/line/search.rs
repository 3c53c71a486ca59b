//! Principal-variation search, with depth spent where the policy expects the best move to be.
//!
//! A loss is scored as proved only when every move that could avoid it has been tried.

use super::board::Board;
use super::cells::CellSet;
use super::evaluation::{Evaluation, POLICY_UNIT, Sums};
use super::threats::{Urgency, defences, urgency, win_by_fours};
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, LARGEST_ESTIMATE, PROVED, deepen, is_proved, win_at};
use crate::engine::table::{Entry, Table};
use crate::engine::tune;
use crate::rules::{Move, Size};

/// Depth is counted in fractions of a move.
const PLY: i32 = 16;
const DEEPEST: i32 = 60;
const TABLE_BITS: u32 = 19;
/// The score when every move tried loses but some were skipped.
const LIKELY_LOSS: i32 = -LARGEST_ESTIMATE - 500;

type Moves = Ranked<{ Size::LARGEST_AREA }>;

pub(in crate::engine) fn search(board: Board, evaluation: &Evaluation, table: &mut Table, meter: &mut Meter) -> Found {
    let moves = match urgency(&board) {
        Urgency::Win(best, plies) => return Found { best, score: win_at(plies) },
        Urgency::Lost(best) => return Found { best, score: -win_at(2) },
        Urgency::Block(block) => [block].into_iter().collect(),
        Urgency::Defend if !defences(&board).is_empty() => defences(&board),
        Urgency::Defend => board.threats()[1].forks,
        Urgency::Free => plausible_moves(&board),
    };
    let best = moves.iter().max_by_key(|&slot| evaluation.rank(&board, slot)).unwrap_or_default();
    let root = Tally { sums: evaluation.catch_up([Sums::ZERO; 2], &board, 0), played: board.played() };
    let found = Found { best, score: evaluation.estimate(&root.sums, board.mover()) };
    let mut search = Search { board, evaluation, table: table.resize(TABLE_BITS), meter, found, killers: [0; 512] };
    deepen(found, DEEPEST, |depth, alpha, beta, found| {
        let score = search.node(&root, depth * PLY, 0, alpha, beta);
        *found = search.found;
        score
    })
}

/// The empty cells near marks, or failing that all of them.
pub(in crate::engine) fn plausible_moves(board: &Board) -> CellSet {
    let near = board.state.near_marks & board.state.empty;
    if near.is_empty() { board.state.empty } else { near }
}

/// The network's sums as they were after `played` moves. Forced moves never need them, so they lag.
struct Tally {
    sums: [Sums; 2],
    played: usize,
}

struct Search<'a> {
    board: Board<'a>,
    evaluation: &'a Evaluation,
    table: &'a mut Table,
    meter: &'a mut Meter,
    found: Found,
    /// The last refutation at each ply.
    killers: [Move; 512],
}

impl Search<'_> {
    fn node(&mut self, tally: &Tally, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.meter.tick()?;
        let threatened = match urgency(&self.board) {
            Urgency::Win(_, plies) => return Some(win_at(ply + plies)),
            Urgency::Lost(_) => return Some(-win_at(ply + 2)),
            Urgency::Block(block) => {
                let score = self.try_move(block, tally, depth, ply, alpha, beta)?;
                if ply == 0 {
                    self.found.score = score;
                }
                return Some(score);
            }
            Urgency::Defend => true,
            Urgency::Free if self.board.state.empty.is_empty() => return Some(0),
            Urgency::Free => false,
        };
        if win_at(ply + 5) <= alpha {
            return Some(alpha);
        }
        let stops = if threatened { defences(&self.board) } else { self.board.state.empty };
        let fours = self.board.threats()[0].fours;
        if (stops | fours).is_empty() {
            return Some(-win_at(ply + 4));
        }

        let key = self.board.state.key;
        let entry = if depth > 0 { self.table.entry(key, ply) } else { None };
        let principal = beta - alpha > 1 || ply == 0;
        if let Some(entry) = entry.filter(|entry| !principal && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let sums = self.evaluation.catch_up(tally.sums, &self.board, tally.played);
        let tally = Tally { sums, played: self.board.played() };
        let estimate = if stops.is_empty() { LIKELY_LOSS } else { self.evaluation.estimate(&sums, self.board.mover()) };
        let estimate = entry.map_or(estimate, |entry| entry.refine(estimate));
        let margin = if depth <= 0 { 0 } else { tune(11, 40) + tune(12, 60) * depth / PLY + if threatened { tune(13, 100) } else { 0 } };
        if (depth <= 0 || !principal && !is_proved(beta)) && estimate - margin >= beta {
            return Some(estimate);
        }
        if entry.is_none()
            && ply > 0
            && let Some(plies) = win_by_fours(&mut self.board, self.meter)?
        {
            return Some(win_at(ply + plies));
        }
        if depth <= if stops.is_empty() { -tune(14, 1) * PLY } else { 0 } {
            return Some(estimate);
        }
        if !principal && !is_proved(alpha) && !stops.is_empty() && estimate + tune(26, 200) + tune(27, 150) * depth / PLY <= alpha {
            return Some(estimate);
        }

        let first = if ply == 0 { Some(self.found.best) } else { entry.map(|entry| entry.best) };
        let depth = if entry.is_none() && depth >= 4 * PLY { depth - tune(15, 8) } else { depth };
        let needed = if threatened { stops | fours } else { stops };
        let found = self.best_of(needed, threatened, first, &tally, depth, ply, alpha, beta)?;
        self.table.put_entry(key, ply, Entry::new(found.score, found.best, depth, (alpha, beta)));
        Some(found.score)
    }

    /// Searches the most promising of the `needed` moves; any other move is known to lose.
    #[expect(clippy::too_many_arguments)]
    fn best_of(
        &mut self,
        mut needed: CellSet,
        threatened: bool,
        first: Option<Move>,
        tally: &Tally,
        depth: i32,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<Found> {
        let mut best = Found { best: first.unwrap_or(Move::MAX), score: -win_at(ply + 4) };
        let full = depth - if threatened { tune(16, 8) } else { PLY };
        let mut moves = Moves::new();
        if let Some(first) = first.filter(|&first| first != Move::MAX && needed.contains(first)) {
            moves.push(first, Moves::FIRST);
        }
        let mut unranked = if threatened { needed } else { plausible_moves(&self.board) };
        let (mut count, mut top_rank) = (0, None);
        loop {
            let Some((slot, rank)) = moves.pop() else {
                // The far cells are ranked only once all the near ones have lost.
                let batch = if (unranked & needed).is_empty() && best.score <= -PROVED { needed } else { unranked & needed };
                if batch.is_empty() {
                    break;
                }
                let killer = self.killers[ply];
                batch.iter().for_each(|slot| moves.push(slot, self.evaluation.rank(&self.board, slot) + if slot == killer { tune(25, 64) } else { 0 }));
                unranked = CellSet::default();
                continue;
            };
            let doubt = if rank == Moves::FIRST { 0 } else { *top_rank.get_or_insert(rank) - rank };
            let losing = best.score <= LIKELY_LOSS + 400;
            let allowance = tune(17, 3) + tune(18, 8) * depth * depth / (PLY * PLY * 8) + tune(28, 1) * depth / PLY;
            if ply > 0 && count > 0 {
                if losing && !threatened {
                    if depth < tune(19, 6) * PLY && count >= tune(20, 2) * allowance {
                        break;
                    }
                } else if !losing && (count >= allowance || doubt * PLY > POLICY_UNIT * (tune(21, 32) + tune(29, 12) * depth / PLY)) {
                    break;
                }
            }
            needed.set(slot, false);
            self.board.play(slot);
            let mut score = alpha + 1;
            if count > 0 {
                let late = (count as u32 + 1).ilog2() as i32 * ((depth / PLY).max(0) as u32 + 1).ilog2() as i32;
                let reduction = tune(22, 4) * late + tune(23, 8) * doubt.max(0) / POLICY_UNIT - if beta - alpha > 1 { tune(24, 8) } else { 0 };
                let reduced = (full - reduction.max(0)).max(full.min(1));
                score = -self.node(tally, reduced, ply + 1, -alpha - 1, -alpha)?;
                if score > alpha && reduced < full {
                    score = -self.node(tally, full, ply + 1, -alpha - 1, -alpha)?;
                }
            }
            if count == 0 || score > alpha && score < beta {
                score = -self.node(tally, full, ply + 1, -beta, -alpha)?;
            }
            self.board.undo();
            count += 1;
            best.score = best.score.max(score);
            if score > alpha {
                (best.best, alpha) = (slot, score);
                if ply == 0 {
                    self.found = best;
                }
                if score >= beta {
                    self.killers[ply] = slot;
                    break;
                }
            }
        }
        if best.score <= -PROVED && !needed.is_empty() {
            best.score = LIKELY_LOSS + ply as i32;
        }
        Some(best)
    }

    fn try_move(&mut self, slot: Move, tally: &Tally, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.board.play(slot);
        let score = -self.node(tally, depth, ply + 1, -beta, -alpha)?;
        self.board.undo();
        Some(score)
    }
}
