//! Improves a network by self-play. Nothing but the rules goes in. Each round:
//!
//! 1. the best network so far plays itself (`selfplay.rs`);
//! 2. the weights are fitted to the latest games (`fit.rs`);
//! 3. they play the best network, and replace it only if they pass a sequential test (`sequential.rs`).
//!
//! The games and the best network are files, so a run that is stopped goes on from them.

mod drop_book;
mod drop_solver;
mod fit;
mod floats;
mod line;
mod line_gradient;
mod played;
mod selfplay;
mod sequential;
mod ultimate;

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use drop_solver::DropSolver;
use fastrand::Rng;
use fit::{Model, Student};
use played::Played;
use rayon::prelude::*;
use selfplay::Player;
pub use sequential::Sequential;

use super::network::{Kind, Network};

/// Games are played, and written down, this many pairs at a time.
const PAIRS_AT_ONCE: usize = 50;
/// A player takes a while to make, so each plays a few games.
const GAMES_A_PLAYER: usize = 5;
/// A test that is still undecided after this many pairs keeps the old network.
const MOST_PAIRS: usize = 2000;

/// A run of `cargo xtask train`.
pub struct Training {
    /// No round starts after this long.
    pub time: Duration,
    /// The nodes searched for each move.
    pub nodes: u64,
    /// How many times each round's fitting goes through the games.
    pub epochs: usize,
    /// Start from random weights, as a network of a new design must.
    pub afresh: bool,
    /// One game a line.
    pub games_file: PathBuf,
    /// The folder that holds the networks.
    pub networks: PathBuf,
}

impl Training {
    /// Trains "line" or "ultimate", or makes the book for "drop".
    pub fn run(&self, game: &str) -> io::Result<()> {
        match game {
            "line" => self.teach(&line::LineModel::new()),
            "ultimate" => self.teach(&ultimate::UltimateModel::new()),
            "drop" => drop_book::make(&self.networks.join(Kind::Drop.file_name()), self.afresh),
            _ => Err(io::Error::other("the games that can be trained are line, ultimate and drop")),
        }
    }

    fn teach<M: Model>(&self, model: &M) -> io::Result<()> {
        let (start, path) = (Instant::now(), self.networks.join(M::KIND.file_name()));
        println!("Games are kept in {}.", self.games_file.display());
        let mut archive = Archive::open(self)?;
        let mut student = match self.afresh {
            true => Student::new(model),
            false => Student::like(model, &Network::read(&fs::read(&path)?).map_err(io::Error::other)?),
        };
        let (mut best, mut rng) = (student.network(), Rng::with_seed(archive.games.len() as u64));
        loop {
            let wanted = archive.games.len() + (archive.games.len() / 4).max(20 * PAIRS_AT_ONCE);
            while archive.games.len() < wanted && (start.elapsed() < self.time || archive.games.is_empty()) {
                archive.add(self.practise::<M>(&best, &mut rng))?;
            }
            // Early games were played worst, so they are left out.
            let error = student.study(&archive.games[archive.games.len() / 5..], self.epochs, &mut rng);
            println!("{:5.0} s, {} games: {error}", start.elapsed().as_secs_f64(), archive.games.len());

            let (candidate, mut test) = (student.network(), Sequential::default());
            while test.verdict().is_none() && test.pairs() < MOST_PAIRS {
                archive.add(self.challenge::<M>(&candidate, &best, &mut test, &mut rng))?;
            }
            let passed = test.verdict() == Some(true);
            println!("{:5.0} s, {test}: {}", start.elapsed().as_secs_f64(), if passed { "kept" } else { "not kept" });
            if passed {
                // Renamed into place, so that a run that is stopped never leaves half a file.
                fs::write(path.with_extension("new"), candidate.file())?;
                fs::rename(path.with_extension("new"), &path)?;
                best = candidate;
            }
            if start.elapsed() >= self.time {
                return Ok(());
            }
        }
    }

    fn practise<M: Model>(&self, network: &Network, rng: &mut Rng) -> Vec<Played> {
        let play = |mut rng| {
            let mut player = Player::new(network, self.nodes);
            (0..GAMES_A_PLAYER).map(move |_| selfplay::practise(&mut player, M::opening, &mut rng))
        };
        forks(rng, 2 * PAIRS_AT_ONCE / GAMES_A_PLAYER).flat_map_iter(play).collect()
    }

    /// Plays pairs of games for the test. They are as good to learn from as any.
    fn challenge<M: Model>(&self, new: &Network, old: &Network, test: &mut Sequential, rng: &mut Rng) -> Vec<Played> {
        let players = || [new, old].map(|network| Player::new(network, self.nodes));
        let pairs: Vec<_> =
            forks(rng, PAIRS_AT_ONCE).map(|mut rng| selfplay::pair(players, M::opening, &mut rng)).collect();
        pairs.iter().for_each(|(_, points)| test.add(*points));
        pairs.into_iter().flat_map(|(games, _)| games).collect()
    }
}

/// A generator for each task, so that no game depends on which thread plays it.
fn forks(rng: &mut Rng, count: usize) -> impl ParallelIterator<Item = Rng> + use<> {
    (0..count).map(|_| rng.fork()).collect::<Vec<_>>().into_par_iter()
}

/// Every game so far, in memory and in its file.
struct Archive {
    games: Vec<Played>,
    file: File,
}

impl Archive {
    fn open(training: &Training) -> io::Result<Self> {
        let file = OpenOptions::new().create(true).append(true).open(&training.games_file)?;
        let text = fs::read_to_string(&training.games_file)?;
        // A run that was stopped may have left half a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        file.set_len(whole.len() as u64)?;
        let faulty = |number| io::Error::other(format!("line {number} of the games file is no game"));
        let games = (1..).zip(whole.lines()).map(|(number, line)| Played::parse(line).ok_or_else(|| faulty(number)));
        Ok(Self { games: games.collect::<io::Result<_>>()?, file })
    }

    fn add(&mut self, games: Vec<Played>) -> io::Result<()> {
        self.file.write_all(games.iter().map(|game| format!("{game}\n")).collect::<String>().as_bytes())?;
        self.games.extend(games);
        Ok(())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
