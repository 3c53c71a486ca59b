//! `tictactoe analyze`: one record a line in, one line of JSON out.

use std::io::{self, Write};

use serde_json::{Value, json};
use tictactoe::Game;

use super::input::Input;

pub fn run() -> io::Result<()> {
    let mut input = Input::new(io::stdin().lock());
    let mut output = io::stdout().lock();
    while let Some(line) = input.line()? {
        let answer = match Game::from_record(&line) {
            Ok(game) => describe(&game),
            Err(error) => json!({ "error": error.to_string() }),
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn describe(game: &Game) -> Value {
    let legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    json!({ "status": game.status().to_string(), "turn": game.turn().to_string(), "legal": legal })
}
