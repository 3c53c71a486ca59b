//! The native half of `cargo xtask bench`. It prints each figure as it comes, and saves the search
//! speeds for the browser half to compare with.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use lexopt::prelude::*;
use tictactoe::{Budget, Engine, Game, Variant};

const RUNS: usize = 5;
const PERFT_8: &str = "281067408";
const PROOF_TIME: Budget = Budget::Millis(60_000);

pub fn run(mut parser: lexopt::Parser) -> Result<()> {
    let speeds_file = parser.value()?;
    let mut peer = Vec::new();
    while let Some(argument) = parser.next()? {
        let Value(word) = argument else { return Err(argument.unexpected().into()) };
        peer.push(word);
    }
    let positions: serde_json::Value = serde_json::from_str(include_str!("../positions.json"))?;
    let games = |key: &str| -> Result<Vec<Game>> {
        let records = positions[key].as_array().into_iter().flatten().filter_map(|record| record.as_str());
        Ok(records.map(Game::from_record).collect::<Result<_, _>>()?)
    };

    let ours = median(|| assert_eq!(Game::new(Variant::ULTIMATE).perft(8).to_string(), PERFT_8));
    println!("Ultimate perft 8: {ours:.2?}");
    if let [program, arguments @ ..] = &peer[..] {
        let run = || Command::new(program).args(arguments).output();
        ensure!(String::from_utf8_lossy(&run()?.stdout).contains(PERFT_8), "the peer did not print {PERFT_8}");
        let theirs = median(|| drop(run()));
        println!("The peer's: {theirs:.2?}, {:.2} times as long", theirs.div_duration_f64(ours));
    }

    println!("\nProofs, native, each by a new engine: the empty board, then the slowest after one move");
    for game in games("solve")? {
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

    println!("\nSearch, native");
    let budget = Budget::Nodes(positions["nodes"].as_u64().context("no node count")?);
    let mut speeds = serde_json::Map::new();
    for game in games("search")? {
        let mut found = None;
        let time = median(|| found = Engine::new().analyze(&game, budget));
        let found = found.context("the game is over")?;
        let speed = found.nodes as f64 / time.as_secs_f64();
        println!("{:>6.2} million nodes a second  {}", speed / 1e6, game.record());
        speeds.insert(game.record(), serde_json::json!({ "speed": speed, "best": found.best.to_string() }));
    }
    Ok(fs::write(speeds_file, serde_json::to_string(&speeds)?)?)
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
