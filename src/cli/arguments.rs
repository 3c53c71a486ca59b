//! The command line. The doc comments here are its help.

use std::env;
use std::path::{Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};
use tictactoe::{Format, Level, LevelError, Player, Variant};

/// An hour.
const MAX_MILLISECONDS: i64 = 3_600_000;
/// No game has more moves to choose from, or is longer.
const MAX_CELLS: i64 = 400;
const MAX_GAMES: i64 = 1_000_000;
const MAX_PLAYERS: usize = 100;
const MILLIS_A_MOVE: u32 = 1000;

const PLAYERS: &str = "\
A program is started for each game, with your own rights. For each move it
reads one line: the turn, the board, the legal cells and the record.
  O X../.../... A2,A3,B1,B2,B3,C1,C2,C3 classic A1
It answers with a cell on a line of its own, such as B2.";

const NOTATION: &str = "\
Variants:
  classic, vanishing, misere, drop, gomoku, ultimate, cube, or RxCkK such
  as 5x5k4: R rows and C columns (3 to 20), K in a row (3 to 6). To a
  size, add -misere (a line loses) or -exact (a longer line does not count).

A move is a row letter and a column number: B2. In drop, a column will do: 4.
A record is a variant and its moves: classic B2 A1 C3.";

/// Tic-tac-toe in the terminal. With no command: two players, the classic game.
#[derive(Parser)]
#[command(version, after_help = NOTATION)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play any game, with a friend or against the computer; it also takes undo and hint
    #[command(after_help = NOTATION)]
    Play(Play),
    /// Check a program against the classroom exercise, as in: check "java TicTacToe"
    Check {
        /// The command that runs it, in quotes
        #[arg(required = true, num_args = 1.., value_parser = NonEmptyStringValueParser::new())]
        program: Vec<String>,
        /// It is a player, as for match: try every opposing line of Classic against it
        #[arg(long)]
        player: bool,
        /// The player's milliseconds for each move
        #[arg(long, value_name = "N", default_value_t = MILLIS_A_MOVE, requires = "player", value_parser = value_parser!(u32).range(..=MAX_MILLISECONDS))]
        ms: u32,
    },
    /// Play a round robin of levels and programs, as in: match classic best "java Bot"
    #[command(after_help = PLAYERS)]
    Match(Match),
    /// Read one record a line, and answer each in JSON
    Analyze {
        /// Add the best move found in this many milliseconds
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_MILLISECONDS))]
        ms: Option<u32>,
        /// Add the best N moves, each with its line of play; in a second, unless --ms is given
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_CELLS))]
        lines: Option<u16>,
    },
    /// Read a record in any format that is known, and write it in another
    Convert {
        /// Our record or link, SGF, .psq, or an address of gomocalc's or uttt.ai's [default: standard input]
        file: Option<PathBuf>,
        #[arg(long, value_name = "record|sgf|psq", default_value = "record")]
        to: Format,
        /// Which game of an SGF that holds several, from 1 [default: all]
        #[arg(long, value_name = "NUMBER")]
        game: Option<usize>,
    },
    /// Play five in a row by the Gomocup protocol
    Gomocup,
    /// Count the move sequences of a given length
    Perft {
        variant: Variant,
        #[arg(value_parser = value_parser!(u32).range(..=MAX_CELLS))]
        depth: u32,
    },
    /// Serve the site, with rooms for live play
    #[cfg(feature = "server")]
    Serve(super::serve::Serve),
    /// Copy the server's rooms to a file, whether or not it is running
    #[cfg(feature = "server")]
    Backup(super::serve::Backup),
}

#[derive(clap::Args)]
pub struct Play {
    #[arg(default_value_t)]
    pub variant: Variant,
    /// The opponent: friend, easy, medium, hard or best
    #[arg(long, value_name = "LEVEL", default_value = "friend", value_parser = opponent)]
    pub vs: Opponent,
    /// Your mark against the computer [default: X]
    #[arg(long = "as", value_name = "X|O", value_parser = mark)]
    pub side: Option<Player>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct Match {
    pub variant: Variant,
    /// Each is easy, medium, hard or best, or the command that runs a program, in quotes
    #[arg(value_name = "PLAYER", required = true, num_args = 1.., value_parser = NonEmptyStringValueParser::new())]
    pub players: Vec<String>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    pub games: u32,
    /// Milliseconds for each move
    #[arg(long, value_name = "N", default_value_t = MILLIS_A_MOVE, value_parser = value_parser!(u32).range(..=MAX_MILLISECONDS))]
    pub ms: u32,
    /// Print a line of JSON for each game, in place of the table
    #[arg(long)]
    pub json: bool,
    /// Make the levels' choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let the levels search this many positions a move, however long that takes
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Friend,
    Computer(Level),
}

/// A request for the help or the version is an `Err` too.
pub fn parse() -> Result<Option<Command>, clap::Error> {
    match Arguments::try_parse()?.command {
        Some(Command::Play(Play { vs: Opponent::Friend, side, seed, .. })) if side.is_some() || seed.is_some() => {
            let problem = "--as and --seed need a computer opponent, as in: play --vs hard --as O";
            Err(Arguments::command().error(ErrorKind::ArgumentConflict, problem))
        }
        Some(Command::Match(Match { players, .. })) if !(2..=MAX_PLAYERS).contains(&players.len()) => {
            let problem = format!("a match takes 2 to {MAX_PLAYERS} players, as in: match classic best \"java Bot\"");
            Err(Arguments::command().error(ErrorKind::WrongNumberOfValues, problem))
        }
        None if is_brain() => Ok(Some(Command::Gomocup)),
        command => Ok(command),
    }
}

/// Piskvork passes no arguments, and knows a program that speaks its protocol by the name.
fn is_brain() -> bool {
    let name = env::args_os().next().and_then(|path| Some(Path::new(&path).file_name()?.to_ascii_lowercase()));
    name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"))
}

fn opponent(name: &str) -> Result<Opponent, LevelError> {
    if name.eq_ignore_ascii_case("friend") { Ok(Opponent::Friend) } else { name.parse().map(Opponent::Computer) }
}

fn mark(name: &str) -> Result<Player, &'static str> {
    match name {
        "X" | "x" => Ok(Player::X),
        "O" | "o" => Ok(Player::O),
        _ => Err("The marks are X and O."),
    }
}
