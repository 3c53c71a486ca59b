//! `cargo xtask match`: our program against another. An illegal move, a crash or a long silence stops the match.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use lexopt::prelude::*;
use tictactoe::{Game, Player, Status, Variant};

use crate::openings;
use crate::player::Program;
use crate::tally::Tally;

/// A move is late if it takes this much longer than it was given.
const GRACE_MILLIS: u128 = 50;

struct Options {
    variant: Variant,
    games: u32,
    /// Stop as soon as it is known whether ours is the better.
    sequential: bool,
    seed: u64,
    /// Played in turn; if there are none, openings come from the seed.
    openings: Vec<Game>,
    /// Ours, then the opponent's.
    millis: [u32; 2],
    commands: [Vec<String>; 2],
}

fn options(mut parser: lexopt::Parser) -> Result<Options> {
    let name = parser.value().ok().and_then(|name| name.string().ok());
    let name =
        name.filter(|name| name == "gomoku" || name == "ultimate").context("name the game: gomoku or ultimate")?;
    let variant: Variant = name.parse()?;
    let (mut games, mut seed, mut their_millis, mut theirs) = (100, 1, None, Vec::new());
    let (mut openings, mut sequential) = (Vec::new(), false);
    let mut millis = if variant == Variant::ULTIMATE { 100 } else { 200 };
    let mut ours = std::env::current_exe()?.with_file_name("tictactoe").display().to_string();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = parser.value()?.parse()?,
            Long("sequential") => sequential = true,
            Long("seed") => seed = parser.value()?.parse()?,
            Long("openings") => {
                let path = parser.value()?;
                let read = || openings::read(&fs::read_to_string(&path)?, variant);
                openings = read().with_context(|| path.to_string_lossy().into_owned())?;
            }
            Long("ms") => millis = parser.value()?.parse()?,
            Long("their-ms") => their_millis = Some(parser.value()?.parse()?),
            Long("ours") => ours = parser.value()?.string()?,
            Value(word) => theirs.push(word.string()?),
            other => return Err(other.unexpected().into()),
        }
    }
    let mode = if variant == Variant::ULTIMATE { format!("analyze --ms={millis}") } else { "gomocup".into() };
    let ours = [ours].into_iter().chain(mode.split(' ').map(String::from)).collect();
    Ok(Options {
        variant,
        games,
        sequential,
        seed,
        openings,
        millis: [millis, their_millis.unwrap_or(millis)],
        commands: [ours, theirs],
    })
}

pub fn run(parser: lexopt::Parser) -> Result<()> {
    let Options { variant, games, sequential, seed, openings, millis, commands } = options(parser)?;
    let (mut rng, mut tally) = (Rng::with_seed(seed), Tally::default());
    let mut times: [Vec<Duration>; 2] = Default::default();
    let mut given = openings.into_iter().cycle();
    for _ in 0..games.div_ceil(2) {
        let opening = given.next().unwrap_or_else(|| openings::balanced(variant, &mut rng));
        for our_side in [Player::X, Player::O] {
            let start = |who: usize| Program::start(&commands[who], variant, millis[who]);
            let (mut programs, mut game) = ([start(0)?, start(1)?], opening.clone());
            while game.status() == Status::Playing {
                let (who, asked) = (usize::from(game.turn() != our_side), Instant::now());
                programs[who].play(&mut game).with_context(|| commands[who].join(" "))?;
                times[who].push(asked.elapsed());
            }
            tally.add(game.status(), our_side);
            println!("as {our_side}, result {}: {}", game.status(), game.record());
        }
        eprintln!("{tally}");
        if let Some(is_better) = tally.pairs.verdict().filter(|_| sequential) {
            println!("The sequential test is {}.", if is_better { "passed" } else { "failed" });
            break;
        }
    }
    println!("{tally}");
    for ((name, times), millis) in ["ours", "theirs"].iter().zip(&mut times).zip(millis) {
        times.sort();
        let late = times.iter().filter(|time| time.as_millis() > u128::from(millis) + GRACE_MILLIS).count();
        if let Some(longest) = times.last() {
            let (moves, median) = (times.len(), times[times.len() / 2]);
            println!("{name}: {moves} moves, median {median:.0?}, longest {longest:.0?}, {late} late");
        }
    }
    Ok(())
}
