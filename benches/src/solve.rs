//! `cargo xtask solve`: Drop four's solver on files of scored positions, beside another solver if one is named.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use lexopt::prelude::*;
use tictactoe::{DropSolver, Game};

/// A program that reads a position's columns on each line, and answers with its score and the seconds that it took.
struct Peer(Child);

impl Peer {
    fn start(command: &[OsString]) -> Result<Option<Self>> {
        let [program, arguments @ ..] = command else { return Ok(None) };
        Ok(Some(Self(Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?)))
    }

    fn solve(&mut self, columns: &str) -> Result<(i32, f64)> {
        writeln!(self.0.stdin.as_mut().context("the peer has no input")?, "{columns}")?;
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().context("the peer has no output")?).read_line(&mut line)?;
        let (score, seconds) = line.trim().split_once(' ').context("the peer gave no score and time")?;
        Ok((score.parse()?, seconds.parse()?))
    }
}

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let (mut first, mut files, mut peer) = (usize::MAX, Vec::<PathBuf>::new(), Vec::new());
    loop {
        let mut rest = parser.raw_args()?;
        if rest.next_if(|argument| argument == "--").is_some() {
            peer.extend(rest);
        }
        match parser.next()? {
            Some(Long("first")) => first = parser.value()?.parse()?,
            Some(Value(file)) => files.push(file.into()),
            Some(other) => return Err(other.unexpected().into()),
            None => break,
        }
    }
    ensure!(!files.is_empty(), "name a file with a position's columns and its score on each line");
    let (mut solver, mut peer) = (DropSolver::new(), Peer::start(&peer)?);
    for file in files {
        let (mut count, mut nodes, mut ours, mut theirs) = (0.0, 0.0, 0.0, 0.0);
        for line in std::fs::read_to_string(&file)?.lines().take(first) {
            let (columns, score) = line.split_once(' ').with_context(|| format!("{line} has no score"))?;
            let (game, expected) = (Game::from_record(&format!("drop {columns}"))?, score.parse::<i32>()?);
            solver.clear();
            let start = Instant::now();
            let (score, searched) = solver.score(&game).context("it is a game of Drop four")?;
            (count, nodes, ours) = (count + 1.0, nodes + searched as f64, ours + start.elapsed().as_secs_f64());
            ensure!(score == expected, "our score for {columns} is {score}, not {expected}");
            if let Some((score, seconds)) = peer.as_mut().map(|peer| peer.solve(columns)).transpose()? {
                ensure!(score == expected, "the peer's score for {columns} is {score}, not {expected}");
                theirs += seconds;
            }
        }
        print!("{}: {count} exact, {:.0} nodes and {:.3} ms each", file.display(), nodes / count, 1e3 * ours / count);
        match peer {
            Some(_) => println!("; the peer {:.3} ms; a ratio of {:.2}", 1e3 * theirs / count, ours / theirs),
            None => println!(),
        }
    }
    Ok(())
}
