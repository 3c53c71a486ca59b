//! Spends a review's budget: a little on every move, and the rest where the result turned.

use super::course::{Choice, Course};
use crate::engine::{Finding, Meter, Searcher, Situation, Verdict};
use crate::play::Game;
use crate::rules::{Cell, Rules, Start};

/// The quick pass takes one part in this many of the budget.
const PASS_PARTS: usize = 8;
/// Each search of a check takes one part in this many of what is left.
const CHECK_PARTS: usize = 12;
/// But the deciding move's better one gets far more, since a move that loses must not be recommended.
const BETTER_PARTS: usize = 3;
/// After this many checks, the lesser mistakes that are left go unsaid.
const MOST_CHECKS: usize = 10;
/// A better move is given up if it falls this far when it is played out, and so are this many in turn.
const DISAPPOINTING_PERCENT: u32 = 10;
const MOST_TRIES: usize = 3;

pub(super) struct Inquiry<'a> {
    /// Before each move, and after the last.
    pub games: Vec<Game>,
    start: &'a Start,
    moves: &'a [Cell],
    /// The best move but the one played; in the last position, the best of all.
    others: Vec<Option<Choice>>,
    /// The moves that have been checked, each with whether it then seemed to decide the game.
    checks: Vec<(usize, bool)>,
}

impl<'a> Inquiry<'a> {
    pub fn new(game: &'a Game) -> Self {
        let moves = game.moves();
        let games = (0..=moves.len()).map(|played| Game::along(game.start(), moves, played)).collect();
        Self { games, start: game.start(), moves, others: vec![None; moves.len() + 1], checks: Vec::new() }
    }

    pub fn course(&self) -> Course<'a> {
        let last = &self.games[self.moves.len()];
        let standing =
            self.last_choice().map_or_else(|| Verdict::finished(last.status(), last.turn()), |best| best.verdict);
        Course::new(self.start, self.moves, &self.others, standing)
    }

    pub fn last_choice(&self) -> Option<Choice> {
        self.others[self.moves.len()]
    }

    pub fn is_checked(&self, course: &Course, index: usize) -> bool {
        self.checks.iter().any(|check| check.0 == index) || course.steps[index].is_proved()
    }

    /// Call it for each position from the last, so that each search has the later ones' findings.
    pub async fn first_pass(&mut self, index: usize, searcher: &mut Searcher, meter: &mut Meter) {
        self.search(index, (PASS_PARTS - 1) * self.games.len() + index + 1, searcher, meter).await;
    }

    async fn search(&mut self, index: usize, parts: usize, searcher: &mut Searcher, meter: &mut Meter) {
        if self.others[index].is_none_or(|other| other.verdict.value.is_none()) {
            self.others[index] = self.best_but(index, &[], parts, searcher, meter).await;
        }
    }

    async fn best_but(
        &self,
        index: usize,
        refuted: &[Cell],
        parts: usize,
        searcher: &mut Searcher,
        meter: &mut Meter,
    ) -> Option<Choice> {
        let skipped: Vec<_> = self.moves.get(index).into_iter().chain(refuted).copied().collect();
        let situation = Situation::of(&self.games[index]);
        (situation.position.count_moves() as usize > skipped.len()).then_some(())?;
        let search = async |meter: &mut _| searcher.analyze(situation, &skipped, meter).await;
        let Finding { best, verdict, .. } = meter.share(parts, u64::MAX, search).await;
        Some(Choice { cell: best, verdict })
    }

    /// The deciding move first, and then the other mistakes from the worst.
    pub fn next_to_check(&self) -> Option<usize> {
        let course = self.course();
        let is_open = |&index: &usize| !self.is_checked(&course, index);
        let has_time = self.checks.len() < MOST_CHECKS;
        let doubtful = (0..self.moves.len()).filter(|&index| course.leaves_proof(index));
        let lesser = course.mistakes().chain(doubtful).filter(is_open).max_by_key(|&index| course.cost(index));
        let is_settled = |&index: &usize| self.checks.contains(&(index, true)) || course.steps[index].is_proved();
        course.decisive().filter(|index| !is_settled(index)).or(lesser.filter(|_| has_time))
    }

    /// Searches the position that a move led to, the one before it, and then the one after the better move.
    pub async fn check(&mut self, index: usize, searcher: &mut Searcher, meter: &mut Meter) {
        let was_decisive = self.course().decisive() == Some(index);
        let is_next_checked = self.checks.iter().any(|check| check.0 == index + 1);
        if !is_next_checked && self.course().steps[index].played.verdict.value.is_none() {
            self.search(index + 1, CHECK_PARTS, searcher, meter).await;
        }
        self.search(index, CHECK_PARTS, searcher, meter).await;
        let is_decisive = self.course().decisive() == Some(index);
        self.checks.push((index, was_decisive || is_decisive));
        self.try_better(index, if is_decisive { BETTER_PARTS } else { CHECK_PARTS }, searcher, meter).await;
    }

    async fn try_better(&mut self, index: usize, parts: usize, searcher: &mut Searcher, meter: &mut Meter) {
        let (situation, mut tried) = (Situation::of(&self.games[index]), Vec::<Choice>::new());
        let mut next = self.others[index].filter(|_| self.course().cost(index) > 0);
        while let Some(mut choice) = next.take() {
            let hoped = choice.verdict;
            if hoped.value.is_none() {
                let play_out = async |meter: &mut _| searcher.try_move(situation, choice.cell, meter).await;
                choice.verdict = meter.share(parts, u64::MAX, play_out).await;
            }
            tried.push(choice);
            let better =
                |one: Choice, other: &Choice| if other.verdict.is_better_than(one.verdict) { *other } else { one };
            let (best, verdict) =
                (tried.iter().fold(choice, better), tried.iter().fold(choice.verdict, |all, one| all.or(one.verdict)));
            // The moves that were not tried are bounded only if the last search proved its own.
            let verdict = if hoped.value.is_some() { verdict } else { verdict.at_least() };
            self.others[index] = Some(Choice { verdict, ..best });
            let least = hoped.percent.saturating_sub(DISAPPOINTING_PERCENT);
            if hoped.value.is_none() && best.verdict.percent <= least && tried.len() < MOST_TRIES {
                let refuted: Vec<_> = tried.iter().map(|choice| choice.cell).collect();
                next = self.best_but(index, &refuted, CHECK_PARTS, searcher, meter).await;
            }
        }
    }
}
