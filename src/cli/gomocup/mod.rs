//! `tictactoe gomocup`: the protocol of the Piskvork referee and the Gomocup tournament.

mod board;
mod limits;
mod referee;

use std::io::{self, Write};
use std::time::Instant;

use board::{Board, Owner};
use limits::Limits;
use referee::{Referee, until_end};
use tictactoe::Engine;

/// A reply, or the message of an `ERROR`.
type Reply = Result<String, String>;

pub fn run() -> io::Result<()> {
    let input = Referee::listen();
    let mut output = io::stdout().lock();
    let mut brain = Brain { engine: Engine::new(), limits: Limits::default(), board: None, complaint: None };
    while let Some(line) = input.line()? {
        let received = Instant::now();
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match (command.to_ascii_uppercase().as_str(), argument.trim()) {
            ("", _) => continue,
            ("END", _) => break,
            ("INFO", info) => {
                brain.take_info(info);
                continue;
            }
            ("ABOUT", _) => Ok(format!("name=\"tictactoe\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            // Yixin's board sends both sides.
            ("START", size) if size.split_whitespace().count() == 2 => {
                brain.start(&size.split_whitespace().collect::<Vec<_>>().join(","))
            }
            ("START", size) => brain.start(&format!("{size},{size}")),
            ("RECTSTART", size) => brain.start(size),
            ("RESTART", _) => brain.change(|board| Ok(board.emptied())),
            ("TAKEBACK", point) => brain.change(|board| board.without(point)),
            ("BEGIN", _) => brain.answer(received, |board| Ok(board.clone())),
            ("TURN", point) => brain.answer(received, |board| board.with(point, Owner::Opponent)),
            ("BOARD", _) => match read_block(&input)? {
                Some(lines) => brain.answer(received, |board| board.replaced_by(&lines)),
                None => break,
            },
            ("SWAP2BOARD", _) if read_block(&input)?.is_none() => break,
            _ => Ok("UNKNOWN command".into()),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|message| format!("ERROR {message}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The lines up to `DONE`, or `None` if the input or the match ends first.
fn read_block(input: &Referee) -> io::Result<Option<Vec<String>>> {
    let mut lines = Vec::new();
    while let Some(line) = input.line()? {
        match line.trim().to_ascii_uppercase().as_str() {
            "DONE" => return Ok(Some(lines)),
            "END" => break,
            // One stone more than fits is enough to earn an error.
            line if !line.is_empty() && lines.len() <= board::MOST_STONES => lines.push(line.to_owned()),
            _ => {}
        }
    }
    Ok(None)
}

struct Brain {
    engine: Engine,
    limits: Limits,
    board: Option<Board>,
    /// The referee does not listen after `INFO`, so a fault there waits for the next move.
    complaint: Option<String>,
}

impl Brain {
    fn take_info(&mut self, info: &str) {
        let table_bytes = self.limits.table_bytes();
        self.complaint = self.limits.set(info).err().or(self.complaint.take());
        if self.limits.table_bytes() != table_bytes {
            self.engine = Engine::new().with_table_bytes(self.limits.table_bytes());
        }
    }

    fn start(&mut self, size: &str) -> Reply {
        self.board = Some(Board::new(size)?);
        Ok("OK".into())
    }

    fn board(&self) -> Result<&Board, String> {
        self.board.as_ref().ok_or_else(|| "send START first".into())
    }

    fn change(&mut self, change: impl FnOnce(&Board) -> Result<Board, String>) -> Reply {
        self.board = Some(change(self.board()?)?);
        Ok("OK".into())
    }

    /// Moves in the changed position. After an error, the board is as it was.
    fn answer(&mut self, received: Instant, change: impl FnOnce(&Board) -> Result<Board, String>) -> Reply {
        self.complaint.take().map_or(Ok(()), Err)?;
        self.limits.check()?;
        let board = change(self.board()?)?;
        let variant = board.variant(self.limits.exact_five()).ok_or("unsupported size")?;
        let (stones, budget) =
            ([Owner::Brain, Owner::Opponent].map(|owner| board.stones(owner)), self.limits.budget(received.elapsed()));
        let best =
            until_end(|| self.engine.move_among(variant, &stones[0], &stones[1], budget)).ok_or("the game is over")?;
        let point = format!("{},{}", best.column(), best.row());
        self.board = Some(board.with(&point, Owner::Brain)?);
        self.limits.spend(received.elapsed());
        Ok(point)
    }
}
