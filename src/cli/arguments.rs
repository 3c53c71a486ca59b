use std::ffi::OsString;
use std::fmt::Display;
use std::str::FromStr;

use lexopt::prelude::*;
use lexopt::{Error, Parser};
use tictactoe::Variant;

/// An hour.
const MAX_MILLISECONDS: u64 = 3_600_000;
/// No game is longer.
const MAX_DEPTH: u64 = 400;

pub enum Command {
    Help,
    Version,
    Exercise,
    Play { variant: Variant },
    Analyze,
    Perft { variant: Variant, depth: u32 },
}

pub fn parse() -> Result<Command, Error> {
    let mut parser = Parser::from_env();
    let mut words = Vec::new();
    while let Some(argument) = parser.next()? {
        match (argument, words.first().map(String::as_str)) {
            (Short('h') | Long("help"), _) => return Ok(Command::Help),
            (Short('V') | Long("version"), _) => return Ok(Command::Version),
            (Long("ms"), Some("analyze")) => drop(number("--ms", &parser.value()?.string()?, MAX_MILLISECONDS)?),
            (Value(word), _) => words.push(word.string()?),
            (other, _) => return Err(other.unexpected()),
        }
    }
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => Ok(Command::Exercise),
        ["help"] => Ok(Command::Help),
        ["play"] => Ok(Command::Play { variant: Variant::CLASSIC }),
        ["play", variant] => Ok(Command::Play { variant: named(variant)? }),
        ["analyze"] => Ok(Command::Analyze),
        ["perft", variant, depth] => {
            Ok(Command::Perft { variant: named(variant)?, depth: number("DEPTH", depth, MAX_DEPTH)? as u32 })
        }
        ["perft", ..] => Err("perft takes a variant and a depth, as in: perft ultimate 5".into()),
        ["play", _, extra, ..] | ["analyze" | "help", extra, ..] => {
            Err(Error::UnexpectedArgument(OsString::from(extra)))
        }
        [unknown, ..] => Err(format!("unknown command {unknown:?}").into()),
    }
}

fn named<T: FromStr<Err: Display>>(name: &str) -> Result<T, Error> {
    name.parse().map_err(|cause| format!("{name:?}: {cause}").into())
}

fn number(what: &str, text: &str, most: u64) -> Result<u64, Error> {
    let number = text.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("{what} takes a whole number from 0 to {most}, not {text:?}").into())
}
