//! Live games on loopback, against the server and then against a bare relay. It reads memory from Linux's /proc.

mod game;
mod relay;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, future, stream};
use game::{Game, Peer};
use lexopt::prelude::*;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

const ROUNDS: usize = 8;

#[tokio::main]
async fn main() -> Result<()> {
    let (mut games, mut seconds) = (5000, 60u16);
    let files = rlimit::increase_nofile_limit(u64::MAX)? as usize;
    let mut parser = lexopt::Parser::from_env();
    while let Some(option) = parser.next()? {
        match option {
            Long("games") => games = parser.value()?.parse()?,
            Long("seconds") => seconds = parser.value()?.parse()?,
            Long("relay") => return relay::run().await,
            other => return Err(other.unexpected().into()),
        }
    }
    ensure!((2..=600).contains(&seconds) && games > 0, "it takes one game or more, and 2 to 600 seconds");
    ensure!(games <= files * 9 / 20, "{games} games need more than this machine's {files} open files (ulimit -Hn)");

    // Beside the program, since the system's folder for such things may not be on a disk.
    let program = env::current_exe()?;
    let folder = tempfile::tempdir_in(program.parent().context("the program is in a folder")?)?;
    fs::create_dir(folder.path().join("site"))?;
    fs::write(folder.path().join("site/index.html"), "")?;
    let mut server = Command::new(program.with_file_name("tictactoe"));
    server.args("serve --site site --data rooms --port 0".split(' ')).current_dir(&folder);

    println!("{games} games of five in a row, each moving every two seconds for {seconds} s");
    let mut slow = Vec::new();
    for (name, command) in [("server", &mut server), ("relay", Command::new(&program).arg("--relay"))] {
        let process = Process::start(command, name == "relay")?;
        let mut times = play(&process.peer, 0..games, seconds / 2).await?;
        times.sort();
        let [median, p99, most] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        let (moves, peak) = (times.len(), process.megabytes("VmHWM")?);
        println!(
            "{name:>6}: {moves} moves; median {median:.2} ms, 99% within {p99:.2} ms, slowest {most:.1} ms; {peak} MB"
        );
        slow.push(p99);
    }
    println!("At the 99th percentile the server takes {:.1} times as long.", slow[0] / slow[1]);

    let (process, mut sizes) = (Process::start(&mut server, false)?, Vec::new());
    for round in 1..=ROUNDS {
        play(&process.peer, round * games..(round + 1) * games, 2).await?;
        while process.peer.open_rooms().await? > 0 {
            sleep(Duration::from_millis(500)).await;
        }
        sizes.push(process.megabytes("VmRSS")?);
    }
    println!("MB after each of {ROUNDS} rounds in which {games} rooms came and went: {sizes:?}");
    Ok(())
}

/// Seats every game, and then gives how long each move took to reach the opponent.
async fn play(peer: &Peer, numbers: std::ops::Range<usize>, moves: u16) -> Result<Vec<Duration>> {
    let (start, started) = watch::channel(None);
    let seat = |number| {
        let started = started.clone();
        async move { anyhow::Ok(tokio::spawn(Game::seat(peer, number).await?.play(started, moves))) }
    };
    let games: Vec<_> = stream::iter(numbers).map(seat).buffer_unordered(64).try_collect().await?;
    start.send(Some(Instant::now()))?;
    let finished = future::try_join_all(games).await?.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(finished.concat())
}

struct Process {
    child: Child,
    peer: Peer,
}

impl Process {
    fn start(command: &mut Command, is_relay: bool) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("it has an output")?).read_line(&mut line)?;
        let host = line.split('/').nth(2).context("the server did not start")?;
        Ok(Self { peer: Peer::new(host, is_relay)?, child })
    }

    fn megabytes(&self, field: &str) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find(|line| line.starts_with(field)).unwrap_or_default();
        Ok(line.split_whitespace().nth(1).context("no such field")?.parse::<u64>()? * 1024 / 1_000_000)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
