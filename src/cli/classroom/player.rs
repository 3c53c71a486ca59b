//! A program that plays one game: for each move it reads a line, and answers with a cell.

use std::io;
use std::time::{Duration, Instant};

use tictactoe::{Cell, Game};

use super::process::{Process, Silence, TIME_TO_START, printable};

/// Added to the time for each answer, so that a busy machine costs nobody a game.
const SLACK: Duration = Duration::from_millis(100);
const LONGEST_ANSWER: usize = 1000;
const SHOWN_CHARACTERS: usize = 40;

/// As in `O X../.../... A2,A3,B1,B2,B3,C1,C2,C3 classic A1`.
fn request(game: &Game) -> String {
    let row =
        |marks: &Vec<Option<_>>| marks.iter().map(|mark| mark.map_or(".".into(), |mark| format!("{mark}"))).collect();
    let rows: Vec<String> = game.snapshot().cells.iter().map(row).collect();
    let legal: Vec<_> = game.legal_moves().iter().map(Cell::to_string).collect();
    format!("{} {} {} {}", game.turn(), rows.join("/"), legal.join(","), game.record())
}

fn quoted(answer: &str) -> String {
    let more = if answer.chars().count() > SHOWN_CHARACTERS { "…" } else { "" };
    format!("\"{}{more}\"", answer.chars().take(SHOWN_CHARACTERS).collect::<String>())
}

pub struct Program {
    process: Process,
    /// What it has written that is not yet taken as an answer.
    unread: Vec<u8>,
    time: Duration,
    has_answered: bool,
}

impl Program {
    pub fn start(command: &str, millis: u32) -> io::Result<Self> {
        let time = Duration::from_millis(millis.into());
        Ok(Self { process: Process::start(command)?, unread: Vec::new(), time, has_answered: false })
    }

    /// Plays its move. If it gives none, the inner error says why it forfeits the game.
    pub fn play(&mut self, game: &mut Game) -> io::Result<Result<Cell, String>> {
        self.process.send(&request(game));
        let play = |answer: String| {
            game.play(&answer).map_err(|cause| format!("It played an illegal move, {}: {cause}", quoted(&answer)))
        };
        Ok(self.answer()?.and_then(play).map_err(|cause| self.process.with_errors(cause)))
    }

    /// Its next line that is not blank.
    fn answer(&mut self) -> io::Result<Result<String, String>> {
        let is_first = !std::mem::replace(&mut self.has_answered, true);
        let time = self.time + if is_first { TIME_TO_START } else { Duration::ZERO };
        let deadline = Instant::now() + time + SLACK;
        loop {
            self.unread = self.unread.trim_ascii_start().to_vec();
            let end = self.unread.iter().position(|byte| b"\r\n".contains(byte));
            if let Some(end) = end.or((self.unread.len() > LONGEST_ANSWER).then_some(LONGEST_ANSWER)) {
                let line = printable(self.unread.drain(..end).as_slice());
                return Ok(Ok(line.trim_start_matches('\u{FEFF}').trim().into()));
            }
            match self.process.read(deadline) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(Silence::Closed) if !self.unread.is_empty() => self.unread.push(b'\n'),
                Err(Silence::Closed) => {
                    return Ok(Err(match self.process.exit_status()? {
                        Some(status) if !status.success() => format!("It crashed ({status})."),
                        Some(_) => "It exited before the game was over.".into(),
                        None => "It closed its output before the game was over.".into(),
                    }));
                }
                Err(Silence::Waiting) => {
                    let advice = "An answer must end with a line break, and be flushed.";
                    return Ok(Err(format!("It stayed silent for {} ms. {advice}", time.as_millis())));
                }
            }
        }
    }
}
