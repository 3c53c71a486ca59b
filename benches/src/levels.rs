//! `cargo xtask levels`: a seeded round robin among the four levels. Best has a node budget, so
//! every machine prints the same table.

use anyhow::Result;
use lexopt::prelude::*;
use tictactoe::{Budget, Engine, Game, Level, Player, Variant};

use crate::tally::Tally;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];
/// A small part of what Best searches in the page's second.
const BUDGET: Budget = Budget::Nodes(30_000);

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let (mut games, mut variants) = (100u64, Vec::<Variant>::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = parser.value()?.parse()?,
            Value(name) => variants.push(name.parse()?),
            other => return Err(other.unexpected().into()),
        }
    }
    if variants.is_empty() {
        variants =
            ["classic", "5x5k4", "gomoku", "ultimate"].iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    }
    for variant in variants {
        for (index, &stronger) in LEVELS.iter().enumerate() {
            for &weaker in &LEVELS[..index] {
                println!("{variant}, {stronger} against {weaker}: {}", play(variant, [stronger, weaker], games)?);
            }
        }
    }
    Ok(())
}

fn play(variant: Variant, levels: [Level; 2], games: u64) -> Result<Tally> {
    let mut tally = Tally::default();
    let mut engines = [Engine::new(), Engine::new()];
    for (seed, side) in (0..games.next_multiple_of(2)).zip([Player::X, Player::O].into_iter().cycle()) {
        let mut game = Game::new(variant);
        loop {
            let who = usize::from(game.turn() != side);
            let Some(cell) = engines[who].choose(&game, levels[who], BUDGET, seed) else { break };
            game.play_cell(cell)?;
        }
        tally.add(game.status(), side);
    }
    Ok(tally)
}
