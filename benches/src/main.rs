//! What `cargo xtask bench`, `match`, `matched`, `hints`, `reviews`, `solve`, `perfect` and `train` run natively, from the
//! project's root.

mod duel;
mod hints;
mod matched;
mod openings;
mod perfect;
mod player;
mod reviews;
mod solve;
mod speed;
mod tally;

use std::time::Duration;

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;
use tictactoe::Training;

fn main() -> Result<()> {
    let mut parser = lexopt::Parser::from_env();
    match parser.value()?.string()?.as_str() {
        "bench" => speed::run(parser),
        "search" => speed::search(parser),
        "match" => duel::run(parser),
        "matched" => matched::run(parser),
        "hints" => hints::run(parser),
        "reviews" => reviews::run(parser),
        "solve" => solve::run(parser),
        "perfect" => perfect::run(parser),
        "train" => train(parser),
        other => bail!("no such command: {other}"),
    }
}

fn train(mut parser: lexopt::Parser) -> Result<()> {
    let (mut game, mut minutes, mut nodes, mut epochs, mut afresh) = (None, 60u16, 3000, 4, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("minutes") => minutes = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Long("epochs") => epochs = parser.value()?.parse()?,
            Long("afresh") => afresh = true,
            Value(name) if ["line", "ultimate", "drop"].iter().any(|game| name == *game) => game = Some(name.string()?),
            other => return Err(other.unexpected().into()),
        }
    }
    let game = game.context("name the network to train: line, ultimate or drop")?;
    let games_file = std::env::current_exe()?.with_file_name(format!("selfplay-{game}.txt"));
    let time = Duration::from_secs(60 * u64::from(minutes));
    Ok(Training { time, nodes, epochs, afresh, games_file, networks: "src/engine/networks".into() }.run(&game)?)
}
