//! What is known of each position of a game, and which moves that makes mistakes.
//!
//! A position is worth the better of the move that was played and the best other move. The first is
//! known from the next position, so only the second is searched, and every proof carries back.

use crate::engine::{Value, Verdict};
use crate::rules::{Cell, Player, Start};

/// A move that gives away this much of the points is a mistake.
const MISTAKE_PERCENT: u32 = 20;
/// A smaller one may still be what decided the game.
const SLIP_PERCENT: u32 = 10;
/// With less than this, a game was as good as lost already.
const HOPE_PERCENT: u32 = 25;
/// The second player at five in a row starts with less than that, and is judged on keeping this much.
const GLIMMER_PERCENT: u32 = 8;

/// A move, and how its player stands if they make it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub cell: Cell,
    pub verdict: Verdict,
}

/// One move of the game.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub played: Choice,
    /// None if it was the only legal move.
    pub other: Option<Choice>,
}

impl Step {
    pub fn best(&self) -> Choice {
        self.other.filter(|other| other.verdict.is_better_than(self.played.verdict)).unwrap_or(self.played)
    }

    fn standing(&self) -> Verdict {
        self.other.map_or(self.played.verdict, |other| other.verdict.or(self.played.verdict))
    }

    fn cost(&self) -> u32 {
        self.best().verdict.percent - self.played.verdict.percent
    }

    pub fn is_proved(&self) -> bool {
        self.played.verdict.value.is_some() && self.best().verdict.value.is_some()
    }
}

pub(super) struct Course<'a> {
    pub start: &'a Start,
    pub steps: Vec<Step>,
    /// How the mover stands in the last position.
    last: Verdict,
}

impl<'a> Course<'a> {
    pub fn new(start: &'a Start, moves: &[Cell], others: &[Option<Choice>], last: Verdict) -> Self {
        let (mut steps, mut later) = (Vec::new(), last);
        for (&cell, &other) in moves.iter().zip(others).rev() {
            let step = Step { played: Choice { cell, verdict: later.before_move() }, other };
            later = step.standing();
            steps.push(step);
        }
        steps.reverse();
        Self { start, steps, last }
    }

    /// How X stood at the start, and after each move. What was proved is as good as sure until someone errs.
    pub fn standings(&self) -> Vec<Verdict> {
        let mut standings = Vec::<Verdict>::new();
        for (index, verdict) in self.steps.iter().map(Step::standing).chain([self.last]).enumerate() {
            let mut standing = if self.start.mover(index) == Player::X { verdict } else { verdict.opposite() };
            if let Some(before) = standings.last().filter(|before| before.percent.abs_diff(50) >= 49)
                && standing.value.is_none()
                && standing.percent.abs_diff(before.percent) < MISTAKE_PERCENT
                && standings.iter().any(|earlier| earlier.value.is_some())
            {
                standing.percent = before.percent.clamp(1, 99);
            }
            standings.push(standing);
        }
        standings
    }

    /// Whether a proved win was followed by a position that is not proved.
    pub fn leaves_proof(&self, index: usize) -> bool {
        let step = self.steps[index];
        step.best().verdict.value == Some(Value::Win) && step.played.verdict.value.is_none()
    }

    /// By their indexes, with the one that decided the game, and any that first let the opponent force a win.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let decisive = self.decisive();
        let is_mistake =
            |step: &Step| step.cost() >= MISTAKE_PERCENT || step.played.verdict.percent == 0 && step.cost() > 2;
        (0..self.steps.len()).filter(move |&index| is_mistake(&self.steps[index]) || Some(index) == decisive)
    }

    pub fn cost(&self, index: usize) -> u32 {
        self.steps[index].cost()
    }

    /// The loser's last slip while there was hope, or failing that their worst; with no loser, the last mistake.
    pub fn decisive(&self) -> Option<usize> {
        let last_mistake = || self.steps.iter().rposition(|step| step.cost() >= MISTAKE_PERCENT);
        let mover = self.start.mover(self.steps.len());
        let (loser, is_lost) = match self.last.percent {
            percent if percent < HOPE_PERCENT => (mover, percent == 0),
            percent if 100 - percent < HOPE_PERCENT => (mover.opponent(), percent == 100),
            _ => return last_mistake(),
        };
        let by_loser = || self.steps.iter().enumerate().filter(|&(index, _)| self.start.mover(index) == loser);
        let had_hope = |step: &Step| step.best().verdict.percent >= HOPE_PERCENT;
        let last_chance = by_loser().rfind(|(_, step)| had_hope(step) && step.cost() >= SLIP_PERCENT);
        let gives_up_glimmer =
            |step: &Step| step.best().verdict.percent >= GLIMMER_PERCENT.max(3 * step.played.verdict.percent);
        let last_glimmer = || by_loser().rfind(|(_, step)| is_lost && gives_up_glimmer(step));
        let least = if is_lost { 1 } else { SLIP_PERCENT };
        let worst = || by_loser().rev().filter(|(_, step)| step.cost() >= least).max_by_key(|(_, step)| step.cost());
        last_chance.or_else(last_glimmer).or_else(worst).map(|(index, _)| index).or_else(last_mistake)
    }
}
