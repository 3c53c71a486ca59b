//! Makes the weights files by self-play: play a batch of games, fit the weights to the latest
//! games, and repeat. Nothing but the rules goes in.

mod adam;
mod fit;
mod line;
mod policy;
mod selfplay;
mod ultimate;

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use selfplay::{Played, Student};

use super::network::encode;

/// Trains `game` ("line" or "ultimate") for about `minutes`, searching `nodes` a move, and rewrites
/// its weights below `engine_folder`. Games are kept in `games_file`, and a later run goes on from
/// them; with no such file, training starts from nothing.
pub fn train(game: &str, minutes: f64, nodes: u64, games_file: &Path, engine_folder: &Path) -> io::Result<()> {
    let run =
        Run { time: Duration::from_secs_f64(minutes * 60.0), nodes, games_file, folder: &engine_folder.join(game) };
    match game {
        "line" => run.teach(line::LineStudent::new()),
        "ultimate" => run.teach(ultimate::UltimateStudent::new()),
        _ => Err(io::Error::other("the games that can be trained are line and ultimate")),
    }
}

struct Run<'a> {
    time: Duration,
    nodes: u64,
    games_file: &'a Path,
    folder: &'a Path,
}

impl Run<'_> {
    fn teach(&self, mut student: impl Student) -> io::Result<()> {
        let start = Instant::now();
        let mut file = OpenOptions::new().create(true).append(true).open(self.games_file)?;
        let text = fs::read_to_string(self.games_file)?;
        let mut games: Vec<Played> = text.lines().filter_map(Played::parse).collect();
        let mut rng = Rng::with_seed(games.len() as u64);
        let mut epochs = 12;
        loop {
            let last = start.elapsed() >= self.time;
            if !games.is_empty() {
                // Early games were played badly, so only the later ones are studied.
                let report = student.study(&games[games.len() / 3..], if last { 12 } else { epochs }, &mut rng);
                println!("{:5.0} s, {} games: {report}", start.elapsed().as_secs_f64(), games.len());
                for (name, weights) in student.files() {
                    fs::write(self.folder.join(name), encode(&weights))?;
                }
            }
            if last {
                return Ok(());
            }
            epochs = 2;
            for _ in 0..(games.len() / 4).max(500) {
                let game = selfplay::play(&mut student, self.nodes, &mut rng);
                writeln!(file, "{game}")?;
                games.push(game);
                if start.elapsed() >= self.time {
                    break;
                }
            }
        }
    }
}
