//! `cargo xtask hints`: how many hints in beginners' games have no reason but the engine's preference.

use anyhow::Result;
use fastrand::Rng;
use lexopt::prelude::*;
use tictactoe::{Budget, Engine, Game, Reason, Variant};

use crate::matched::beginner;

const VARIANTS: [&str; 11] = [
    "classic",
    "misere",
    "5x5k4",
    "gomoku",
    "ultimate",
    "6x7k4",
    "15x15k5-exact",
    "5x5k4-misere",
    "vanishing",
    "drop",
    "cube",
];

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let (mut count, mut nodes, mut is_shown, mut variants) = (400, 100_000, false, Vec::<Variant>::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("hints") => count = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Long("show") => is_shown = true,
            Value(name) => variants.push(name.parse()?),
            other => return Err(other.unexpected().into()),
        }
    }
    if variants.is_empty() {
        variants = VARIANTS.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    }
    for variant in variants {
        let bare = count_bare(variant, count, nodes, is_shown);
        println!("{:>14}: {bare} of {count} hints have no reason", variant.to_string());
    }
    Ok(())
}

/// Two beginners play each other, and ask for a hint before every move.
fn count_bare(variant: Variant, count: usize, nodes: u64, is_shown: bool) -> usize {
    let (mut engine, mut rng, mut game) = (Engine::new(), Rng::with_seed(1), Game::new(variant));
    let mut is_bare = || {
        if game.legal_moves().is_empty() {
            game = Game::new(variant);
        }
        let hint = engine.hint(&game, Budget::Nodes(nodes)).expect("the game is not over");
        if is_shown {
            println!("{}\n    {:?}: {hint}", game.record(), hint.reason);
        }
        let cell = beginner(&game, &mut engine, &mut rng).expect("the game is not over");
        game.play_cell(cell).expect("the move is legal");
        hint.reason == Reason::Preferred
    };
    (0..count).filter(|_| is_bare()).count()
}

#[test]
fn at_most_one_hint_in_twenty_has_no_reason() {
    for name in VARIANTS {
        let bare = count_bare(name.parse().unwrap(), 200, 1000, false);
        assert!(bare <= 10, "{name} has {bare} in 200");
    }
}
