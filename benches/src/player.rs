//! A program that plays: by the Gomocup protocol, or for Ultimate by that of `tictactoe analyze`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tictactoe::{Cell, Game, Variant};

pub struct Program {
    child: Child,
    lines: Receiver<Vec<u8>>,
    /// How long it may take over any answer.
    patience: Duration,
    gomocup: bool,
    has_moved: bool,
}

impl Program {
    /// Starts it for one game, and waits until it is ready. Only Gomocup is told the time.
    pub fn start(command: &[String], variant: Variant, millis: u32) -> Result<Self> {
        let (name, arguments) = command.split_first().context("give the opponent's command after --")?;
        let spawned = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("could not start {name}"))?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || output.split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let patience = Duration::from_millis(5000 + 10 * u64::from(millis));
        let mut program = Self { child, lines, patience, gomocup: variant != Variant::ULTIMATE, has_moved: false };
        if program.gomocup {
            ensure!(program.ask(&format!("START {}", variant.rows()))?.starts_with("OK"), "{name} refused START");
            program.tell(&format!("INFO timeout_turn {millis}\nINFO timeout_match 0\nINFO rule 0"))?;
        } else {
            program.ask("ultimate E5")?;
        }
        Ok(program)
    }

    /// Asks for a move and plays it.
    pub fn play(&mut self, game: &mut Game) -> Result<()> {
        let request = self.request(game);
        let reply = self.ask(&request)?;
        self.has_moved = true;
        let played = if self.gomocup {
            let point = reply.split_once(',').and_then(|(x, y)| Cell::new(y.parse().ok()?, x.parse().ok()?));
            point.and_then(|cell| game.play_cell(cell).ok())
        } else {
            let answer: serde_json::Value = serde_json::from_str(&reply).unwrap_or_default();
            answer["best"].as_str().and_then(|best| game.play(best).ok()).map(drop)
        };
        played.with_context(|| format!("illegal reply {reply:?} to {}", game.record()))
    }

    fn request(&self, game: &Game) -> String {
        let point = |cell: &Cell| format!("{},{}", cell.column(), cell.row());
        match game.moves() {
            _ if !self.gomocup => game.record(),
            [.., last] if self.has_moved => format!("TURN {}", point(last)),
            moves => {
                let stone = |(index, cell)| format!("{},{}\n", point(cell), 1 + (moves.len() - index) % 2);
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        }
    }

    fn tell(&mut self, text: &str) -> Result<()> {
        Ok(self.child.stdin.as_mut().context("no input")?.write_all(format!("{text}\n").as_bytes())?)
    }

    fn ask(&mut self, text: &str) -> Result<String> {
        self.tell(text)?;
        let deadline = Instant::now() + self.patience;
        loop {
            // Checked apart, since a flood of chatter would never let the wait run out.
            let left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            let line = match left.and_then(|left| self.lines.recv_timeout(left)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => bail!("a player gave no answer in {:?}", self.patience),
                Err(RecvTimeoutError::Disconnected) => bail!("a player exited"),
            };
            let line = String::from_utf8_lossy(line.trim_ascii());
            // Anything else is chatter, which some programs break over several lines.
            if line.starts_with(|c: char| c.is_ascii_digit())
                || ["{", "OK", "ERROR", "UNKNOWN"].iter().any(|reply| line.starts_with(reply))
            {
                return Ok(line.into_owned());
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have gone already, which is all that is wanted.
        if self.gomocup {
            let _ = self.tell("END");
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(all(test, unix))]
#[test]
fn a_program_that_falls_silent_is_given_up_on() {
    let command = ["sh", "-c", "read line; echo OK; exec sleep 600"].map(String::from);
    let mut game: Game = "gomoku H8".parse().unwrap();
    let mut program = Program::start(&command, game.variant(), 0).unwrap();
    program.patience = Duration::from_millis(20);
    assert_eq!(program.play(&mut game).unwrap_err().to_string(), "a player gave no answer in 20ms");
}
