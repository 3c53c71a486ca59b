//! How each of the four named levels plays.

use fastrand::Rng;

use super::budget::Meter;
use super::drop::board::Board;
use super::heuristics::Attention;
use super::matched::Strength;
use super::searcher::{Finding, Oracle, Searcher, is_always_solved};
use super::situation::Situation;
use super::verdict::{Value, Verdict};
use super::{heuristics, symmetry};
use crate::play::Level;
use crate::rules::{Cell, Position};

const HARD_NODES: u64 = 400;
/// Hard plays one move in this many as Medium would, which is often the right move anyway.
const HARD_SLIP: u32 = 4;

/// Until the board has this many marks, Best tries this many rivals to its first choice.
const OPENING_MARKS: usize = 8;
const RIVALS: usize = 3;

/// One of the best moves, at random; among drawing moves, one with the most losing replies.
fn trickiest(oracle: &mut dyn Oracle, rng: &mut Rng) -> Option<(Cell, Verdict)> {
    let scores = oracle.scores()?;
    let (top, mut choice) = (scores.iter().map(|&(_, score)| score).max()?, None);
    for &(cell, _) in scores.iter().filter(|&&(_, score)| score == top) {
        let traps = if top == 0 { oracle.losing_replies(cell)? } else { 0 };
        choice = choice.max(Some((traps, rng.u32(..), cell)));
    }
    choice.map(|(.., cell)| (cell, Verdict::solved(top)))
}

fn easy(rng: &mut Rng) -> Attention {
    Attention { sees_win: rng.bool(), sees_danger: rng.u32(..4) == 0, sees_own_line: rng.u32(..4) > 0 }
}

/// Whether Best looks among natural moves for one as good as its own. A solver's play is varied already, and in Cube
/// the search cannot tell a winning move from one that only seems as good.
fn tries_rivals(situation: Situation) -> bool {
    match situation.position {
        Position::Line(_) | Position::Ultimate(_) => {
            situation.marks() < OPENING_MARKS && !is_always_solved(situation.position)
        }
        Position::Vanishing(_) | Position::Drop(_) | Position::Cube(_) => false,
    }
}

impl Level {
    /// The others play by heuristics, and need no network.
    pub(crate) fn searches(self) -> bool {
        matches!(self, Self::Hard | Self::Best)
    }
}

impl Searcher {
    pub async fn choose(&mut self, situation: Situation<'_>, level: Level, seed: u64, meter: &mut Meter) -> Cell {
        let rng = &mut situation.rng(seed);
        match level {
            Level::Easy => heuristics::beginner(situation.position, situation.moves, easy, rng),
            Level::Matched => self.choose_matched(situation, Strength::after([]), seed, meter).await,
            Level::Medium => heuristics::casual(situation.position, rng),
            Level::Hard if rng.u32(..HARD_SLIP) == 0 => heuristics::casual(situation.position, rng),
            // What a hint or a review has left in the table must not make Hard any harder.
            Level::Hard if !is_always_solved(situation.position) => {
                meter.share(1, HARD_NODES, async |meter| self.novice(0).best(situation, meter, rng).await.0).await
            }
            Level::Best if tries_rivals(situation) => self.vary(situation, meter, rng).await,
            Level::Hard | Level::Best => self.best(situation, meter, rng).await.0,
        }
    }

    /// The best move, or a natural one that a search finds as good, so that no game can be learned by heart.
    async fn vary(&mut self, situation: Situation<'_>, meter: &mut Meter, rng: &mut Rng) -> Cell {
        let (best, verdict) = meter.share(2, u64::MAX, async |meter| self.best(situation, meter, rng).await).await;
        // In a game that is decided, the length matters too.
        let tries = if matches!(verdict.value, None | Some(Value::Draw)) { RIVALS } else { 0 };
        for left in (1..=tries).rev() {
            let rival = heuristics::casual(situation.position, rng);
            let found = meter.share(left, u64::MAX, async |meter| self.try_move(situation, rival, meter).await).await;
            if found.value == verdict.value && found.percent + 1 >= verdict.percent {
                return rival;
            }
        }
        best
    }

    /// The move to play against a person, and how the mover stands.
    pub async fn best(&mut self, situation: Situation<'_>, meter: &mut Meter, rng: &mut Rng) -> (Cell, Verdict) {
        let position = situation.position;
        let solve = async |meter: &mut _| self.solve(position, meter, |oracle| trickiest(oracle, rng)).await;
        let (best, verdict) = if let Some(solved) = meter.share(4, u64::MAX, solve).await {
            solved
        } else {
            let Finding { best, verdict, .. } = match position {
                Position::Drop(game) => self.drop_four().choose(&Board::of(game), rng, meter).await,
                _ => self.analyze(situation, &[], meter).await,
            };
            let symmetries = symmetry::of_position(position);
            (position.size().reflect(best, symmetries[rng.u32(..symmetries.len() as u32) as usize]), verdict)
        };
        // When every move loses at once, a person still blocks.
        let is_hopeless = verdict.value == Some(Value::Loss) && verdict.plies == Some(2);
        (if is_hopeless { heuristics::casual(position, rng) } else { best }, verdict)
    }
}
