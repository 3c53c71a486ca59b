//! What the line network learns from: games of 15×15 five in a row.

use fastrand::Rng;

use super::fit::{Error, Model, Weight};
use super::line_gradient::Pass;
use super::played::Played;
use crate::engine::line::board::{Board, Geometry};
use crate::engine::line::candidates::plausible_moves;
use crate::engine::line::cells::{CellSet, cell, slot};
use crate::engine::line::layout::*;
use crate::engine::line::shapes::{Pattern, SHAPES};
use crate::engine::line::threats::{Urgency, defences, urgency};
use crate::engine::network::Kind;
use crate::rules::{Cell, LineGame, LineRules, Position};

pub(super) const SIDE: usize = 15;
const RULES: LineRules = LineRules::plain(SIDE, 5);
/// One step in this many sees shapes alone, as the network must where K is not 5.
const SHAPES_ALONE: usize = 16;
/// When a game is as lost as this, the search's move teaches the policy nothing.
const HOPELESS: f32 = 0.02;
const HINDSIGHT: f32 = 0.7;
const RATE: f32 = 0.008;

/// Each cell's patterns, row by row, with the mover as X.
pub(super) type Patterns = [[u16; 4]; SIDE * SIDE];

pub(super) struct Sample {
    pub patterns: Box<Patterns>,
    pub target: f32,
    /// The moves on offer, with the search's first.
    pub moves: Vec<Candidate>,
}

pub(super) struct Candidate {
    pub cell: u8,
    /// From the last move, and from the one before.
    pub distances: [u8; 2],
}

pub(super) struct LineModel {
    geometry: Geometry,
    /// Each pattern with the players exchanged.
    exchanged: Vec<u16>,
    empty: Box<Patterns>,
    /// Each pattern's features as X and as O see it; then the same for its shapes alone.
    features: [Vec<[Vec<usize>; 2]>; 2],
}

impl LineModel {
    pub fn new() -> Self {
        let geometry = Geometry::new(RULES);
        let patterns = geometry.patterns();
        let exchange = |&Pattern { shapes: [x, o], halves }| {
            let wanted = Pattern { shapes: [o, x], halves: halves.map(|[x, o]| [o, x]) };
            patterns.iter().position(|&pattern| pattern == wanted).expect("the players are alike") as u16
        };
        let exchanged: Vec<_> = patterns.iter().map(exchange).collect();
        let features = [true, false].map(|with_halves| {
            let seen =
                patterns.iter().map(|&pattern| Pattern { halves: pattern.halves.filter(|_| with_halves), ..pattern });
            let mut lists: Vec<_> =
                seen.map(|pattern| [0, 1].map(|player| features(&pattern, player).collect())).collect();
            lists[0] = Default::default();
            lists
        });
        Self { empty: mover_first(&Board::empty(&geometry), &exchanged), geometry, exchanged, features }
    }
}

fn mover_first(board: &Board, exchanged: &[u16]) -> Box<Patterns> {
    let mut patterns = Box::new([[0; 4]; SIDE * SIDE]);
    for (patterns, cell) in patterns.iter_mut().zip(RULES.size.cells()) {
        for (pattern, arm) in patterns.iter_mut().zip(board.arms(slot(cell))) {
            *pattern = if board.mover() == 0 { arm.pattern } else { exchanged[usize::from(arm.pattern)] };
        }
    }
    patterns
}

/// `None` where the search decides without the network.
fn choices(board: &Board) -> Option<CellSet> {
    match urgency(board) {
        Urgency::Defend if !defences(board).is_empty() => Some(defences(board) | board.threats()[0].fours),
        Urgency::Free => Some(plausible_moves(board)),
        _ => None,
    }
}

impl Model for LineModel {
    const KIND: Kind = Kind::Line;
    type Sample = Sample;

    fn opening(rng: &mut Rng) -> (Position, Vec<Cell>) {
        let centre = Cell::at(rng.usize(1..14), rng.usize(1..14));
        let (count, spread) = (rng.usize(2..8), rng.isize(2..6));
        let mut moves = Vec::new();
        while moves.len() < count {
            let step = (rng.isize(-spread..=spread), rng.isize(-spread..=spread));
            moves.extend(RULES.size.step(centre, step, 1).filter(|cell| !moves.contains(cell)));
        }
        (Position::Line(LineGame::new(RULES)), moves)
    }

    fn weights(&self, rng: &mut Rng) -> Vec<Weight> {
        // A feature is as strong as the weakest pattern that has it.
        let mut strengths = vec![1.0f32; NEIGHBOURHOOD_BIAS / ROW];
        for lists in &self.features {
            for (pattern, [features, _]) in self.geometry.patterns().iter().zip(lists) {
                let strength = f32::from(1 + pattern.shapes[0].max(pattern.shapes[1])) / SHAPES as f32;
                features.iter().for_each(|&feature| strengths[feature] = strengths[feature].min(strength));
            }
        }
        let weight = |index: usize| {
            let random = rng.f32() - 0.5;
            let (first, rate) = match index {
                // Weak patterns come by the hundred, so their weights must be small and move slowly.
                ..NEIGHBOURHOOD_BIAS => {
                    (0.1 * (random + 0.1) * strengths[index / ROW], 2.0 * RATE * strengths[index / ROW])
                }
                NEIGHBOURHOOD_BIAS..HIDDEN_LAYER => (-0.3, RATE),
                HIDDEN_LAYER..OUTPUT_LAYER if index >= OUTPUT_LAYER - HIDDEN => (0.3, RATE / 2.0),
                HIDDEN_LAYER..CLOSENESS => (0.3 * random, RATE / 2.0),
                _ => (0.0, RATE),
            };
            Weight { first, rate, limit: 8.0, unit: UNIT as f32 }
        };
        (0..WEIGHTS).map(weight).collect()
    }

    fn samples(&self, played: &Played) -> Vec<Sample> {
        let (mut board, mut samples) = (Board::empty(&self.geometry), Vec::new());
        for (turn, target) in played.0.iter().zip(played.targets(HINDSIGHT)) {
            if let (Some(mut others), Some(target), Some((best, _))) = (choices(&board), target, turn.searched) {
                others.set(slot(best), false);
                let candidate = |slot| Candidate {
                    cell: RULES.size.index(cell(slot)) as u8,
                    distances: board.state.recent.map(|recent| distance(recent, slot) as u8),
                };
                let moves = [slot(best)].into_iter().chain(others.iter()).filter(|_| target > HOPELESS).map(candidate);
                samples.push(Sample { patterns: mover_first(&board, &self.exchanged), target, moves: moves.collect() });
            }
            board.play(slot(turn.played));
        }
        samples
    }

    fn learn(&self, weights: &[f32], samples: &[Sample], gradient: &mut [f32], step: Option<usize>) -> Error {
        let features = &self.features[usize::from(step.is_some_and(|step| step % SHAPES_ALONE == 0))];
        Pass::new(weights, gradient, features).learn(samples, &self.empty)
    }
}
