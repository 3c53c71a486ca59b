//! What `cargo xtask bench`, `match`, `levels` and `train` run natively, from the project's root.

mod duel;
mod levels;
mod openings;
mod player;
mod speed;
mod tally;

use std::path::Path;

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;

fn main() -> Result<()> {
    let mut parser = lexopt::Parser::from_env();
    match parser.value()?.string()?.as_str() {
        "bench" => speed::run(parser),
        "search" => speed::search(parser),
        "match" => duel::run(parser),
        "levels" => levels::run(parser),
        "train" => train(parser),
        other => bail!("no such command: {other}"),
    }
}

fn train(mut parser: lexopt::Parser) -> Result<()> {
    let (mut game, mut minutes, mut nodes) = (None, 20u16, 3000);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("minutes") => minutes = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Value(name) if name == "line" || name == "ultimate" => game = Some(name.string()?),
            other => return Err(other.unexpected().into()),
        }
    }
    let game = game.context("name the engine to train: line or ultimate")?;
    let games_file = std::env::current_exe()?.with_file_name(format!("selfplay-{game}.txt"));
    println!("Games are kept in {}; delete it to start from nothing.", games_file.display());
    Ok(tictactoe::train(&game, minutes.into(), nodes, &games_file, Path::new("src/engine"))?)
}
