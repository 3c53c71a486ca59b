//! The opponent that follows a player's results. Its strength runs from 0, which is below Easy, to Best's 100.

use fastrand::Rng;

use super::budget::Meter;
use super::heuristics::{self, Attention};
use super::searcher::{Searcher, is_always_solved};
use super::situation::Situation;
use crate::play::Level;
use crate::rules::Cell;

const FIRST: u8 = 20;
const FULL: u8 = 100;
/// From here it takes every win and stops every single threat, as Medium does.
const CASUAL: u8 = 45;
/// From here it searches for every move.
const SEARCHING: u8 = 80;
/// How many nodes it searches at `SEARCHING`. Every three points above that double them.
const LEAST_NODES: f64 = 400.0;

/// After a game the strength moves by a step, which halves each time that the direction turns.
const STEPS: [u8; 3] = [16, 8, 4];

/// How a game against Matched went, for the person who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Matched grows stronger.
    Win,
    /// It stays as it is.
    Tie,
    /// It grows weaker.
    Loss,
}

/// How well Matched plays, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

impl Strength {
    /// For someone with these results in one kind of game, the earliest first.
    pub fn after(outcomes: impl IntoIterator<Item = Outcome>) -> Self {
        let (mut strength, mut step, mut last, mut run) = (FIRST, 0, None, 0);
        for outcome in outcomes.into_iter().filter(|&outcome| outcome != Outcome::Tie) {
            run = if last == Some(outcome) { run + 1 } else { 1 };
            step = match run {
                1 if last.is_some() => (step + 1).min(STEPS.len() - 1),
                // So that it catches up with a player who has learned something.
                3.. => step.saturating_sub(1),
                _ => step,
            };
            strength =
                if outcome == Outcome::Win { strength + STEPS[step] } else { strength.saturating_sub(STEPS[step]) };
            (strength, last) = (strength.min(FULL), Some(outcome));
        }
        Self(strength)
    }

    /// Whether it may need a network.
    pub(crate) fn searches(self) -> bool {
        self.0 > CASUAL
    }

    /// How far it is from one strength to another, from 0 to 1.
    fn between(self, low: u8, high: u8) -> f64 {
        (f64::from(self.0.saturating_sub(low)) / f64::from(high - low)).min(1.0)
    }
}

impl Searcher {
    /// Each move is the best that it has seen. A weaker one only looks less far, or less often.
    pub async fn choose_matched(
        &mut self,
        situation: Situation<'_>,
        strength: Strength,
        seed: u64,
        meter: &mut Meter,
    ) -> Cell {
        let rng = &mut situation.rng(seed);
        let care = strength.between(0, CASUAL);
        if strength.0 == FULL {
            Box::pin(self.choose(situation, Level::Best, seed, meter)).await
        } else if rng.f64() >= care * care {
            let attention = |rng: &mut Rng| Attention {
                sees_win: rng.f64() < 0.25 + 0.75 * care,
                sees_danger: rng.f64() < care,
                sees_own_line: rng.f64() < 0.5 + 0.5 * care,
            };
            heuristics::beginner(situation.position, situation.moves, attention, rng)
        } else if !is_searching(strength, situation, rng) {
            heuristics::casual(situation.position, rng)
        } else if is_always_solved(situation.position) {
            self.best(situation, meter, rng).await.0
        } else {
            let nodes = (LEAST_NODES * (f64::from(strength.0.saturating_sub(SEARCHING)) / 3.0).exp2()) as u64;
            // What a hint or a review has left in the table must not help it.
            meter.share(1, nodes, async |meter| self.novice(0).best(situation, meter, rng).await.0).await
        }
    }
}

/// Whether it searches for this move. On a small board any search is perfect, so only full strength always does.
fn is_searching(strength: Strength, situation: Situation, rng: &mut Rng) -> bool {
    rng.f64() < strength.between(CASUAL, if is_always_solved(situation.position) { FULL } else { SEARCHING })
}
