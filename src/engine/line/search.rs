//! Principal-variation search, with depth spent where the policy expects the best move to be.
//!
//! A loss is scored as proved only when every move that could avoid it has been tried.

use super::board::Board;
use super::cells::CellSet;
use super::evaluation::{Evaluation, POLICY_UNIT, Sums};
use super::pruning::{PLY, gives_up, has_tried_enough, hopeless_margin, reduction, safe_margin};
use super::threats::{Urgency, defences, urgency, win_by_fours};
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, LARGEST_ESTIMATE, PROVED, Query, deepen, is_proved, win_at};
use crate::engine::table::{Entry, Table};
use crate::rules::{Move, Size};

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
    let root = Tally { sums: evaluation.catch_up(&[Sums::ZERO; 2], &board, 0), played: board.played() };
    let found = Found { best, score: evaluation.estimate(&root.sums, board.mover()) };
    let mut search = Search { board, evaluation, table: table.resize(TABLE_BITS), meter, found, killers: [0; 512] };
    deepen(found, DEEPEST, |query, found| {
        let score = search.node(&root, Query { depth: query.depth * PLY, ..query });
        *found = search.found;
        score
    })
}

/// The empty cells near marks, or failing that all of them.
pub(in crate::engine) fn plausible_moves(board: &Board) -> CellSet {
    // The network has never seen an empty board, and may like a corner best.
    if board.played() == 0 {
        return board.centre();
    }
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

/// The moves to choose among. Any other is known to lose.
struct Candidates {
    cells: CellSet,
    /// The opponent threatens a fork.
    threatened: bool,
    first: Option<Move>,
}

impl Search<'_> {
    fn node(&mut self, tally: &Tally, query: Query) -> Option<i32> {
        self.meter.tick()?;
        let Query { depth, ply, alpha, beta } = query;
        let threatened = match urgency(&self.board) {
            Urgency::Win(_, plies) => return Some(win_at(ply + plies)),
            Urgency::Lost(_) => return Some(-win_at(ply + 2)),
            Urgency::Block(block) => return self.forced_move(block, tally, query),
            Urgency::Defend => true,
            Urgency::Free if self.board.state.empty.is_empty() => return Some(0),
            Urgency::Free => false,
        };
        if win_at(ply + 5) <= alpha {
            return Some(alpha);
        }
        let stops = if threatened { defences(&self.board) } else { self.board.state.empty };
        let cells = stops | self.board.threats()[0].fours;
        if cells.is_empty() {
            return Some(-win_at(ply + 4));
        }

        let (key, principal, can_stop) = (self.board.state.key, query.is_principal(), !stops.is_empty());
        let entry = if depth > 0 { self.table.entry(key, ply) } else { None };
        if let Some(entry) = entry.filter(|entry| !principal && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let sums = self.evaluation.catch_up(&tally.sums, &self.board, tally.played);
        let tally = Tally { sums, played: self.board.played() };
        let estimate = if can_stop { self.evaluation.estimate(&sums, self.board.mover()) } else { LIKELY_LOSS };
        let estimate = entry.map_or(estimate, |entry| entry.refine(estimate));
        let is_safe = || !principal && !is_proved(beta) && estimate - safe_margin(depth, threatened) >= beta;
        if if depth <= 0 { estimate >= beta } else { is_safe() } {
            return Some(estimate);
        }
        if entry.is_none()
            && ply > 0
            && let Some(plies) = win_by_fours(&mut self.board, self.meter)?
        {
            return Some(win_at(ply + plies));
        }
        let is_hopeless = !principal && !is_proved(alpha) && estimate + hopeless_margin(depth) <= alpha;
        if depth <= -PLY || can_stop && (depth <= 0 || is_hopeless) {
            return Some(estimate);
        }

        let first = if ply == 0 { Some(self.found.best) } else { entry.map(|entry| entry.best) };
        let depth = if entry.is_none() && depth >= 4 * PLY { depth - PLY / 2 } else { depth };
        let found = self.best_of(Candidates { cells, threatened, first }, &tally, Query { depth, ..query })?;
        self.table.put_entry(key, ply, Entry::new(found.score, found.best, depth, (alpha, beta)));
        Some(found.score)
    }

    /// A block costs no depth.
    fn forced_move(&mut self, slot: Move, tally: &Tally, query: Query) -> Option<i32> {
        self.board.play(slot);
        let score = -self.node(tally, query.reply(query.depth))?;
        self.board.undo();
        if query.ply == 0 {
            self.found.score = score;
        }
        Some(score)
    }

    fn best_of(&mut self, candidates: Candidates, tally: &Tally, mut query: Query) -> Option<Found> {
        let (Candidates { cells: mut untried, threatened, first }, Query { depth, ply, beta, .. }) =
            (candidates, query);
        let mut best = Found { best: first.unwrap_or(Move::MAX), score: -win_at(ply + 4) };
        let mut moves = Moves::new();
        if let Some(first) = first.filter(|&first| first != Move::MAX && untried.contains(first)) {
            moves.push(first, Moves::FIRST);
        }
        let near = if threatened { untried } else { plausible_moves(&self.board) };
        let (mut tried, mut top_rank) = (0, None);
        loop {
            let Some((slot, rank)) = moves.pop() else {
                // The far cells are ranked only once all the near ones have lost.
                let batch = if (near & untried).is_empty() && best.score <= -PROVED { untried } else { near & untried };
                if batch.is_empty() {
                    break;
                }
                self.rank(batch, ply, &mut moves);
                continue;
            };
            let doubt = if rank == Moves::FIRST { 0 } else { *top_rank.get_or_insert(rank) - rank };
            let losing = best.score <= LIKELY_LOSS + Size::LARGEST_AREA as i32;
            let stop =
                if losing { !threatened && gives_up(depth, tried) } else { has_tried_enough(depth, tried, doubt) };
            if stop && ply > 0 && tried > 0 {
                break;
            }
            untried.set(slot, false);
            let reply = query.reply(depth - if threatened { PLY / 2 } else { PLY });
            let reduction = (tried > 0).then(|| reduction(depth, tried, doubt, beta - query.alpha > 1));
            self.board.play(slot);
            let score = -self.reply(tally, reply, reduction)?;
            self.board.undo();
            tried += 1;
            best.score = best.score.max(score);
            if score > query.alpha {
                (best.best, query.alpha) = (slot, score);
                if ply == 0 {
                    self.found = best;
                }
                if score >= beta {
                    self.killers[ply] = slot;
                    break;
                }
            }
        }
        if best.score <= -PROVED && !untried.is_empty() {
            best.score = LIKELY_LOSS + ply as i32;
        }
        Some(best)
    }

    fn rank(&self, cells: CellSet, ply: usize, moves: &mut Moves) {
        for slot in cells.iter() {
            let bonus = if slot == self.killers[ply] { POLICY_UNIT } else { 0 };
            moves.push(slot, self.evaluation.rank(&self.board, slot) + bonus);
        }
    }

    /// A move with a `reduction` is expected to fail, and gets a full search only if it does not.
    fn reply(&mut self, tally: &Tally, query: Query, reduction: Option<i32>) -> Option<i32> {
        if let Some(reduction) = reduction {
            let reduced = (query.depth - reduction).max(query.depth.min(1));
            let mut score = self.node(tally, query.scout(reduced))?;
            if score < query.beta && reduced < query.depth {
                score = self.node(tally, query.scout(query.depth))?;
            }
            if score >= query.beta || score <= query.alpha {
                return Some(score);
            }
        }
        self.node(tally, query)
    }
}
