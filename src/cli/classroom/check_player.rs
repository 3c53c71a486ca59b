//! `tictactoe check --player`: plays every opposing line of Classic against a program.

use std::collections::HashMap;
use std::io::{self, Write};

use tictactoe::{Cell, Game, Player, Status};

use super::indented;
use super::player::Program;

/// A line of progress is printed after this many games.
const REPORT_EVERY: usize = 100;

/// At one of our turns: which of the legal cells we play, and how many there are.
struct Choice {
    index: usize,
    count: usize,
}

struct Checker<'a> {
    command: &'a str,
    millis: u32,
    /// What the program has played, by the moves before it.
    answers: HashMap<Vec<Cell>, Cell>,
    /// Whether it has answered the same moves in two ways.
    varies: bool,
}

/// Whether the program never lost.
pub fn run(command: &str, millis: u32) -> io::Result<bool> {
    let (mut checker, mut output) = (Checker { command, millis, answers: HashMap::new(), varies: false }, io::stdout());
    for side in [Player::X, Player::O] {
        let mut choices = Vec::new();
        for games in 1.. {
            let (game, forfeit) = checker.play(side, &mut choices)?;
            if forfeit.is_some() || game.status() == Status::Won(side.opponent()) {
                writeln!(output, "As {side} it loses this game:\n\n    {}\n", game.record())?;
                writeln!(output, "{}\n", indented(&game.to_string()))?;
                writeln!(output, "{}", forfeit.unwrap_or("Paste that record into the page, and press Review.".into()))?;
                return Ok(false);
            }
            if !advance(&mut choices) {
                writeln!(output, "As {side} it lost none of {games} games.")?;
                break;
            } else if games % REPORT_EVERY == 0 {
                writeln!(io::stderr(), "As {side}: {games} games so far")?;
            }
        }
    }
    let verdict = match checker.varies {
        true => "It never lost. But it does not always answer a position in the same way, so this is no proof.",
        false => "It never loses: every opposing line was tried, as X and as O.",
    };
    writeln!(output, "{verdict}").map(|()| true)
}

/// Goes on to the next line, as an odometer does. Returns false after the last.
fn advance(choices: &mut Vec<Choice>) -> bool {
    while choices.pop_if(|last| last.index + 1 == last.count).is_some() {}
    choices.last_mut().map(|last| last.index += 1).is_some()
}

impl Checker<'_> {
    /// One game, with the cause if the program forfeits it. Past the `choices` that are given, we play the first cell.
    fn play(&mut self, side: Player, choices: &mut Vec<Choice>) -> io::Result<(Game, Option<String>)> {
        let (mut program, mut game, mut turns) = (Program::start(self.command, self.millis)?, Game::default(), 0);
        while game.status() == Status::Playing {
            if game.turn() == side {
                let before = game.moves().to_vec();
                match program.play(&mut game)? {
                    Ok(cell) => self.varies |= *self.answers.entry(before).or_insert(cell) != cell,
                    Err(cause) => return Ok((game, Some(cause))),
                }
            } else {
                let legal = game.legal_moves();
                if turns == choices.len() {
                    choices.push(Choice { index: 0, count: legal.len() });
                }
                game.play_cell(legal[choices[turns].index]).map_err(io::Error::other)?;
                turns += 1;
            }
        }
        Ok((game, None))
    }
}
