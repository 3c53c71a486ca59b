//! The terminal front end.

mod analyze;
mod arguments;
mod classroom;
mod console;
mod convert;
mod exercise;
mod gomocup;
mod input;
mod play;
#[cfg(feature = "server")]
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Command;
use clap::error::ErrorKind;
use tictactoe::Game;

const BAD_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    let outcome = match arguments::parse() {
        Ok(command) => run(command),
        Err(request) if matches!(request.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            writeln!(io::stdout(), "{}", request.to_string().trim_end()).map(|()| true)
        }
        Err(error) => return fail(&format!("{} (see tictactoe --help)", one_line(&error)), BAD_USAGE),
    };
    match outcome {
        // A reader that has seen enough, such as `head`, is not a failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(&error.to_string(), 1),
        Ok(false) => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

/// A check that was cut short has not passed.
fn unless_cut_short(outcome: io::Result<bool>) -> io::Result<bool> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(false) } else { Err(error) })
}

/// False if a program has failed its check.
fn run(command: Option<Command>) -> io::Result<bool> {
    let done = match command {
        Some(Command::Check { program, player: true, ms }) => {
            return unless_cut_short(classroom::check_player::run(&program.join(" "), ms));
        }
        Some(Command::Check { program, .. }) => return unless_cut_short(classroom::check::run(&program.join(" "))),
        Some(Command::Match(options)) => classroom::round_robin::run(&options),
        None => exercise::run(),
        Some(Command::Play(options)) => play::run(&options),
        Some(Command::Analyze { ms, lines }) => analyze::run(ms, lines),
        Some(Command::Convert { file, to, game }) => convert::run(file.as_deref(), to, game),
        Some(Command::Gomocup) => gomocup::run(),
        Some(Command::Perft { variant, depth }) => writeln!(io::stdout(), "{}", Game::new(variant).perft(depth)),
        #[cfg(feature = "server")]
        Some(Command::Serve(options)) => serve::run(options),
        #[cfg(feature = "server")]
        Some(Command::Backup(options)) => serve::back_up(options),
    };
    done.map(|()| true)
}

/// clap's first paragraph, which names the fault.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}

fn fail(message: &str, code: u8) -> ExitCode {
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "tictactoe: {message}");
    ExitCode::from(code)
}
