//! The project's commands: `cargo xtask help` lists them.

mod browsers;
mod checks;
mod dist;
mod hosting;
mod measure;
mod package;
mod page;
mod serve;
mod shell;
mod site;
mod sizes;
mod tools;
mod wasm;

use std::process::ExitCode;

use anyhow::{Result, bail};

const HELP: &str = "\
cargo xtask COMMAND

  serve [--port N] [--lan]
                     Build the page and serve it, with live play (port 8080; 0 picks a free one).
                     --lan lets a phone on the same network join, over plain HTTP
  build              Write the optimised site to dist/ and print its sizes
  dist [--target TRIPLE]
                     Build one program with the site inside it, and the site as an archive
  test [STEP...]     Run the checks: lint, native, classroom, model, live, wasm, page, packages
  test browsers hosting
                     Run those that need Linux: Firefox and WebKit; nginx, Caddy, systemd and a full disk
  test upgrade       Build the last release from git's history, and update a browser from it
  pack               Make the npm package

  bench [-- PEER]    Print the solver's times and the search speeds, native and in Chromium.
                     PEER is a command that prints Ultimate's perft 8, to compare with
  load [--games N] [--seconds N]
                     Measure the server under live games, beside a bare relay
  match gomoku|ultimate [--games N] [--ms N] [--their-ms N] [--seed N | --openings FILE]
        [--ours PROGRAM] [--sequential] -- OPPONENT
                     Play a match against a program (see docs/performance.md)
  hints [--hints N] [--nodes N] [--show] [VARIANT...]
                     Count the hints in beginners' games that have no reason
  reviews [--games N] [--nodes N] [--seed N]
                     Check the coach's reviews against a search ten times as long
  matched [--people N] [VARIANT...]
                     Play simulated people of five strengths against Matched
  solve FILE... [--first N] [-- PEER]
                     Time Drop four's solver on scored positions, beside another solver
  perfect [--games N]
                     Check that Best proves each of its moves in Drop four, and wins Cube as X
  train line|ultimate [--minutes N] [--nodes N] [--epochs N] [--afresh]
                     Improve a network by self-play, going on from the last run
  train drop [--afresh]
                     Make Drop four's opening book

Settings: CHROMIUM, CHROMEDRIVER, FIREFOX, GECKODRIVER and WEBKITWEBDRIVER name those programs.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args_os().skip(1).map(|text| text.to_string_lossy().into()).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match arguments {
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        ["serve", options @ ..] => serve::run(options),
        ["build"] => site::build(),
        ["dist", options @ ..] => dist::run(options),
        ["test", steps @ ..] => checks::run(steps),
        ["pack"] => package::pack().map(drop),
        ["bench", peer @ ..] => measure::bench(peer),
        ["match" | "matched" | "hints" | "reviews" | "solve" | "perfect" | "train", ..] => measure::run(arguments),
        ["load", options @ ..] => measure::load(options),
        _ => bail!("no such command: {}\n\n{HELP}", arguments.join(" ")),
    }
}
