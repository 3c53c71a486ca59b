//! Principal-variation search, with depth spent where the policy expects the best move to be.
//!
//! A loss is scored as proved only when every move that could avoid it has been tried.

use super::TABLE_BITS;
use super::board::{Board, Geometry};
use super::cache::{EvalCache, StaticEval};
use super::candidates::{Candidates, obvious_move, plausible_moves};
use super::cells::CellSet;
use super::evaluation::{Assessed, Assessor, Evaluation, POLICY_UNIT, Tally};
use super::pruning::{PLY, gives_up, has_tried_enough, hopeless_margin, reduction, safe_margin};
use super::threats::{Urgency, defences, urgency, win_by_fours};
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, LARGEST_ESTIMATE, PROVED, Progress, Query, WIN, deepen, is_proved, win_at};
use crate::engine::table::{Entry, Root, Table};
use crate::rules::{Move, Size};

/// Wins in one and three are never missed, so neither is a quicker way to a win in five. Longer ones may have one.
pub(in crate::engine) const SURE_PLIES: u32 = 5;
const DEEPEST: i32 = 60;
/// The score when every move tried loses but some were skipped.
const LIKELY_LOSS: i32 = -LARGEST_ESTIMATE - 500;

type Moves = Ranked<{ Size::LARGEST_AREA }>;

/// The network for one game, and what it has made of positions so far.
pub(in crate::engine) struct Judge {
    evaluation: Option<Evaluation>,
    length: usize,
    cache: EvalCache,
}

impl Judge {
    pub fn new(weights: Option<&[i16]>, geometry: &Geometry) -> Self {
        Self {
            evaluation: weights.map(|weights| Evaluation::new(weights, geometry)),
            length: geometry.rules.length,
            cache: EvalCache::new(),
        }
    }
}

/// The best move that is not `skipped`. There must be one.
pub(in crate::engine) fn search(
    board: Board,
    skipped: &[Move],
    Judge { evaluation, length, cache }: &mut Judge,
    table: &mut Table,
    meter: &mut Meter,
) -> Progress {
    let allowed = board.state.empty.without(skipped.iter().copied().collect());
    if let Some(found) = obvious_move(&board, allowed) {
        return Progress { found, depth: 1 };
    }
    let (mut assessor, empty) = Assessor::new(evaluation.as_ref(), &board, *length);
    let position = assessor.assess(&empty, &board);
    let candidates = Candidates::at_root(&board, allowed);
    let likeliest = {
        let policy = assessor.ranks(&position, &board);
        candidates.natural(&board).iter().max_by_key(|&slot| policy(slot)).unwrap_or_default()
    };
    let found = Found { best: likeliest, score: position.estimate };
    table.resize(TABLE_BITS).resume(Root { key: board.state.key, skipped }, found, |table, progress| {
        let mut search = Search { board, assessor, cache, table, meter, found, killers: [0; 512] };
        deepen(progress, DEEPEST, |query, found| {
            search.found = *found;
            let best =
                search.best_of(candidates, Some(found.best), &position, Query { depth: query.depth * PLY, ..query });
            *found = search.found;
            Some(best?.score)
        })
    })
}

struct Search<'a> {
    board: Board<'a>,
    assessor: Assessor<'a>,
    cache: &'a mut EvalCache,
    table: &'a mut Table,
    meter: &'a mut Meter,
    found: Found,
    /// The last refutation at each ply.
    killers: [Move; 512],
}

/// The score of a position that needs no search, given its static evaluation and what the table has.
#[inline]
fn settle(eval: StaticEval, entry: Option<Entry>, query: Query) -> Option<i32> {
    let Query { depth, alpha, beta, .. } = query;
    let estimate = entry.map_or(eval.estimate, |entry| entry.refine(eval.estimate));
    let may_prune = depth > 0 && !query.is_principal();
    let is_safe = may_prune && !is_proved(beta) && estimate - safe_margin(depth, eval.threatened) >= beta;
    let is_hopeless = may_prune && !is_proved(alpha) && estimate + hopeless_margin(depth) <= alpha;
    // Before settling for too little, the mover must have looked for a win by fours.
    let settles = if estimate >= beta { depth <= 0 || is_safe } else { eval.is_quiet && (depth <= 0 || is_hopeless) };
    settles.then_some(estimate)
}

impl Search<'_> {
    /// The opponent's score after a move, which is played only if what is remembered will not do.
    fn after(&mut self, slot: Move, tally: &Tally, query: Query) -> Option<i32> {
        let key = self.board.key_after(slot);
        let entry = if query.depth > 0 { self.table.entry(key, query.ply) } else { None };
        let eval = self.cache.get(key);
        if let Some(entry) =
            entry.filter(|entry| !query.is_principal() && entry.settles(query.depth, query.alpha, query.beta))
        {
            return Some(entry.score);
        } else if let Some(score) = eval.and_then(|eval| settle(eval, entry, query)) {
            return Some(score);
        }
        self.meter.tick()?;
        self.board.play(slot);
        let is_quiet = entry.is_some() || eval.is_some_and(|eval| eval.is_quiet);
        let score = self.node(tally, entry, is_quiet, query)?;
        self.board.undo();
        Some(score)
    }

    /// `is_quiet` if the mover is already known to have no win by fours.
    fn node(&mut self, tally: &Tally, entry: Option<Entry>, is_quiet: bool, query: Query) -> Option<i32> {
        let Query { depth, ply, alpha, beta } = query;
        let threatened = match urgency(&self.board) {
            Urgency::Win(_, plies) => return Some(win_at(ply + plies)),
            Urgency::Lost(_) => return Some(-win_at(ply + 2)),
            // A block costs no depth.
            Urgency::Block(block) => return Some(-self.after(block, tally, query.reply(depth))?),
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

        let (key, position) = (self.board.state.key, self.assessor.assess(tally, &self.board));
        let mut eval = StaticEval { estimate: position.estimate, threatened, is_quiet };
        // With only fours to put off a loss, there is no standing still.
        let can_stand = !stops.is_empty();
        if !(is_quiet || can_stand && settle(eval, entry, query).is_some()) {
            if let Some((_, plies)) = win_by_fours(&mut self.board, self.meter)? {
                return Some(win_at(ply + plies));
            }
            eval.is_quiet = true;
        }
        if can_stand {
            self.cache.put(key, eval);
            if let Some(score) = settle(eval, entry, query) {
                return Some(score);
            }
        } else if depth <= -PLY {
            return Some(LIKELY_LOSS);
        }

        let first = entry.map(|entry| entry.best);
        let depth = if entry.is_none() && depth >= 4 * PLY { depth - PLY / 2 } else { depth };
        let found = self.best_of(Candidates { cells, threatened }, first, &position, Query { depth, ..query })?;
        self.table.put_entry(key, ply, Entry::new(found.score, found.best, depth, (alpha, beta)));
        Some(found.score)
    }

    fn best_of(
        &mut self,
        candidates: Candidates,
        first: Option<Move>,
        position: &Assessed,
        mut query: Query,
    ) -> Option<Found> {
        let (Candidates { cells: mut untried, threatened }, Query { depth, ply, beta, .. }) = (candidates, query);
        let mut best = Found {
            best: first.unwrap_or(Move::MAX),
            score: if threatened && ply > 0 { -win_at(ply + 4) } else { -WIN },
        };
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
                self.rank(batch, position, ply, &mut moves);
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
            let score = -self.reply(slot, &position.tally, reply, reduction)?;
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

    fn rank(&self, cells: CellSet, position: &Assessed, ply: usize, moves: &mut Moves) {
        let policy = self.assessor.ranks(position, &self.board);
        for slot in cells.iter() {
            let bonus = if slot == self.killers[ply] { POLICY_UNIT } else { 0 };
            moves.push(slot, policy(slot) + bonus);
        }
    }

    /// A move with a `reduction` is expected to fail, and gets a full search only if it does not.
    fn reply(&mut self, slot: Move, tally: &Tally, query: Query, reduction: Option<i32>) -> Option<i32> {
        if let Some(reduction) = reduction {
            let reduced = (query.depth - reduction).max(query.depth.min(1));
            let mut score = self.after(slot, tally, query.scout(reduced))?;
            if score < query.beta && reduced < query.depth {
                score = self.after(slot, tally, query.scout(query.depth))?;
            }
            if score >= query.beta || score <= query.alpha {
                return Some(score);
            }
        }
        self.after(slot, tally, query)
    }
}
