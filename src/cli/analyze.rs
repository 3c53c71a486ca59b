//! `tictactoe analyze`: one record a line in, one line of JSON out.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde_json::{Value, json};
use tictactoe::{Budget, Cell, Engine, Game, Variation, Verdict};

use super::input::{Input, decoded};

const MILLIS_FOR_LINES: u32 = 1000;

pub fn run(millis: Option<u32>, lines: Option<u16>) -> io::Result<()> {
    let mut engine = Engine::new();
    let mut input = Input::new(decoded(io::stdin().lock())?);
    let mut output = io::stdout().lock();
    while let Some(line) = input.line()? {
        let answer = match Game::from_record(&line) {
            Ok(game) => describe(&game, &mut engine, millis, lines),
            Err(error) => json!({ "error": error.to_string() }),
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn describe(game: &Game, engine: &mut Engine, millis: Option<u32>, lines: Option<u16>) -> Value {
    let legal = names(&game.legal_moves());
    let mut answer = json!({ "status": game.status().to_string(), "turn": game.turn().to_string(), "legal": legal });
    if let Some(count) = lines {
        let budget = Budget::Millis(millis.unwrap_or(MILLIS_FOR_LINES));
        let lines = engine.lines(game, count.into(), budget, |_| ControlFlow::Continue(()));
        if let Some(first) = lines.first() {
            add_best(&mut answer, first.moves[0], first.verdict);
            // One move that draws proves no draw while another may yet win.
            if first.verdict.percent == 50 && lines.iter().any(|line| line.verdict.value.is_none()) {
                answer["value"] = Value::Null;
            }
        }
        answer["lines"] = lines.iter().map(describe_line).collect();
    } else if let Some(millis @ 1..) = millis
        && let Some(analysis) = engine.analyze(game, Budget::Millis(millis))
    {
        add_best(&mut answer, analysis.best, analysis.verdict);
    }
    answer
}

fn add_best(answer: &mut Value, best: Cell, verdict: Verdict) {
    answer["best"] = best.to_string().into();
    answer["value"] = verdict.value.map(|value| value.to_string()).into();
    answer["plies"] = verdict.plies.into();
}

fn describe_line(Variation { moves, verdict, depth, .. }: &Variation) -> Value {
    let value = verdict.value.map(|value| value.to_string());
    json!({ "moves": names(moves), "value": value, "plies": verdict.plies, "percent": verdict.percent, "depth": depth })
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}
