//! The terminal front end.

mod analyze;
mod arguments;
mod console;
mod exercise;
mod gomocup;
mod input;
mod play;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Command;
use tictactoe::Game;

const BAD_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    let command = match arguments::parse() {
        Ok(command) => command,
        Err(error) => return fail(&format!("{error} (see tictactoe --help)"), BAD_USAGE),
    };
    match run(command) {
        // A reader that has seen enough, such as `head`, is not a failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(&error.to_string(), 1),
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> io::Result<()> {
    match command {
        Command::Help => write!(io::stdout(), "{}", include_str!("help.txt")),
        Command::Version => writeln!(io::stdout(), "tictactoe {}", env!("CARGO_PKG_VERSION")),
        Command::Exercise => exercise::run(),
        Command::Play { variant, computer } => play::run(variant, computer),
        Command::Analyze { millis } => analyze::run(millis),
        Command::Gomocup => gomocup::run(),
        Command::Perft { variant, depth } => writeln!(io::stdout(), "{}", Game::new(variant).perft(depth)),
    }
}

fn fail(message: &str, code: u8) -> ExitCode {
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "tictactoe: {message}");
    ExitCode::from(code)
}
