use std::ffi::OsString;
use std::fmt::Display;
use std::str::FromStr;

use lexopt::prelude::*;
use lexopt::{Error, Parser};
use tictactoe::{Level, Player, Variant};

/// An hour.
const MAX_MILLISECONDS: u64 = 3_600_000;
/// No game is longer.
const MAX_DEPTH: u64 = 400;

pub enum Command {
    Help,
    Version,
    Exercise,
    Play { variant: Variant, computer: Option<Computer> },
    Analyze { millis: u32 },
    Gomocup,
    Perft { variant: Variant, depth: u32 },
}

pub struct Computer {
    pub level: Level,
    pub side: Player,
    pub seed: Option<u64>,
}

pub fn parse() -> Result<Command, Error> {
    let mut parser = Parser::from_env();
    let mut words = Vec::new();
    let (mut millis, mut level, mut side, mut seed) = (0, None, None, None);
    while let Some(argument) = parser.next()? {
        match (argument, words.first().map(String::as_str)) {
            (Short('h') | Long("help"), _) => return Ok(Command::Help),
            (Short('V') | Long("version"), _) => return Ok(Command::Version),
            (Long("ms"), Some("analyze")) => millis = number("--ms", &parser.value()?.string()?, MAX_MILLISECONDS)?,
            (Long("vs"), Some("play")) => level = opponent(&parser.value()?.string()?)?,
            (Long("as"), Some("play")) => side = Some(mark(&parser.value()?.string()?)?),
            (Long("seed"), Some("play")) => seed = Some(number("--seed", &parser.value()?.string()?, u64::MAX)?),
            (Value(word), _) => words.push(word.string()?),
            (other, _) => return Err(other.unexpected()),
        }
    }
    if level.is_none() && (side.is_some() || seed.is_some()) {
        return Err("--as and --seed need a computer opponent, as in: play --vs hard --as O".into());
    }
    let computer = level.map(|level| Computer { level, side: side.unwrap_or(Player::X).opponent(), seed });
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => Ok(Command::Exercise),
        ["help"] => Ok(Command::Help),
        ["play"] => Ok(Command::Play { variant: Variant::CLASSIC, computer }),
        ["play", variant] => Ok(Command::Play { variant: named(variant)?, computer }),
        ["analyze"] => Ok(Command::Analyze { millis: millis as u32 }),
        ["gomocup"] => Ok(Command::Gomocup),
        ["perft", variant, depth] => {
            Ok(Command::Perft { variant: named(variant)?, depth: number("DEPTH", depth, MAX_DEPTH)? as u32 })
        }
        ["perft", ..] => Err("perft takes a variant and a depth, as in: perft ultimate 5".into()),
        ["play", _, extra, ..] | ["analyze" | "gomocup" | "help", extra, ..] => {
            Err(Error::UnexpectedArgument(OsString::from(extra)))
        }
        [unknown, ..] => Err(format!("unknown command {unknown:?}").into()),
    }
}

fn opponent(name: &str) -> Result<Option<Level>, Error> {
    if name.eq_ignore_ascii_case("friend") { Ok(None) } else { named(name).map(Some) }
}

fn mark(name: &str) -> Result<Player, Error> {
    match name {
        "X" | "x" => Ok(Player::X),
        "O" | "o" => Ok(Player::O),
        _ => Err(format!("--as takes X or O, not {name:?}").into()),
    }
}

fn named<T: FromStr<Err: Display>>(name: &str) -> Result<T, Error> {
    name.parse().map_err(|cause| format!("{name:?}: {cause}").into())
}

fn number(what: &str, text: &str, most: u64) -> Result<u64, Error> {
    let number = text.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("{what} takes a whole number from 0 to {most}, not {text:?}").into())
}
