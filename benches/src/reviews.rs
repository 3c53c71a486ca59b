//! `cargo xtask reviews`: how often a search ten times as long contradicts a review.

use anyhow::Result;
use fastrand::Rng;
use lexopt::prelude::*;
use tictactoe::{Budget, Cell, Engine, Game, Level, Review, Status, Value, Variant, Verdict};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];
const BEST_PLAYS_WITH: Budget = Budget::Nodes(20_000);
/// The better move may seem this much worse than the one played before that is more than noise.
const NOISE_PERCENT: u32 = 5;
const WARNED: &str = "the better move loses, as the review said that it might";

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let (mut games, mut nodes, mut seed) = (100, 150_000, 1);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Long("seed") => seed = parser.value()?.parse()?,
            other => return Err(other.unexpected().into()),
        }
    }
    let found = contradictions(games, nodes, seed);
    let warned = found.iter().filter(|&&fault| fault == WARNED).count();
    println!("{} of {games} reviews were contradicted.", found.len() - warned);
    println!("In {warned} more {WARNED}.");
    Ok(())
}

/// The games take turns: five in a row and Ultimate, and every pair of levels.
fn contradictions(games: usize, nodes: u64, seed: u64) -> Vec<&'static str> {
    let mut rng = Rng::with_seed(seed);
    let judge = |index: usize| {
        let variant = ["gomoku", "ultimate"][index % 2].parse().expect("the names are known");
        let levels = [LEVELS[index / 2 % 4], LEVELS[(index / 2 + index / 8) % 4]];
        let game = decided_game(variant, levels, &mut rng);
        let review = Engine::new().review(&game, Budget::Nodes(nodes), drop);
        let fault = contradiction(&game, &review, Budget::Nodes(10 * nodes));
        let blamed = review.decisive.map_or(0, |index| review.mistakes[index].number);
        let doubt = if review.decisive.is_some_and(|index| review.mistakes[index].may_be_lost) { "?" } else { "" };
        let [x, o] = levels;
        println!("{x} v {o}, move {blamed}{doubt}: {}: {}", fault.unwrap_or("upheld"), game.record());
        fault
    };
    (0..games).filter_map(judge).collect()
}

fn decided_game(variant: Variant, levels: [Level; 2], rng: &mut Rng) -> Game {
    loop {
        let (mut game, mut engine, seed) = (Game::new(variant), Engine::new(), rng.u64(..));
        while let Some(cell) = engine.choose(&game, levels[game.moves().len() % 2], BEST_PLAYS_WITH, seed) {
            game.play_cell(cell).expect("the engine's move is legal");
        }
        if game.status() != Status::Draw {
            return game;
        }
    }
}

fn contradiction(game: &Game, review: &Review, budget: Budget) -> Option<&'static str> {
    let Some(mistake) = review.decisive.map(|index| &review.mistakes[index]) else { return Some("no deciding move") };
    let mut before = game.clone();
    while before.moves().len() >= mistake.number {
        before.undo();
    }
    let after = |cell: Cell| {
        let mut after = before.clone();
        after.play_cell(cell).expect("the review's move is legal");
        // A move that ends the game is neither blamed nor refuted.
        standing(&after, budget)
            .map_or(if after.status() == Status::Draw { 50 } else { 100 }, |reply| 100 - reply.percent)
    };
    let (better, played) = (after(mistake.better.cell), after(mistake.played));
    if game.status() == Status::Won(mistake.player) {
        Some("the winner is blamed")
    } else if better == 0 && mistake.may_be_lost {
        Some(WARNED)
    } else if standing(&before, budget).is_some_and(|verdict| verdict.value == Some(Value::Loss)) {
        Some("it was lost already")
    } else if better == 0 {
        Some("the better move loses")
    } else {
        (better + NOISE_PERCENT < played).then_some("the better move is worse")
    }
}

/// By an engine that knows nothing of the review.
fn standing(game: &Game, budget: Budget) -> Option<Verdict> {
    Some(Engine::new().analyze(game, budget)?.verdict)
}

#[test]
fn a_longer_search_upholds_some_short_reviews() {
    assert_eq!(contradictions(6, 10_000, 1), [""; 0]);
}
