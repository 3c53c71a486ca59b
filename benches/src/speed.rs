//! The native half of `cargo xtask bench`. It prints each figure as it comes.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use lexopt::prelude::*;
use tictactoe::{Budget, Engine, Game, Variant};

const RUNS: usize = 5;
const PERFT_8: &str = "281067408";
const PROOF_TIME: Budget = Budget::Millis(60_000);

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let mut peer = Vec::new();
    while let Some(argument) = parser.next()? {
        let Value(word) = argument else { return Err(argument.unexpected().into()) };
        peer.push(word);
    }
    let positions: serde_json::Value = serde_json::from_str(include_str!("../positions.json"))?;
    let records = positions["solve"].as_array().into_iter().flatten().filter_map(|record| record.as_str());

    let ours = median(|| assert_eq!(Game::new(Variant::ULTIMATE).perft(8).to_string(), PERFT_8));
    println!("Ultimate perft 8: {ours:.2?}");
    if let [program, arguments @ ..] = &peer[..] {
        let run = || Command::new(program).args(arguments).output();
        ensure!(String::from_utf8_lossy(&run()?.stdout).contains(PERFT_8), "the peer did not print {PERFT_8}");
        let theirs = median(|| drop(run()));
        println!("The peer's: {theirs:.2?}, {:.2} times as long", theirs.div_duration_f64(ours));
    }

    println!("\nProofs, native, each by a new engine: the empty board, then the slowest after one move");
    for record in records {
        let game = Game::from_record(record)?;
        let value = prove(&game).1;
        let openings = game.legal_moves().into_iter().map(|cell| format!("{} {cell}", game.record()));
        let timed = openings.map(|record| Ok((prove(&record.parse()?).0, record))).collect::<Result<Vec<_>>>()?;
        let (longest, record) = timed.into_iter().max().context("no first move")?;
        println!(
            "{:>14}  {value:4} {:>9.1?}  {longest:>9.1?} ({record})",
            game.record(),
            median(|| drop(prove(&game)))
        );
    }
    let (time, value) = prove(&"7x7k5".parse()?);
    println!("{:>14}  {value:4} {time:>9.1?}", "7x7k5");
    Ok(())
}

/// Times one search of a record to a number of nodes. The browser half runs this between its own.
pub fn search(mut parser: lexopt::Parser) -> Result<()> {
    let (game, nodes): (Game, u64) = (parser.value()?.parse()?, parser.value()?.parse()?);
    let start = Instant::now();
    let found = Engine::new().analyze(&game, Budget::Nodes(nodes)).context("the game is over")?;
    let ms = start.elapsed().as_secs_f64() * 1000.0;
    println!("{}", serde_json::json!({ "ms": ms, "best": found.best.to_string() }));
    Ok(())
}

fn prove(game: &Game) -> (Duration, String) {
    let start = Instant::now();
    let value = Engine::new().analyze(game, PROOF_TIME).and_then(|found| found.verdict.value);
    (start.elapsed(), value.map_or("not proved".into(), |value| value.to_string()))
}

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}
