//! Exhaustive search: the value of a position, and how many moves it takes under best play.

mod small;
mod ultimate;

pub(super) use small::{MOST_EMPTY_CELLS, SmallGame};

use super::budget::Meter;
use super::ordering::Ranked;
use super::score::{Found, WIN, win_at};
use super::searcher::Oracle;
use super::table::{Entry, Table, mix};
use crate::rules::{Cell, Move};

type Moves = Ranked<81>;

pub(super) trait Solvable: Copy {
    fn key(&self) -> u64;

    /// The least and the most that the mover can score, as far as a glance shows. They are equal
    /// if the game is over or the mover can end it with a win.
    fn bounds(&self, ply: usize) -> (i32, i32);

    /// Visits the moves worth trying when the bounds differ, each with a rank.
    fn for_each_try(&self, visit: impl FnMut(Move, i32));

    fn for_each_legal(&self, visit: impl FnMut(Move));

    fn next(&self, mv: Move) -> Self;
}

pub(super) struct Solver<'a> {
    pub table: &'a mut Table,
    pub meter: &'a mut Meter,
}

impl Solver<'_> {
    /// Who wins is quick to find; each length is then tried in turn, since short ones are quick to rule out.
    fn score(&mut self, game: &impl Solvable, ply: usize) -> Option<i32> {
        // These searches overwrite each other's entries, so how far they have come has its own, to resume from.
        let key = mix(game.key());
        let mut known = match self.table.entry(key, ply) {
            Some(known) => known,
            None => {
                let sign = self.search(game, ply, -1, 1)?.signum();
                Entry { score: sign * win_at(ply), best: 0, depth: 0, at_least: sign <= 0, at_most: sign >= 0 }
            }
        };
        loop {
            self.table.put_entry(key, ply, known);
            let (score, sign) = (known.score, known.score.signum());
            if known.at_least && known.at_most {
                return Some(score);
            }
            let (alpha, beta) = if sign > 0 { (score - 1, score) } else { (score, score + 1) };
            if sign * self.search(game, ply, alpha, beta)? >= sign * score {
                (known.at_least, known.at_most) = (true, true);
            } else {
                known.score -= sign;
            }
        }
    }

    fn search<G: Solvable>(&mut self, game: &G, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.meter.tick()?;
        let (least, most) = game.bounds(ply);
        if least >= beta || least == most {
            return Some(least);
        } else if most <= alpha {
            return Some(most);
        }
        let window @ (mut alpha, beta) = (alpha.max(least), beta.min(most));
        let key = game.key();
        let entry = self.table.entry(key, ply);
        if let Some(entry) = entry.filter(|entry| entry.at_least && entry.at_most || entry.settles(0, alpha, beta)) {
            return Some(entry.score);
        }
        let mut moves = Moves::new();
        let first = entry.map(|entry| entry.best);
        game.for_each_try(|mv, rank| moves.push(mv, if Some(mv) == first { Moves::FIRST } else { rank }));
        let mut best = Found { best: 0, score: -WIN };
        while let Some((mv, _)) = moves.pop().filter(|_| alpha < beta) {
            let score = -self.search(&game.next(mv), ply + 1, -beta, -alpha)?;
            if score > best.score {
                best = Found { best: mv, score };
                alpha = alpha.max(score);
            }
        }
        self.table.put_entry(key, ply, Entry::new(best.score, best.best, 0, window));
        Some(best.score)
    }
}

/// The solver, at the position that is asked about.
pub(super) struct Rooted<'a, G, F> {
    pub solver: Solver<'a>,
    pub game: G,
    pub cell_of: F,
}

impl<G: Solvable, F: Fn(Move) -> Cell> Oracle for Rooted<'_, G, F> {
    fn scores(&mut self) -> Option<Vec<(Cell, i32)>> {
        let score = |mv| Some(((self.cell_of)(mv), -self.solver.score(&self.game.next(mv), 1)?));
        legal_moves(&self.game).into_iter().map(score).collect()
    }

    fn losing_replies(&mut self, cell: Cell) -> Option<usize> {
        let next = self.game.next(legal_moves(&self.game).into_iter().find(|&mv| (self.cell_of)(mv) == cell)?);
        let loses = |reply| Some(usize::from(self.solver.search(&next.next(reply), 1, 0, 1)? > 0));
        legal_moves(&next).into_iter().map(loses).sum()
    }

    /// Quicker than scoring every move.
    fn best(&mut self) -> Option<(Cell, i32)> {
        let score = self.solver.score(&self.game, 0)?;
        for mv in legal_moves(&self.game) {
            if self.solver.search(&self.game.next(mv), 1, -score, 1 - score)? <= -score {
                return Some(((self.cell_of)(mv), score));
            }
        }
        None
    }
}

fn legal_moves(game: &impl Solvable) -> Vec<Move> {
    let mut moves = Vec::new();
    game.for_each_legal(|mv| moves.push(mv));
    moves
}
