//! Fits the line engine's policy, so that the moves that the search chose become the likely ones.

use fastrand::Rng;

use super::adam::{Adam, Limit};
use crate::engine::line::board::Board;
use crate::engine::line::cells::CellSet;
use crate::engine::line::evaluation::{DISTANCES, PAIRS, POLICY_UNIT, distance, pairs};
use crate::engine::line::shapes::{Cross, SHAPES, Shape, arms};
use crate::rules::Move;

/// For the mover and then the opponent: their cross at a cell, and its distance from a recent move.
type Candidate = [(Cross, u8); 2];

/// The moves on offer, with the chosen one first.
pub(super) struct Choice(Box<[Candidate]>);

impl Choice {
    pub fn new(board: &Board, mut moves: CellSet, chosen: Move) -> Self {
        moves.set(chosen, false);
        let candidate = |slot| {
            [0, 1].map(|side| (board.cross(slot, board.mover() ^ side), distance(board.state.recent[side], slot) as u8))
        };
        Self([chosen].into_iter().chain(moves.iter()).map(candidate).collect())
    }
}

fn for_each_weight(candidate: &Candidate, mut visit: impl FnMut(usize)) {
    for (side, &(cross, distance)) in candidate.iter().enumerate() {
        pairs(arms(cross)).into_iter().for_each(|pair| visit(side * PAIRS + pair));
        visit(2 * PAIRS + side * DISTANCES + usize::from(distance));
    }
}

pub(super) struct Policy(Adam);

impl Policy {
    /// At first, stronger shapes are simply likelier.
    pub fn new() -> Self {
        let mut weights = vec![0.0; 2 * (PAIRS + DISTANCES)];
        for index in 0..SHAPES * SHAPES {
            let (a, b) = ((index / SHAPES) as Shape, (index % SHAPES) as Shape);
            let pair = pairs([a, b, 0, 0])[0];
            (weights[pair], weights[PAIRS + pair]) = (f32::from(a + b) * 0.1, f32::from(a + b) * 0.07);
        }
        Self(Adam::new(weights, |_| Limit { rate: 0.01, size: 8.0 }))
    }

    /// Returns the cross-entropy on held-out choices.
    pub fn fit(&mut self, choices: &mut [Choice], epochs: usize, rng: &mut Rng) -> f32 {
        self.0.fit(choices, epochs, rng, |weights, Choice(candidates), gradient| {
            let odds = |candidate| {
                let mut sum = 0.0;
                for_each_weight(candidate, |index| sum += weights[index]);
                f64::from(sum).exp()
            };
            let odds: Vec<f64> = candidates.iter().map(odds).collect();
            let total: f64 = odds.iter().sum();
            for (place, candidate) in candidates.iter().enumerate() {
                let slope = (odds[place] / total) as f32 - f32::from(place == 0);
                if slope.abs() > 1e-4 {
                    for_each_weight(candidate, |index| gradient[index] += slope);
                }
            }
            (total / odds[0]).ln() as f32
        })
    }

    pub fn quantised(&self) -> Vec<i16> {
        self.0.weights.iter().map(|weight| (weight * POLICY_UNIT as f32).round() as i16).collect()
    }
}
