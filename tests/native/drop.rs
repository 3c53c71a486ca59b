use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::{Budget, Engine, Game, Level, Start, Status, Value};

use crate::reference::{Minimax, Reference};
use crate::support::{AMPLE, after, game};

/// A game in which both sides block, so that it lasts.
fn late_position(marks: usize, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut position = game("drop");
    while position.moves().len() < marks {
        let next = after(&position, engine.choose(&position, Level::Medium, AMPLE, rng.u64(..)).unwrap());
        position = if next.status() == Status::Playing { next } else { game("drop") };
    }
    position
}

#[test]
fn a_move_is_a_column_or_the_cell_that_it_lands_on() {
    let forms =
        ["drop 4453", "drop 4 4 5 3", "drop 1. 4 4 2. 5 3", "drop 1 F4 E4 2 F5 F3", "DROP ４４５３", "drop F4 4 5 F3."];
    for form in forms {
        assert_eq!(game(form).record(), "drop F4 E4 F5 F3", "{form}");
    }
    assert_eq!(game("drop 1 2 3").record(), "drop F1 F2 F3");
    assert_eq!(Game::from_link("#drop/4453").unwrap().record(), "drop F4 E4 F5 F3");
    let refusals = [
        ("drop 4444444", "Move 7 (4): Column 4 is full."),
        ("drop 444444 C4", "Move 7 (C4): Column 4 is full."),
        ("drop F4 A4", "Move 2 (A4): A mark in that column falls to E4."),
        ("drop 48", "Move 2 (8): That is off the board: rows are A to F, columns 1 to 7."),
        ("drop 0", "Move 1 (0): That is off the board: rows are A to F, columns 1 to 7."),
    ];
    for (record, refusal) in refusals {
        assert_eq!(Game::from_record(record).unwrap_err().to_string(), refusal);
    }
    assert!("drop-xE4-ofirst".parse::<Start>().unwrap_err().to_string().ends_with("E4 has an empty cell below it."));
}

#[test]
fn every_move_of_a_late_position_has_the_value_and_the_length_of_plain_minimax() {
    let (mut engine, mut rng, mut minimax, mut seen) =
        (Engine::new(), Rng::with_seed(1), Minimax::default(), HashSet::new());
    for marks in (29..41).cycle().take(120) {
        let position = late_position(marks, &mut engine, &mut rng);
        let plain = Reference::of("drop", &position);
        for (cell, verdict) in engine.values(&position, AMPLE) {
            let outcome = minimax.solve_move(&plain, cell);
            assert_eq!(
                (verdict.value, verdict.plies),
                (Some(outcome.value()), outcome.plies()),
                "{} {cell}",
                position.record()
            );
            seen.insert(verdict.value);
        }
        let (best, found) = (minimax.solve(&plain), engine.analyze(&position, AMPLE).unwrap());
        assert_eq!(
            (found.verdict.value, found.verdict.plies),
            (Some(best.value()), best.plies()),
            "{}",
            position.record()
        );
        assert_eq!(minimax.solve_move(&plain, found.best), best, "{}", position.record());
        assert_eq!(minimax.solve_move(&plain, engine.choose(&position, Level::Best, AMPLE, 1).unwrap()), best);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn only_the_middle_column_wins_and_the_two_beside_it_tie() {
    let values = Engine::new().values(&game("drop"), Budget::Nodes(100_000));
    let values: Vec<_> = values.iter().map(|(_, verdict)| verdict.value.unwrap()).collect();
    assert_eq!(values, [Value::Loss, Value::Loss, Value::Draw, Value::Win, Value::Draw, Value::Loss, Value::Loss]);
}

#[test]
fn off_the_book_an_estimate_is_not_called_a_proof() {
    let hint = Engine::new().hint(&game("drop 1177"), Budget::Nodes(20_000)).unwrap();
    assert_eq!(hint.verdict.value, None);
    assert!(hint.to_string().contains("seems") || hint.to_string().contains("looks"), "{hint}");
}

#[test]
fn best_varies_its_play_and_wins_as_x() {
    let (mut engine, mut games) = (Engine::new(), HashSet::new());
    for seed in 0..6 {
        let mut position = game("drop");
        while let Some(cell) = engine.choose(&position, Level::Best, AMPLE, seed) {
            position.play_cell(cell).unwrap();
        }
        assert_eq!(position.status(), Status::Won(tictactoe::Player::X));
        games.insert(position.moves()[..8].to_vec());
    }
    assert!(games.len() > 3);
}
