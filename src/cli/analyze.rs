//! `tictactoe analyze`: one record a line in, one line of JSON out.

use std::io::{self, Write};

use serde_json::{Value, json};
use tictactoe::{Budget, Engine, Game};

use super::input::Input;

pub fn run(millis: u32) -> io::Result<()> {
    let mut engine = Engine::new();
    let mut input = Input::new(io::stdin().lock());
    let mut output = io::stdout().lock();
    while let Some(line) = input.line()? {
        let answer = match Game::from_record(&line) {
            Ok(game) => describe(&game, &mut engine, millis),
            Err(error) => json!({ "error": error.to_string() }),
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn describe(game: &Game, engine: &mut Engine, millis: u32) -> Value {
    let legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    let mut answer = json!({ "status": game.status().to_string(), "turn": game.turn().to_string(), "legal": legal });
    if millis > 0
        && let Some(analysis) = engine.analyze(game, Budget::Millis(millis))
    {
        answer["best"] = analysis.best.to_string().into();
        answer["value"] = analysis.verdict.value.map(|value| value.to_string()).into();
        answer["plies"] = analysis.verdict.plies.into();
    }
    answer
}
