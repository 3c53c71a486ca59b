//! Principal-variation search. A move is skipped only while another has escaped a proved loss,
//! so every proved score is sound.

use super::evaluation::{Evaluation, Sums};
use super::{TABLE_BITS, is_dead, key, move_appeal, winning_move};
use crate::engine::budget::Meter;
use crate::engine::ordering::Ranked;
use crate::engine::score::{Found, PROVED, Progress, Query, deepen, is_proved, win_at};
use crate::engine::table::{Entry, Root, Table};
use crate::rules::ultimate::split;
use crate::rules::{Move, Rules, Status, Ultimate};

/// A win in one is never missed, so neither is a quicker way to a win in three. Longer ones may have one.
pub(in crate::engine) const SURE_PLIES: u32 = 3;
const CELLS: usize = 81;
const HISTORY_LIMIT: i32 = 1024;
/// What one point of `move_appeal` is worth beside a move's history.
const APPEAL_RANK: i32 = 400;
/// From this depth, a position that the table has not seen is searched one move less deep.
const UNSEEN_DEPTH: i32 = 4;

/// How often each player's move has refuted something lately.
type History = [[i32; CELLS]; 2];

/// The network, and what searches have learned of moves so far.
pub(in crate::engine) struct Judge {
    evaluation: Evaluation,
    history: History,
}

impl Judge {
    pub fn new(weights: &[i16]) -> Self {
        Self { evaluation: Evaluation::new(weights), history: [[0; CELLS]; 2] }
    }
}

/// The best move that is not `skipped`. There must be one.
pub(in crate::engine) fn search(
    game: &Ultimate,
    skipped: &[Move],
    Judge { evaluation, history }: &mut Judge,
    table: &mut Table,
    meter: &mut Meter,
) -> Progress {
    let mut allowed = game.moves();
    allowed.retain(|mv| !skipped.contains(mv));
    if let Some(&best) = allowed.iter().find(|&&mv| game.after(mv).status() == Status::Won(game.turn())) {
        return Progress { found: Found { best, score: win_at(1) }, depth: 1 };
    }
    let sums = evaluation.sums(game);
    let safe_first = |&&mv: &&Move| (winning_move(&game.after(mv)).is_none(), move_appeal(game, mv));
    let best = allowed.iter().max_by_key(safe_first).copied().unwrap_or_default();
    let found = Found { best, score: evaluation.estimate(&sums, game) };
    table.resize(TABLE_BITS).resume(Root { key: key(game), skipped }, found, |table, progress| {
        let mut search = Search { evaluation, table, meter, history, found };
        deepen(progress, CELLS as i32, |query, found| {
            search.found = *found;
            let mut moves = Ranked::new();
            allowed.iter().for_each(|&mv| moves.push(mv, search.rank(game, mv, Some(found.best))));
            let best = search.best_of(game, &sums, moves, query);
            *found = search.found;
            Some(best?.score)
        })
    })
}

struct Search<'a> {
    evaluation: &'a Evaluation,
    table: &'a mut Table,
    meter: &'a mut Meter,
    history: &'a mut History,
    found: Found,
}

/// An estimate this far above what is asked for is trusted without a search.
fn safe_margin(depth: i32) -> i32 {
    20 + 35 * depth
}

/// How much less deep to search a move that comes late, or leaves the opponent a `surplus`.
fn reduction(earlier: usize, depth: i32, surplus: i32) -> i32 {
    let late = (earlier as u32 + 1).ilog2() as i32 * (depth as u32 + 1).ilog2() as i32;
    ((30 * late + 100 * surplus.clamp(-100, 400) / 64 + 30) / 100).clamp(0, depth - 1)
}

impl Search<'_> {
    /// The score of a position that is not over, and where the mover cannot win at once.
    fn node(&mut self, game: &Ultimate, sums: &Sums, query: Query) -> Option<i32> {
        let Query { mut depth, ply, alpha, beta } = query;
        let key = key(game);
        let entry = self.table.entry(key, ply);
        if let Some(entry) = entry.filter(|entry| !query.is_principal() && entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        if entry.is_none() && depth >= UNSEEN_DEPTH {
            depth -= 1;
        }
        let first = entry.map(|entry| entry.best);
        let mut moves = Ranked::new();
        game.for_each_move(|mv| moves.push(mv, self.rank(game, mv, first)));
        let best = self.best_of(game, sums, moves, Query { depth, ..query })?;
        self.table.put_entry(key, ply, Entry::new(best.score, best.best, depth, (alpha, beta)));
        Some(best.score)
    }

    /// If no move reaches the window, the first is given as the best.
    #[inline]
    fn best_of(&mut self, game: &Ultimate, sums: &Sums, mut moves: Ranked<CELLS>, query: Query) -> Option<Found> {
        let Query { depth, ply, mut alpha, beta } = query;
        let forced = moves.len() == 1;
        let mut best = Found { best: 0, score: -win_at(ply) };
        let mut tried = [0; 16];
        let mut count = 0;
        while let Some((mv, _)) = moves.pop() {
            if count == 0 {
                best.best = mv;
            }
            let reply = Query { alpha, ..query }.reply(depth - 1 + i32::from(forced));
            let score = -self.child(game, sums, mv, reply, count)?;
            best.score = best.score.max(score);
            if score > alpha {
                (best.best, alpha) = (mv, score);
                if ply == 0 {
                    self.found = best;
                }
                if score >= beta {
                    self.reward(game, mv, &tried[..count.min(tried.len())], depth);
                    break;
                }
            }
            tried[count % tried.len()] = mv;
            count += 1;
        }
        Some(best)
    }

    /// The opponent's score after a move. `earlier` moves have been tried before it.
    #[inline]
    fn child(&mut self, before: &Ultimate, sums: &Sums, mv: Move, query: Query, earlier: usize) -> Option<i32> {
        self.meter.tick()?;
        let Query { depth, ply, beta, .. } = query;
        let game = before.after(mv);
        if winning_move(&game).is_some() {
            return Some(win_at(ply + 1));
        } else if game.status() != Status::Playing || is_dead(&game) {
            return Some(0);
        }
        let mut sums = *sums;
        self.evaluation.update(&mut sums, before, &game, split(mv).0);
        let estimate = self.evaluation.estimate(&sums, &game);
        let principal = query.is_principal();
        if depth <= 0 {
            return Some(estimate);
        }
        let surplus = estimate - beta;
        if (earlier > 0 || !principal) && !is_proved(beta) && surplus >= safe_margin(depth) {
            return Some(estimate);
        }
        if earlier > 0 {
            // The move is expected to fail, so it gets a null window and less depth.
            let reduction = reduction(earlier, depth, if beta.abs() < PROVED { surplus } else { 0 });
            if reduction > 0 {
                let score = self.node(&game, &sums, query.scout(depth - reduction))?;
                if score >= beta {
                    return Some(score);
                }
            }
            let score = self.node(&game, &sums, query.scout(depth))?;
            if score >= beta || !principal {
                return Some(score);
            }
        }
        self.node(&game, &sums, query)
    }

    #[inline]
    fn rank(&self, game: &Ultimate, mv: Move, first: Option<Move>) -> i32 {
        let rank = self.history[game.turn() as usize][usize::from(mv)] + APPEAL_RANK * move_appeal(game, mv);
        if Some(mv) == first { Ranked::<CELLS>::FIRST } else { rank }
    }

    fn reward(&mut self, game: &Ultimate, refutation: Move, failures: &[Move], depth: i32) {
        let history = &mut self.history[game.turn() as usize];
        let step = (8 * depth * depth).min(HISTORY_LIMIT / 2);
        let mut pull = |mv: Move, towards: i32| {
            let value = &mut history[usize::from(mv)];
            *value += (towards - *value) * step / HISTORY_LIMIT;
        };
        pull(refutation, HISTORY_LIMIT);
        failures.iter().for_each(|&mv| pull(mv, -HISTORY_LIMIT));
    }
}
