//! The best few moves, each with the play that should follow.
//!
//! The second is the best move with the first left aside, and so on. Each round looks at them all
//! again for longer, and goes on from what the table has kept.

use std::cmp::Reverse;

use super::budget::Meter;
use super::searcher::{Finding, Searcher, is_always_solved, may_be_solved};
use super::situation::Situation;
use super::verdict::{Value, Verdict};
use crate::rules::{Cell, Rules, Status};

/// The nodes for each move in the first real round, and in the longest.
const ROUND_NODES: (u64, u64) = (1_000, 100_000);
/// The nodes to find each further move of a proof.
const FOLLOWING_NODES: u64 = 5_000;
/// So many moves get their line even when the budget is spent.
const ALWAYS_FOLLOWED: usize = 10;

/// A move, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The move, and then both sides' replies as far as they are known.
    pub moves: Vec<Cell>,
    /// How the side to move stands if it plays the first of them.
    pub verdict: Verdict,
    /// How many single moves ahead the search has looked. For a proof, at least the length of `moves`.
    pub depth: u32,
}

/// How deep the least searched of these is. A proof is as deep as any search.
fn least_depth(variations: &[Variation]) -> u32 {
    let unproved = variations.iter().filter(|variation| variation.verdict.value.is_none());
    unproved.map(|variation| variation.depth).min().unwrap_or(u32::MAX)
}

/// Each was the best of the moves then left, but one search may have seen further than another.
fn put_in_order(variations: &mut [Variation]) {
    for index in 1..variations.len() {
        let (earlier, [Variation { verdict, .. }, ..]) = variations.split_at_mut(index) else { continue };
        let has = |value| earlier.iter().any(|variation| variation.verdict.value == value);
        match verdict.value {
            None if has(Some(Value::Loss)) => *verdict = Verdict::proved(Value::Loss, None),
            None if has(Some(Value::Draw)) => verdict.percent = verdict.percent.min(50),
            // It will come first, but a move that is unproved may win sooner.
            Some(Value::Win) if has(None) => *verdict = verdict.unhurried(),
            _ => {}
        }
    }
    variations.sort_by_key(|variation| Reverse(variation.verdict.percent));
}

impl Searcher {
    /// `report` hears the variations after each round. The first takes no search, and so comes at once.
    pub async fn variations(
        &mut self,
        situation: Situation<'_>,
        count: usize,
        meter: &mut Meter,
        mut report: impl FnMut(Vec<Variation>),
    ) {
        let count = count.min(situation.position.count_moves() as usize);
        // The solver and the prover lose work with each round, so theirs go on growing.
        let longest = if may_be_solved(situation.position) { u64::MAX / 2 } else { ROUND_NODES.1 };
        let (mut nodes, mut depth) = (0, 0);
        loop {
            let before = meter.nodes;
            let variations = self.round(situation, count, nodes, meter).await;
            // If the budget ran out just as the order changed, the later moves are hardly searched.
            if nodes == 0 || !meter.is_spent() || least_depth(&variations) >= depth {
                depth = least_depth(&variations);
                report(variations);
            }
            if meter.is_spent() || depth == u32::MAX || nodes > 0 && meter.nodes == before {
                return;
            }
            nodes = (nodes + nodes / 2).clamp(ROUND_NODES.0, longest);
        }
    }

    async fn round(&mut self, situation: Situation<'_>, count: usize, nodes: u64, meter: &mut Meter) -> Vec<Variation> {
        let (mut variations, mut skipped) = (Vec::new(), Vec::new());
        for left in (1..=count).rev() {
            // Following hundreds of proofs would take many times as long as listing their first moves.
            let is_late = meter.is_spent() && skipped.len() >= ALWAYS_FOLLOWED && !is_always_solved(situation.position);
            let vary = async |meter: &mut Meter| {
                let found = meter.share(1, nodes, async |meter| self.analyze(situation, &skipped, meter).await).await;
                if is_late {
                    return Variation { moves: vec![found.best], verdict: found.verdict, depth: found.depth.max(1) };
                }
                self.follow(situation, found, nodes.min(FOLLOWING_NODES), meter).await
            };
            let variation = meter.share(left, u64::MAX, vary).await;
            skipped.push(variation.moves[0]);
            variations.push(variation);
        }
        put_in_order(&mut variations);
        variations
    }

    /// A proof is followed only by moves that are proved in turn, and an estimate by those that the search left in the table.
    async fn follow(&mut self, situation: Situation<'_>, found: Finding, nodes: u64, meter: &mut Meter) -> Variation {
        let Finding { best, verdict, depth } = found;
        let (mut position, mut moves) = (situation.position.clone(), situation.moves.to_vec());
        let (mut next, area) = (Some(best), position.size().area());
        while let Some(cell) = next {
            position.place(position.move_at(cell));
            moves.push(cell);
            let now = Situation { position: &position, moves: &moves };
            // Where marks vanish, a tie could be followed for ever.
            let is_long_tie = verdict.value == Some(Value::Draw) && moves.len() >= situation.moves.len() + area;
            next = if position.status() != Status::Playing || is_long_tie {
                None
            } else if verdict.value.is_some() {
                let reply = meter.share(1, nodes, async |meter| self.analyze(now, &[], meter).await).await;
                reply.verdict.value.map(|_| reply.best)
            } else {
                self.lookahead.expected(now, &mut self.table)
            };
        }
        let moves = moves.split_off(situation.moves.len());
        let depth = if verdict.value.is_some() { depth.max(moves.len() as u32) } else { depth };
        Variation { moves, verdict, depth }
    }
}
