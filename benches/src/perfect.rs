//! `cargo xtask perfect`: whether Best, with its book, proves every move of Drop four, and what the hardest one costs;
//! and whether, as X in Cube, it beats itself after every first reply.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use lexopt::prelude::*;
use tictactoe::{Budget, Engine, Game, Level, Player, Status, Value, Variant};

/// A little less than a page searches in its second.
const PAGE: Budget = Budget::Nodes(4_000_000);

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let mut games = 1000;
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = parser.value()?.parse()?,
            other => return Err(other.unexpected().into()),
        }
    }
    let (moves, slowest) = play(games)?;
    println!(
        "Drop four, {games} games: all of Best's {moves} moves are proved, and the slowest took {:.0} ms",
        1e3 * slowest
    );
    println!("Cube: as X, Best beat itself after {} of the 63 first replies", cube_wins(1)?);
    Ok(())
}

/// Best has X in every other game, and every third begins from a fair start. Returns its moves, and the most seconds.
fn play(games: u64) -> Result<(usize, f64)> {
    let (mut other, mut rng, mut moves, mut slowest) = (Engine::new(), Rng::with_seed(1), 0, 0f64);
    for number in 0..games {
        let (mut engine, side) = (Engine::new(), if number % 2 == 0 { Player::X } else { Player::O });
        let start = if number % 3 == 2 { other.fair_start(Variant::DROP, number) } else { None };
        let (mut game, mut held) = (Game::from_start(start.unwrap_or(Variant::DROP.into())), Value::Loss);
        while game.status() == Status::Playing {
            let cell = if game.turn() == side {
                let start = Instant::now();
                let hint = engine.hint(&game, PAGE).context("the game is not over")?;
                (moves, slowest) = (moves + 1, slowest.max(start.elapsed().as_secs_f64()));
                let value = hint.verdict.value.with_context(|| format!("nothing is proved in {}", game.record()))?;
                ensure!(value >= held, "a {held} was given up in {}", game.record());
                held = value;
                engine.choose(&game, Level::Best, PAGE, rng.u64(..))
            } else {
                // The stronger the opponent, the longer the game stays hard.
                let level = [Level::Medium, Level::Hard, Level::Best, Level::Best][rng.usize(..4)];
                other.choose(&game, level, Budget::Nodes(100_000), rng.u64(..))
            };
            game.play_cell(cell.context("the game is not over")?)?;
        }
        let result = if game.status() == Status::Won(side) { Value::Win } else { Value::Draw };
        ensure!(held == Value::Loss || game.status() != Status::Won(side.opponent()) && result >= held);
    }
    Ok((moves, slowest))
}

/// Tries one of every `step` replies.
fn cube_wins(step: usize) -> Result<usize> {
    let (mut opening, mut wins) = (Game::new(Variant::CUBE), 0);
    opening.play_cell(Engine::new().choose(&opening, Level::Best, PAGE, 0).context("the game is not over")?)?;
    for reply in opening.legal_moves().into_iter().step_by(step) {
        let (mut game, mut engines) = (opening.clone(), [Engine::new(), Engine::new()]);
        game.play_cell(reply)?;
        while let Some(cell) = engines[game.turn() as usize].choose(&game, Level::Best, PAGE, 0) {
            game.play_cell(cell)?;
        }
        wins += usize::from(game.status() == Status::Won(Player::X));
    }
    Ok(wins)
}

#[test]
fn in_cube_best_beats_itself_as_x() {
    assert_eq!(cube_wins(22).unwrap(), 3);
}

#[test]
fn best_proves_every_move_and_gives_nothing_up() {
    let (moves, _) = play(12).unwrap();
    assert!(moves > 100);
}
