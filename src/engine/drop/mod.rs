//! Drop four: a book for the opening, then a solver, and an estimate where neither has an answer.
//!
//! The book holds only what Best needs, so `choose` must come to the positions that it was made for. A tie or a loss
//! is therefore played by a fixed rule, until `FREE_MARKS`. A win may be played in any way that the solver finds
//! quickly, since the proof of one move holds the proofs of all that follow.

pub(super) mod board;
pub(super) mod book;
mod estimate;
mod ordering;
mod pairing;
pub(super) mod solver;

use board::{Board, CELLS, bit, cell, mirrored};
use book::Book;
use fastrand::Rng;
use solver::Solver;

use super::budget::Meter;
use super::score::Progress;
use super::searcher::Finding;
use super::table::Table;
use super::verdict::{Value, Verdict};
use crate::rules::{Cell, Player, bits};

/// From this many marks, every move can be solved exactly in a moment, as a rule.
pub(super) const FREE_MARKS: i32 = 18;
/// A tie in the book with this many marks is a fair start.
pub(super) const FAIR_MARKS: [i32; 2] = [4, 6];
/// What the estimate takes before the solver. A change needs a new book.
const GUESS_NODES: u64 = 3000;
/// What it takes after the solver has run out of time: a few milliseconds.
const FALLBACK_NODES: u64 = 60_000;
/// The estimate never misses a win in one, so a win in three that it finds is the quickest. Longer ones may not be.
const SURE_PLIES: u32 = 3;
/// The moves take turns to be proved a win, with this many nodes at first and twice as many in each round.
const FIRST_TURN_NODES: u64 = 2000;

pub(super) struct Search<'a> {
    pub book: Book<'a>,
    pub table: &'a mut Table,
}

pub(super) fn moves_in(moves: u64) -> impl Iterator<Item = u64> {
    bits(moves).map(|index| 1 << index)
}

fn pick(moves: u64, rng: &mut Rng) -> u64 {
    moves_in(moves).nth(rng.u32(..moves.count_ones()) as usize).unwrap_or(moves)
}

fn verdict_of(board: &Board, score: i32) -> Verdict {
    match score {
        0 => Verdict::proved(Value::Draw, None),
        _ => Verdict::proved(if score > 0 { Value::Win } else { Value::Loss }, Some(solver::plies(board, score))),
    }
}

/// What a short search makes of the `allowed` moves.
fn estimated(board: &Board, allowed: u64, nodes: u64, meter: &mut Meter) -> Finding {
    if let Some(win) = moves_in(board.winning_moves() & allowed).next() {
        return Finding { best: cell(win), verdict: Verdict::proved(Value::Win, Some(1)), depth: 1 };
    }
    let Progress { found, depth } = meter.run_briefly(nodes, |meter| estimate::search(board, allowed, meter));
    Finding { best: cell(1 << found.best), verdict: Verdict::from_search(found.score, SURE_PLIES), depth: depth as u32 }
}

impl Search<'_> {
    /// The best move that is not `skipped`, with the length of a win or a loss if there is time to find it.
    pub async fn analyze(&mut self, board: &Board, skipped: &[Cell], meter: &mut Meter) -> Finding {
        let allowed = skipped.iter().fold(board.moves(), |moves, &cell| moves & !bit(cell));
        let found = self.decide(board, allowed, &mut Rng::with_seed(0), meter).await;
        if matches!(found.verdict, Verdict { value: Some(Value::Win | Value::Loss), plies: None, .. })
            && let Some(exact) = self.exactly(board, allowed, found, meter).await
        {
            return exact;
        }
        found
    }

    /// Best's move. Late in the game it wins as fast as it can, and otherwise holds out or sets traps.
    pub async fn choose(&mut self, board: &Board, rng: &mut Rng, meter: &mut Meter) -> Finding {
        // Equal moves are told apart by their columns, so a position and its mirror image are searched as one.
        let canonical = &board.canonical();
        let mut found = self.decide(canonical, canonical.moves(), rng, meter).await;
        if board.marks >= FREE_MARKS && found.verdict.value.is_some() && found.verdict.plies != Some(1) {
            let trickiest = async |meter: &mut _| self.trickiest(canonical, rng, meter).await;
            found = meter.share(2, u64::MAX, trickiest).await.unwrap_or(found);
        }
        if board.key() == canonical.key() { found } else { Finding { best: cell(mirrored(bit(found.best))), ..found } }
    }

    /// The value and a move that keeps it; or else the estimate.
    pub async fn decide(&mut self, board: &Board, allowed: u64, rng: &mut Rng, meter: &mut Meter) -> Finding {
        let guess = estimated(board, allowed, GUESS_NODES, meter);
        let proved = |mv, value| Finding { best: cell(mv), verdict: Verdict::proved(value, None), ..guess };
        if guess.verdict.plies.is_some() {
            return guess;
        } else if guess.verdict.value.is_some() {
            // The end is near, so its distance is quick to find.
            return self.exactly(board, allowed, guess, meter).await.unwrap_or(guess);
        } else if let Some((value, moves)) = self.book.look_up(board).filter(|(_, moves)| moves & allowed != 0) {
            return proved(pick(moves & allowed, rng), value);
        }
        let order = candidates(board, allowed, guess.best);
        let prove = async {
            if let Some(mv) = self.first_win(board, order.clone(), rng, meter).await? {
                return Some(proved(mv, Value::Win));
            }
            for &mv in &order {
                if self.reaches(board, mv, Value::Draw, meter).await? {
                    return Some(proved(mv, Value::Draw));
                }
            }
            Some(proved(order[0], Value::Loss))
        };
        prove.await.unwrap_or_else(|| {
            let longer = estimated(board, allowed, FALLBACK_NODES, meter);
            if longer.depth > guess.depth { longer } else { guess }
        })
    }

    /// One of the winning moves that are easiest to prove, if there is any. The outer `None` means no time.
    async fn first_win(
        &mut self,
        board: &Board,
        mut open: Vec<u64>,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Option<Option<u64>> {
        // Where several win, this varies the play.
        let first = rng.u32(..open.len().min(3) as u32);
        open.swap(0, first as usize);
        let mut nodes = FIRST_TURN_NODES;
        while !open.is_empty() {
            for mv in std::mem::take(&mut open) {
                match meter.share(1, nodes, async |meter| self.reaches(board, mv, Value::Win, meter).await).await {
                    Some(true) => return Some(Some(mv)),
                    Some(false) => {}
                    None if meter.is_spent() => return None,
                    None => open.push(mv),
                }
            }
            nodes *= 2;
        }
        Some(None)
    }

    /// Whether a move that does not win at once is worth a win or a tie, at least.
    async fn reaches(&mut self, board: &Board, mv: u64, value: Value, meter: &mut Meter) -> Option<bool> {
        let next = board.after(mv);
        if let Some((reply, _)) = self.book.look_up(&next) {
            return Some(reply.opposite() >= value);
        }
        let target = i32::from(value == Value::Draw);
        Some(meter.run(|meter| Solver::new(self.table, meter).bound(&next, target)).await? < target)
    }

    /// The score of a move, which is known to be from `least` to `most`.
    async fn score(&mut self, board: &Board, mv: u64, (least, most): (i32, i32), meter: &mut Meter) -> Option<i32> {
        if mv & board.winning_moves() != 0 {
            return Some(solver::win_now(board));
        }
        Some(-solver::score(&board.after(mv), (-most, -least), self.table, meter).await?)
    }

    /// The quickest win or the longest defence, given a move that is proved to have the best value.
    async fn exactly(&mut self, board: &Board, allowed: u64, found: Finding, meter: &mut Meter) -> Option<Finding> {
        let (least, most) = if found.verdict.value == Some(Value::Win) { (1, CELLS / 2) } else { (-CELLS / 2, -1) };
        let order = candidates(board, allowed, found.best);
        let (mut best, mut score) = (order[0], self.score(board, order[0], (least, most), meter).await?);
        for &mv in &order[1..] {
            let next = board.after(mv);
            if meter.run(|meter| Solver::new(self.table, meter).bound(&next, -score)).await? < -score {
                (best, score) = (mv, self.score(board, mv, (score + 1, most), meter).await?);
            }
        }
        Some(Finding { best: cell(best), verdict: verdict_of(board, score), ..found })
    }

    async fn scores(&mut self, board: &Board, meter: &mut Meter) -> Option<Vec<(u64, i32)>> {
        let mut scores = Vec::new();
        for mv in moves_in(board.moves()) {
            scores.push((mv, self.score(board, mv, (-CELLS / 2, CELLS / 2), meter).await?));
        }
        Some(scores)
    }

    /// Every move's exact verdict.
    pub async fn verdicts(&mut self, board: &Board, meter: &mut Meter) -> Option<Vec<(Cell, Verdict)>> {
        let scores = self.scores(board, meter).await?.into_iter();
        let mut verdicts: Vec<_> = scores.map(|(mv, score)| (cell(mv), verdict_of(board, score))).collect();
        verdicts.sort_by_key(|&(cell, _)| cell);
        Some(verdicts)
    }

    /// One of the best moves, at random; among those that tie, one with the most losing replies.
    async fn trickiest(&mut self, board: &Board, rng: &mut Rng, meter: &mut Meter) -> Option<Finding> {
        let scores = self.scores(board, meter).await?;
        let (top, mut choice) = (scores.iter().map(|&(_, score)| score).max()?, None);
        for &(mv, _) in scores.iter().filter(|&&(_, score)| score == top) {
            let (next, mut traps) = (board.after(mv), 0);
            for reply in moves_in(if top == 0 { next.safe_moves() } else { 0 }) {
                traps += u32::from(!self.reaches(&next, reply, Value::Draw, meter).await?);
            }
            choice = choice.max(Some((traps, rng.u32(..), mv)));
        }
        choice.map(|(.., mv)| Finding { best: cell(mv), verdict: verdict_of(board, top), depth: 0 })
    }
}

/// `first`, and then the other allowed moves that do not lose at once, less any that only mirror an earlier one.
fn candidates(board: &Board, allowed: u64, first: Cell) -> Vec<u64> {
    let others = estimate::in_order(board, allowed & board.safe_moves() & !bit(first));
    others.fold(vec![bit(first)], |mut moves, index| {
        if !moves.contains(&board.twin(1 << index)) {
            moves.push(1 << index);
        }
        moves
    })
}

/// The stones of a position from the book that is a tie, with X to move.
pub(super) fn proved_tie(book: Book, rng: &mut Rng) -> Option<Vec<(Cell, Player)>> {
    let ties: Vec<_> = book.ties().filter(|board| FAIR_MARKS.contains(&board.marks)).collect();
    let board = ties.get(rng.u32(..ties.len().max(1) as u32) as usize)?;
    let image = if rng.bool() { mirrored } else { std::convert::identity };
    let stones = |marks, player| moves_in(image(marks)).map(move |mv| (cell(mv), player));
    Some(stones(board.own, Player::X).chain(stones(board.theirs(), Player::O)).collect())
}
