//! The parts of the dialogue that every terminal game shares.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};

use super::input::Input;

pub const ILLEGAL: &str = "Illegal move. Enter your move.";

pub struct Console {
    input: Input<StdinLock<'static>>,
    output: StdoutLock<'static>,
    /// A terminal shows what is typed; for a pipe we do, so that a piped run reads the same.
    echo: bool,
}

impl Console {
    pub fn greet() -> io::Result<Self> {
        let mut console = Self {
            input: Input::new(io::stdin().lock()),
            output: io::stdout().lock(),
            echo: !io::stdin().is_terminal(),
        };
        console.say("Welcome to Tic-tac-toe")?;
        console.say("Enter coordinates for your move following the X and O prompts")?;
        Ok(console)
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Prompts a player and reads one word.
    pub fn ask(&mut self, player: impl Display) -> io::Result<String> {
        write!(self.output, "{player}:")?;
        self.output.flush()?;
        let Some(word) = self.input.word()? else {
            self.say("")?;
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "the input ended before the game did"));
        };
        if self.echo {
            self.say(word.replace(char::is_control, "\u{FFFD}"))?;
        }
        Ok(word)
    }

    pub fn announce(&mut self, winner: Option<impl Display>) -> io::Result<()> {
        match winner {
            Some(player) => self.say(format_args!("Player {player} Wins!!!!")),
            None => self.say("Stalemate"),
        }
    }
}
